package dev.gavel.site.contest.onsite.lockdown;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.BrowserTest;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class LockdownBrowserTest extends BrowserTest {
    @Autowired
    TestContests contests;

    @Autowired
    TestLockdowns lockdowns;

    @AfterEach
    void liftTheLockdowns() {
        lockdowns.liftAll();
    }

    @Test
    void anExamFromItsSettingsToAnEntrantsFirstPage() {
        Contest contest = contests.icpc(account(Role.AUTHOR), Duration.ofHours(1), 1);
        Account ann = account(Role.USER);
        Account bob = account(Role.USER);
        contests.team(contest, "Warsaw Eagles", ann);
        contests.team(contest, "Null Pointers", bob);
        contests.enter(contest, account(Role.USER));
        db.sql("update entrant set seat = 'Lab 2, desk ' || id % 40 where contest_id = ?")
                .param(contest.id())
                .update();
        Page machine = page;
        signIn(ann);
        page.navigate(contest.path() + "/problems/A");
        page.locator("#editor-code").click();
        page.keyboard().type("prepared at home");
        page.waitForFunction("() => JSON.stringify(localStorage).includes('prepared at home')");
        page.navigate("/help");
        page.context().clearCookies();

        Page jury = anotherBrowser(account(Role.ADMIN));
        page = jury;
        page.navigate(contest.path() + "/jury/sign-ins/addresses");
        page.fill("#lines", ann.username() + " 127.0.0.1");
        screenshots("lockdown-addresses");
        page.click("#addresses button");
        page.navigate(contest.path() + "/settings/lockdown");
        page.fill("#ranges", "127.0.0.0/24");
        for (String part : List.of("ownAddresses", "signInByAddress", "oneSession", "closesSite"))
            page.check("[name=" + part + "]");
        page.click("#lockdown-form button");
        assertThat(page.locator("#own-address")).containsText("127.0.0.1 allowed");
        screenshots("lockdown-settings");
        page.getByText("See who is there").click();
        assertThat(page.locator("#count-all")).hasText("3");

        page = machine;
        page.navigate("/login");
        screenshots("lockdown-sign-in");
        page.click("#address-sign-in button");
        assertThat(page.locator("h1")).hasText("Before you begin");
        screenshots("lockdown-agree");
        page.click("#lockdown button");
        page.navigate(contest.path() + "/problems/A");
        page.locator("#editor-code").click();
        page.keyboard().type("written in the exam");
        assertThat(page.locator("#editor-code")).not().containsText("prepared");
        page.waitForFunction("() => JSON.stringify(localStorage).includes('written in the exam')");
        page.reload();
        assertThat(page.locator("#editor-code")).containsText("written in the exam");
        assertThat(page.locator("#editor-other")).isHidden();
        page.navigate("/submissions");
        screenshots("lockdown-closed");
        page.getByText("Back to the contest").click();
        assertThat(page.locator("h1")).hasText(contest.title());

        signedIn(bob).from("127.0.2.1").get(contest.path());
        page = jury;
        assertThat(page.locator("#events")).containsText("Refused: outside the ranges");
        assertThat(page.locator("#count-here")).hasText("1");
        screenshots("lockdown-sign-ins");
    }
}
