package dev.gavel.site.contest.scoreboard;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.gavel.grading.result.Verdict.AC;
import static dev.gavel.grading.result.Verdict.WA;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;

import com.microsoft.playwright.Locator;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.BulkEntrants;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.BrowserTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class ScoreboardBrowserTest extends BrowserTest {
    private static final List<String> SCHOOLS =
            List.of("Northfield Institute of Technology", "Lakeside College", "University of the Outer Isles");

    @Autowired
    private TestContests fixture;

    @Autowired
    private ContestProblems problems;

    @Autowired
    private BulkEntrants entrants;

    @Autowired
    private ContestRuns runs;

    @Test
    void theBoardFollowsVerdictsFiltersAndTheSlider() {
        Contest contest = crowded(account(Role.AUTHOR), ofMinutes(200));
        Account me = account(Role.USER);
        Entrant mine = fixture.team(contest, "Segfault Heroes", me);
        signIn(me);
        page.navigate(contest.path() + "/scoreboard");
        Locator pinned = page.locator(".board-pinned .cell").first();

        var run = fixture.run(mine, "A", ofMinutes(42), null);
        assertThat(pinned).hasText("?1 pending");
        fixture.judge(run, AC);
        assertThat(pinned).hasText("421 try");
        assertThat(page.locator("#board-rows .mine .score")).hasText("1");

        page.click("#chart-toggle");
        assertThat(page.locator("#chart .u-series")).hasCount(11);
        screenshots("scoreboard-live");
        page.click("#chart-toggle");

        page.fill("[name=at]", "42");
        assertThat(page.locator("[data-piece=caption]")).containsText("As it stood at 0:42");
        assertThat(pinned).isEmpty();
        page.press("[name=at]", "End");
        assertThat(pinned).hasText("421 try");

        page.locator("#board-rows [data-affiliation='Lakeside College']")
                .first()
                .click();
        assertThat(page.locator("#board-rows tr")).hasCount(8);
        page.fill("[name=q]", "nobody");
        assertThat(page.locator(".empty-state")).containsText("Nobody matches");
        screenshots("scoreboard-no-match");
        page.reload();
        page.click("#affiliation-chip");
        page.fill("[name=q]", "heroes");
        assertThat(page.locator("#board-rows .name")).hasText("Segfault Heroes");

        page.navigate(contest.path() + "/scoreboard/projector");
        assertThat(page.locator("#stage-clock")).hasText(Pattern.compile("1:\\d\\d:\\d\\d"));
        screenshots("scoreboard-projector");
    }

    @Test
    void aBoardOfPointsAppearsAtTheStartWithoutAReload() {
        var times = TestContests.begun(ofHours(-1));
        Contest contest = fixture.create(
                account(Role.AUTHOR), times, ContestScoring.of(ContestFormat.IOI), ContestPolicy.OPEN, 3);
        Entrant ann = fixture.enter(contest, account(Role.USER));
        page.navigate(contest.path() + "/scoreboard");
        assertThat(page.locator(".empty-state")).containsText("Not started");
        screenshots("scoreboard-coming");

        fixture.at(contest, ofHours(1));
        fixture.score(fixture.run(ann, "A", ofMinutes(5), null), 30, 0);
        fixture.score(fixture.run(ann, "A", ofMinutes(6), null), 0, 45);
        fixture.score(fixture.run(ann, "B", ofMinutes(7), null), 50, 50);
        assertThat(page.locator("#board-rows .score")).hasText("175");
        screenshots("scoreboard-points");
    }

    @Test
    void theResolverGoesForwardAndBackByKeyAndOutlivesAReload() {
        Account owner = account(Role.AUTHOR);
        Contest contest = crowded(owner, ofHours(6));
        Entrant outsider = fixture.ghost(contest, "Dark Horse");
        problems.of(contest.id()).forEach(problem -> fixture.run(outsider, problem.label(), ofMinutes(290), AC));
        signIn(owner);
        page.navigate(contest.path() + "/scoreboard?view=public");
        screenshots("scoreboard-frozen");
        page.click("text=Resolver");
        assertThat(page.locator("#resolver-begin")).isFocused();
        screenshots("resolver-intro");
        page.keyboard().press("Enter");

        Locator current = page.locator("tr.current");
        assertThat(current.locator(".name")).hasText("Dark Horse");
        page.keyboard().press("Space");
        assertThat(current.locator(".score")).hasText("1");
        page.reload();
        assertThat(current.locator(".score")).hasText("1");
        page.keyboard().press("ArrowLeft");
        assertThat(current.locator(".score")).hasText("0");
        screenshots("resolver-running");

        page.keyboard().press("End");
        assertThat(page.locator("#board-rows tr:has(.gold) .name")).hasText("Dark Horse");
        screenshots("resolver-final");
        page.keyboard().press("ArrowLeft");
        assertThat(page.locator("#resolver-award")).containsText("Dark HorseChampionGold medal");
        screenshots("resolver-award");
        page.keyboard().press("Home");
        assertThat(current.locator(".pending")).hasCount(11);
    }

    @Test
    void anAwardsCardHasTheFinalRankThoughARowAboveStillTiesWithIt() {
        Account owner = account(Role.AUTHOR);
        Contest contest = fixture.icpc(owner, ofHours(6), 2);
        Entrant first = fixture.ghost(contest, "Ants");
        fixture.run(first, "A", ofMinutes(10), AC);
        fixture.run(first, "B", ofMinutes(290), AC);
        fixture.run(fixture.ghost(contest, "Bees"), "A", ofMinutes(10), AC);
        signIn(owner);
        page.navigate(contest.path() + "/resolver");
        page.click("#resolver-begin");

        page.keyboard().press("a");

        assertThat(page.locator("#resolver-award")).containsText(Pattern.compile("Bees.*Silver medal.*Rank 2 "));
        assertThat(page.locator("tr.current .place")).hasText("2");
    }

    /** Twenty-four teams on eleven problems, of which nobody solves the last. */
    private Contest crowded(Account owner, Duration begunAgo) {
        Contest contest = fixture.icpc(owner, begunAgo, 1);
        for (int i = 1; i < 11; i++) {
            problems.addWithoutPackage(
                    contest.id(),
                    "",
                    ContestProblems.label(i),
                    ContestProblems.colour(i),
                    ContestProblems.USUAL_POINTS);
        }
        var all = problems.of(contest.id());
        var random = new Random(1);
        long minutes = Math.min(begunAgo.toMinutes(), 300);
        List<ContestRuns.Recorded> recorded = new ArrayList<>();
        for (int i = 0; i < 24; i++) {
            String name = List.of("Null Pointers", "Off by One", "Greedy Geese", "Lazy Propagators")
                            .get(i % 4) + " " + i;
            var details = new Entrant.Details(name, true, SCHOOLS.get(i % 3), i % 5 == 0 ? "Juniors" : "", i != 7);
            long team = entrants.addGhosts(contest.id(), Map.of(name, details)).get(name);
            for (int attempt = -2; attempt < i; attempt++) {
                var at = contest.start().plus(ofMinutes(attempt < 0 ? 20 + i : 3 + random.nextLong(minutes - 3)));
                long problem = all.get(random.nextInt(10)).id();
                recorded.add(
                        new ContestRuns.Recorded(team, problem, "", at, attempt < 0 || random.nextBoolean() ? AC : WA));
            }
        }
        runs.addRecorded(contest.id(), recorded);
        return contest;
    }
}
