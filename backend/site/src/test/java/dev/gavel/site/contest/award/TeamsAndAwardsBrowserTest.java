package dev.gavel.site.contest.award;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.gavel.grading.result.Verdict.AC;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.BulkEntrants;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.contest.affiliation.Organization;
import dev.gavel.site.contest.affiliation.OrganizationImage;
import dev.gavel.site.contest.affiliation.OrganizationImages;
import dev.gavel.site.contest.affiliation.Organizations;
import dev.gavel.site.platform.web.BrowserTest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;

class TeamsAndAwardsBrowserTest extends BrowserTest {
    private static final List<String> SCHOOLS = List.of("University of Warsaw", "Tsinghua University", "North School");
    private static final String LOGO = """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3.5" fill="COLOUR"/></svg>""";

    @Autowired
    private TestContests fixture;

    @Autowired
    private Entrants entrants;

    @Autowired
    private BulkEntrants bulk;

    @Autowired
    private Organizations organizations;

    @Autowired
    private OrganizationImages images;

    @Test
    void someoneFormsATeamAndAFriendRegistersAndJoinsIt() {
        Account owner = account(Role.AUTHOR);
        Contest contest = fixture.icpc(owner, ofHours(-1), 0);
        signIn(owner);
        page.navigate(contest.path() + "/settings/teams");
        page.check("[name=allowed]");
        page.click("main .btn-primary");
        assertThat(page.locator(".alert-success")).isVisible();
        screenshots("team-settings");

        Account captain = account(Role.USER);
        Page captains = anotherBrowser(captain);
        page = captains;
        page.navigate(contest.path());
        screenshots("team-offer");
        page.click("#team-offer");
        page.fill("#name", "Greedy <Geese>");
        screenshots("team-new");
        page.click("#create-team");
        String link = page.inputValue("#team-link");

        browseIn("es");
        page.navigate(link);
        page.click("header a[href^='/register']");
        String friend = unique("friend");
        page.fill("#username", friend);
        page.fill("#password", PASSWORD);
        page.press("#password", "Enter");
        assertThat(page.locator("#team h2")).hasText("Greedy <Geese>");
        screenshots("team-invitation");
        page.click("text=Unirme al equipo");
        assertThat(page.locator("#team li:has(.tag) .user-link")).hasText(captain.username());
        assertThat(page.locator("#team li:not(:has(.tag)) .user-link")).hasText(friend);

        page = captains;
        page.reload();
        assertThat(page.locator("#team .card-header .tag")).hasText("2 of 3");
        screenshots("team");
    }

    @Test
    void awardsGoFromTheSettingsThroughTheResolverToACopyOnDisk(@TempDir Path folder) {
        Account owner = account(Role.AUTHOR);
        Contest contest = withSevenTeams(owner);
        signIn(owner);
        page.navigate(contest.path() + "/settings/awards");
        page.fill("#gold", "1");
        page.fill("#silver", "1");
        page.fill("#bronze", "2");
        page.click("text=Save medals");
        assertThat(page.locator(".alert-success")).isVisible();
        page.fill("#citation", "Most persistent");
        page.fill("#winners", "Team 0");
        page.click("text=Add the award");
        assertThat(page.locator("#named-awards tbody")).containsText("Team 0");
        screenshots("award-settings");

        page.navigate(contest.path() + "/resolver");
        page.click("#resolver-begin");
        page.keyboard().press("a");
        assertThat(page.locator("#resolver-award:visible li")).hasText("Most persistent");
        page.keyboard().press("End");
        assertThat(page.locator("#board-rows .place small")).hasCount(4);
        screenshots("award-resolver-final");
        page.keyboard().press("ArrowLeft");
        assertThat(page.locator("#resolver-award"))
                .containsText(Pattern.compile("Team 6University.*ChampionGold medalBest in Juniors"));
        assertThat(page.locator("#resolver-award img")).isVisible();
        screenshots("award-resolver");

        Page jurys = page;
        browseIn("en-GB");
        page.navigate(contest.path() + "/scoreboard");
        assertThat(page.locator("#board-awards")).isHidden();
        jurys.keyboard().press("End");
        jurys.click("text=Unfreeze for everyone");
        page.click("#board-awards summary");
        assertThat(page.locator(".award-list .gold")).containsText("Team 6");
        screenshots("award-board");

        page = jurys;
        page.click("a:has-text('Results')");
        assertThat(page.locator("#finality")).containsText("are final");
        screenshots("award-results");
        Path file = folder.resolve("board.html");
        page.waitForDownload(() -> page.click("#results-copy a")).saveAs(file);

        browseIn("en-GB");
        List<String> fetched = new ArrayList<>();
        page.onRequest(request -> fetched.add(request.url()));
        page.navigate(file.toUri().toString());
        assertThat(page.locator("#standing")).hasText("Final standings");
        assertThat(page.locator(".award-list")).containsText("Most persistent");
        assertThat(page.locator("#board-rows .place small"))
                .hasText(new String[] {"Gold", "Silver", "Bronze", "Bronze"});
        assertThat(page.locator(".logo").first()).hasCSS("background-image", Pattern.compile("data:image/svg"));
        assertThat(page.locator("a[href], script")).hasCount(0);
        assertThat(page.locator("body")).hasCSS("background-color", "rgb(247, 246, 243)");
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        assertThat(page.locator("body")).hasCSS("background-color", "rgb(20, 22, 28)");
        Assertions.assertThat(fetched)
                .filteredOn(url -> !url.startsWith("data:"))
                .containsExactly(page.url());
        screenshots("award-copy");
    }

    /** It is over but frozen. Each team has done better than the one before it, and Team 0 has solved nothing. */
    private Contest withSevenTeams(Account owner) {
        Contest contest = fixture.icpc(owner, ofHours(6), 3);
        for (int i = 0; i < 2; i++) {
            organizations.save(contest.id(), List.of(new Organization("u" + i, SCHOOLS.get(i), "U", "", "")));
            images.save(
                    contest.id(),
                    new OrganizationImage("u" + i, OrganizationImage.Kind.LOGO, "logo.svg", "image/svg+xml", 64, 64),
                    LOGO.replace("COLOUR", List.of("navy", "purple").get(i)).getBytes(UTF_8));
        }
        for (int i = 0; i < 7; i++) {
            Entrant team = fixture.ghost(contest, "Team " + i);
            entrants.update(
                    team,
                    new Entrant.Details(
                            team.name(), true, SCHOOLS.get(i % 3), i % 2 == 0 ? "Juniors" : "Seniors", true));
            bulk.identify(contest.id(), Map.of(team.id(), new Entrant.Identity(null, "", "10" + i, "", List.of())));
            for (int solved = 0; solved < (i + 1) / 2; solved++)
                fixture.run(team, ContestProblems.label(solved), ofMinutes(30 + 120 * solved - i), AC);
        }
        return contest;
    }
}
