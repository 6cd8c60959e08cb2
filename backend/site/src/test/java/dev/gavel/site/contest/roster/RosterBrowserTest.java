package dev.gavel.site.contest.roster;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.gavel.grading.result.Verdict.AC;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.Media;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.BrowserTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class RosterBrowserTest extends BrowserTest {
    @Autowired
    private TestContests fixture;

    @Autowired
    private Accounts accounts;

    @Autowired
    private AccountDetails details;

    @Test
    void teamsAreUploadedMendedInPlaceAndGivenSlips() throws IOException {
        Account admin = account(Role.ADMIN);
        Contest contest = fixture.icpc(admin, ofHours(-2), 0);
        String sheet = """

                Username;Name;Team;School;Room;Shirt
                @-zoe;Zoë Park;Night Owls;KTH;Hall #3;M
                @-kim;"Roe; Kim";Night Owls;KTH;Hall #3;L
                @-ann;Ann Lee;<b>x;Warsaw;Lab 2;S
                @-Ann;Annabel Ng;;Delft;Lab 2;S
                """.replace("@", unique("s"));
        signIn(admin);
        page.navigate(contest.path() + "/entrants");
        screenshots("roster-entrants-empty");
        page.click("text=Import >> nth=0");

        page.setInputFiles("#file", new FilePayload("teams.csv", "text/csv", sheet.getBytes(UTF_8)));
        assertThat(page.locator("#preview tbody tr")).containsText("Row 5 has");
        assertThat(page.locator("#text")).hasValue(sheet);
        screenshots("roster-import-errors");
        page.fill("#text", sheet.replace("-Ann", "-annabel"));
        page.click("#sheet button");
        assertThat(page.locator("#preview h2")).hasText("4 rows ready, with 4 new accounts");
        screenshots("roster-import-ready");
        page.click("#apply");

        assertThat(page.locator(".slip")).hasCount(4);
        screenshots("roster-slips");
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(page.locator("#print")).isHidden();
        screenshots("roster-slips-print");
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));
        assertThat(page.locator(".address").first()).hasText(url(""));
        String password = page.locator(".password").first().textContent();
        String saved =
                Files.readString(page.waitForDownload(() -> page.click("#save")).path());
        Assertions.assertThat(saved).startsWith("\uFEFFUsername,").contains(password + ",Zoë Park,Night Owls,");
        page.click(".page-head a");
        page.click("text=Night Owls");
        page.fill("#extra", "15");
        screenshots("roster-entrant");
        page.click("#entrant .btn-primary");
        assertThat(page.locator("#entrants .tag")).hasText("+15 min");
        screenshots("roster-entrants");
    }

    @Test
    void aCanvasListFillsAGroupAndAMemberEditsTheirDetails() {
        accounts.create("znunez", null, Role.USER);
        Account admin = account(Role.ADMIN);
        signIn(admin);
        page.navigate("/groups");
        page.fill("#name", "CS 101");
        page.click("text=Create");
        page.click("text=Import members");
        byte[] list = ClassListFormatTest.CANVAS
                .replace("zn#", "znunez")
                .replace("#", "26450")
                .getBytes(UTF_8);
        page.setInputFiles("#file", new FilePayload("grades.csv", "text/csv", list));
        assertThat(page.locator("#format")).containsText("Canvas");
        page.check("#vouched");
        screenshots("class-list-preview");
        page.click("#apply");
        page.click(".page-head a");
        assertThat(page.locator(".gradebook")).containsText("00264502 · king26450@example.org");
        screenshots("class-list-group");
        Contest contest = fixture.icpc(admin, ofHours(1), 0);
        page.navigate(contest.path() + "/entrants/import");
        page.setInputFiles("#file", new FilePayload("grades.csv", "text/csv", list));
        page.click("#apply");
        assertThat(page.locator("#entrants")).containsText("Zoë Núñez 00264501");
        assertThat(page.locator("#entrants").getByText("znunez")).hasCount(1);
        screenshots("class-list-entrants");
        page.navigate("/admin/users?q=0026450");
        screenshots("class-list-users");
        page.click("text=znunez");
        assertThat(page.locator("#name")).hasValue("Zoë Núñez");
        screenshots("class-list-user");

        Account member = account(Role.USER);
        details.setExternalId(member.id(), unique("2026"));
        browseIn("ru");
        signIn(member);
        page.navigate("/settings/profile");
        page.fill("#name", "Юрий Жуков");
        page.click("#name-card button");
        assertThat(page.locator(".alert")).containsText("Имя сохранено.");
        page.fill("#email", "yuri@example.org");
        page.fill("#current", PASSWORD);
        page.click("#email-card .btn-primary");
        assertThat(page.locator("#email-card .tag")).hasText("Адрес не подтверждён");
        screenshots("profile-ru");
    }

    @Test
    void aClubPlaysRatedRoundsWhichFillItsGradebookAndItsProfiles() {
        Account coach = account(Role.AUTHOR);
        List<Account> club = Stream.of("ada", "grace", "alan")
                .map(name -> accounts.create(unique(name), null, Role.USER))
                .toList();
        signIn(coach);
        page.navigate("/groups");
        screenshots("roster-groups-empty");
        page.fill("[name=name]", "Tuesday club");
        page.press("[name=name]", "Enter");
        page.fill(
                "#names", String.join("\n", club.stream().map(Account::username).toList()));
        screenshots("roster-group-empty");
        page.click("button:text-is('Add')");
        assertThat(page.locator(".gradebook tbody tr")).hasCount(3);
        String group = page.url();

        Contest round = null;
        for (int weeksAgo = 3; weeksAgo > 0; weeksAgo--) {
            var schedule = TestContests.begun(ofDays(7L * weeksAgo)).withFreeze(null);
            round = fixture.create(
                    coach, schedule, ContestScoring.of(ContestFormat.BEST), ContestPolicy.OPEN.withRated(true), 1);
            for (int i = 0; i < club.size(); i++) {
                var run = fixture.run(fixture.enter(round, club.get(i)), "A", ofMinutes(5), AC);
                fixture.score(run, 100 - 35 * ((i + weeksAgo) % 3));
            }
            page.navigate(round.path() + "/entrants");
            page.click("button:text-is('Admit')");
            assertThat(page.locator("#groups")).containsText("3 members");
        }
        page.navigate(group);
        assertThat(page.locator(".gradebook tbody tr").first()).containsText("65.0%");
        screenshots("roster-gradebook");

        page.navigate(round.path() + "/ratings");
        page.click("#recompute");
        assertThat(page.locator("#changes tbody tr")).hasCount(3);
        screenshots("rating-changes");
        page.click("#changes .user-link");
        assertThat(page.locator("#rating-chart canvas")).isVisible();
        assertThat(page.locator("#ratings tbody tr")).hasCount(3);
        screenshots("rating-profile");
        page.click("#ratings .card-header a");
        assertThat(page.locator("main table")).containsText(club.getFirst().username());
        screenshots("rating-leaderboard");

        Contest next = fixture.icpc(coach, ofDays(-2), 0);
        page.navigate("/");
        assertThat(page.locator("#agenda")).containsText(next.title());
        screenshots("home-agenda");
    }
}
