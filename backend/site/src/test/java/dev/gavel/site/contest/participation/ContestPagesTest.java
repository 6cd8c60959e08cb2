package dev.gavel.site.contest.participation;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.BrowserTest;
import dev.gavel.site.problem.Problem;
import java.time.Instant;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class ContestPagesTest extends BrowserTest {
    @Autowired
    private TestContests fixture;

    @Autowired
    private TestProblems problems;

    @Autowired
    private Contests contests;

    @Test
    void anAuthorSetsUpAContest() {
        Account author = account(Role.AUTHOR);
        Problem own = problems.hidden(TestProblems.files(), author);
        Problem open = problems.publish(TestProblems.files());
        fixture.add(fixture.icpc(author, ofHours(9), 0), own);
        signIn(author);
        page.navigate("/contests?mine=true");
        screenshots("contests-empty");
        page.getByText("New contest").click();
        assertThat(page.locator("#zone")).hasValue("Europe/Warsaw");
        assertThat(page.locator("#due")).isHidden();

        page.fill("#title", unique("Autumn Cup "));
        assertThat(page.locator("#feedback")).hasValue("VERDICT");
        page.check("[value=IOI]");
        assertThat(page.locator("#feedback")).hasValue("GROUPS");
        page.fill("#start", "2027-10-31T02:30");
        page.fill("#end", "2027-10-31T08:00");
        page.getByText("Create the contest").click();
        page.waitForSelector("[name=startOffset]");
        screenshots("contest-new");
        page.selectOption("[name=startOffset]", "+02:00");
        page.getByText("Create the contest").click();

        page.fill("#problems", own.slug() + ", " + open.slug());
        page.press("#problems", "Enter");
        assertThat(page.locator(".problem-set tbody tr")).hasCount(2);
        page.locator(".problem-set tbody input").first().fill("Z");
        page.keyboard().press("Enter");
        assertThat(page.locator(".problem-set tbody input").first()).hasValue("B");
        assertThat(page.locator(".problem-set tbody tr")).hasCount(2);
        screenshots("contest-problem-set");
        page.locator("nav[aria-label=Settings]").getByText("Staff").click();
        page.fill("#usernames", account(Role.USER).username());
        page.press("#usernames", "Enter");
        assertThat(page.locator("tbody")).containsText("Tester");
        screenshots("contest-staff");
    }

    @Test
    void theProblemsAppearAtTheStartByTheServersClock() {
        Contest contest = fixture.icpc(account(Role.AUTHOR), ofHours(-1), 3);
        Account ann = account(Role.USER);
        signIn(ann);
        page.clock().setSystemTime("2020-02-02T10:00:00Z");
        page.navigate(contest.path());
        screenshots("contest-coming");
        page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName("Enter"))
                .click();
        assertThat(page.locator("#contest-you")).containsText("You have entered");
        assertThat(page.locator("[data-left]")).hasText(Pattern.compile("0:5\\d:\\d\\d"));

        contests.reschedule(contest, times -> times.movedTo(Instant.now().plusSeconds(1)));

        assertThat(page.locator(".contest-problems tbody tr")).hasCount(3);
        assertThat(page.locator("#contest-clock")).containsText("Time left");
        page.click("#problem-B");
        page.selectOption("#editor-language", "python");
        page.locator("#editor-code").click();
        page.keyboard().insertText("print(sum(map(int, input().split())))");
        page.click("#editor-submit");
        assertThat(page.locator("#editor-receipt")).containsText("counts for problem B");
        assertThat(page.locator("#editor-result")).containsText("Accepted");
        screenshots("contest-problem");
    }

    @Test
    void aTeamSeesItsOwnStateThroughTheFreeze() {
        Contest contest = fixture.icpc(account(Role.AUTHOR), ofMinutes(270), 4);
        contests.update(
                contest,
                new Contest.Draft(
                        contest.title(),
                        "Welcome! Inputs have $n \\le 10^5$.",
                        contest.schedule(),
                        contest.scoring(),
                        contest.policy()));
        Account ann = account(Role.USER);
        Entrant team = fixture.team(contest, "<b>=1+1", account(Role.USER), ann);
        fixture.run(team, "A", ofMinutes(12), Verdict.WA);
        fixture.run(team, "A", ofMinutes(250), Verdict.AC);
        fixture.run(team, "B", ofMinutes(255), Verdict.TLE);
        ContestRun pending = fixture.run(team, "C", ofMinutes(260), null);
        signIn(ann);
        page.navigate(contest.path());
        assertThat(page.locator("#contest-you h2")).hasText("<b>=1+1");
        assertThat(page.locator("[data-frozen]")).isVisible();
        assertThat(page.locator(".contest-problems tbody td:last-child"))
                .hasText(new String[] {"Solved at 250 min", "1 attempt", "1 pending", ""});
        screenshots("contest-running");

        fixture.judge(pending, Verdict.AC);
        assertThat(page.locator(".contest-problems")).containsText("Solved at 260 min");
        assertThat(page.locator("#contest-description .katex")).isVisible();
        page.click("#tab-submissions");
        assertThat(page.locator(".contest-submissions tbody tr").first()).containsText("4:20:00");
        screenshots("contest-submissions");
        page.navigate("/contests");
        screenshots("contests");
    }
}
