package dev.gavel.site.contest.onsite.delivery;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;

import com.microsoft.playwright.Locator;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.BulkEntrants;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.BrowserTest;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class DeliveryBrowserTest extends BrowserTest {
    @Autowired
    private TestContests fixture;

    @Autowired
    private BulkEntrants bulk;

    @Autowired
    private DeliverySettingsStore settings;

    private Account owner;
    private Account runner;
    private Contest contest;

    @BeforeEach
    void holdAContest() {
        owner = account(Role.AUTHOR);
        runner = account(Role.USER);
        contest = fixture.icpc(owner, ofHours(1), 3);
        fixture.appoint(contest, runner, ContestRole.RUNNER);
    }

    @Test
    void balloonsComeAndGoWithoutMovingTheOthers() {
        Entrant owls = team("Night Owls of the Polytechnic", "17", "Room 1, A4", account(Role.USER));
        Entrant foxes = team("Лисы", "4", "Room 2, B11", account(Role.USER));
        fixture.run(owls, "A", ofMinutes(5), Verdict.AC);
        ContestRun doubtful = fixture.run(foxes, "B", ofMinutes(8), Verdict.AC);
        fixture.run(owls, "B", ofMinutes(9), Verdict.AC);
        signIn(runner);
        page.setViewportSize(390, 800);
        page.navigate(contest.path() + "/balloons");
        Locator rows = page.locator(".delivery");

        press(rows.nth(0), "Take", "TAKEN");
        press(rows.nth(1), "Take", "TAKEN");
        press(rows.nth(1), "Done", "DELIVERED");
        Object places = places();
        fixture.run(foxes, "C", ofMinutes(6), Verdict.AC);
        fixture.judge(doubtful, Verdict.WA);

        assertThat(rows.nth(1)).hasAttribute("data-status", "TO_TAKE_BACK");
        assertThat(rows).hasCount(4);
        Assertions.assertThat(places()).isEqualTo(places);
        screenshots("balloons");
        press(rows.nth(0), "Done", "DELIVERED");
        page.click("#tidy");
        assertThat(page.locator(".balloon")).hasText(new String[] {"B", "C", "B"});
        assertThat(page.locator("#count-finished")).hasText("1");
    }

    @Test
    void aTeamPrintsAndTheJuryDelivers() {
        Account member = account(Role.USER);
        Entrant owls = team("Night Owls", "17", "Room 1, A4", member);
        ContestRun run = fixture.run(owls, "A", ofMinutes(5), Verdict.WA);
        settings.save(contest.id(), new DeliverySettings(true, true, Paper.A4, 50, 10, false));
        signIn(member);
        page.navigate("/submissions/" + run.submissionId());
        screenshots("print-button");
        page.click(".source-head form button");
        assertThat(page.locator("#print-jobs")).containsText("main.py");
        page.fill("#text", "int main() {}");
        page.fill("#name", "notes.cpp");
        page.click("main form button");
        assertThat(page.locator("#pages-left")).hasText("48 of 50 pages left");
        screenshots("print");

        page = anotherBrowser(owner);
        page.navigate(contest.path() + "/printouts");
        Locator rows = page.locator(".delivery");
        press(rows.nth(0), "Take", "TAKEN");
        screenshots("printouts");
        press(rows.nth(0), "Done", "DONE");
        press(rows.nth(1), "Refuse", "REFUSED");
        page.getByText("Raise a team's quota").click();
        page.fill("#team", "17");
        page.fill("#pages", "80");
        page.press("#pages", "Enter");
        assertThat(page.locator("#raised")).containsText("Night Owls");
        screenshots("print-quotas");
        page.navigate(contest.path() + "/settings/balloons-and-printing");
        assertThat(page.locator("[name=printing]")).isChecked();
        screenshots("delivery-settings");
    }

    /** A button takes no tap in its first moment, so this taps until one counts. */
    private void press(Locator row, String button, String status) {
        page.waitForCondition(() -> {
            row.evaluate(
                    "(row, name) => [...row.querySelectorAll('button')].find(it => it.textContent === name)?.click()",
                    button);
            return status.equals(row.getAttribute("data-status"));
        });
    }

    private Object places() {
        return page.evaluate(
                "[...document.querySelectorAll('.delivery')].slice(0, 3).map(row => [row.dataset.key, row.offsetTop])");
    }

    private Entrant team(String name, String label, String seat, Account member) {
        Entrant team = fixture.team(contest, name, member);
        bulk.identify(contest.id(), Map.of(team.id(), new Entrant.Identity(null, "", label, seat, List.of())));
        return team;
    }
}
