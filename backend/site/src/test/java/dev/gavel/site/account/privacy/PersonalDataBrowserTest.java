package dev.gavel.site.account.privacy;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Download;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.BrowserTest;
import java.io.IOException;
import java.time.Duration;
import java.util.zip.ZipFile;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;

class PersonalDataBrowserTest extends BrowserTest {

    @Autowired
    TestContests contests;

    @Test
    void aUserDownloadsTheirDataAndLearnsWhomToAsk() throws IOException {
        Account person = account(Role.USER);
        signIn(person);
        page.navigate("/settings");
        page.click("main nav a[href='/settings/data']");
        assertThat(page.locator("main")).containsText("Ask an admin of this site");
        screenshots("data");

        Download download = page.waitForDownload(() -> page.click("#download"));

        Assertions.assertThat(download.suggestedFilename()).isEqualTo(person.username() + "-data.zip");
        try (var zip = new ZipFile(download.path().toFile())) {
            Assertions.assertThat(
                            zip.getInputStream(zip.getEntry("account.json")).readAllBytes())
                    .asString()
                    .contains(person.username());
        }
    }

    @ParameterizedTest
    @CsvSource({"ru, Скачать архив", "zh, 下载 zip 文件"})
    void thePageIsInTheReadersLanguage(String language, String button) {
        browseIn(language);
        signIn(account(Role.USER));
        page.navigate("/settings/data");
        assertThat(page.locator("#download")).hasText(button);
        screenshots("data-" + language);
    }

    @Test
    void anAdminErasesAnAccountAfterTypingItsUsername() {
        Account admin = account(Role.ADMIN);
        Account person = account(Role.USER);
        Entrant entrant = contests.enter(contests.icpc(admin, Duration.ofHours(1), 1), person);
        ContestRun solved = contests.run(entrant, "A", Duration.ofMinutes(5), Verdict.AC);
        contests.run(entrant, "A", Duration.ofMinutes(6), null);
        signIn(admin);
        page.navigate("/admin/users/" + person.id());
        screenshots("erase-user");
        page.click("text=Erase account…");
        assertThat(page.locator("#unjudged")).containsText("They have 1.");

        page.fill("#username", "someone else");
        page.click("text=Erase this account");
        assertThat(page.locator("#username-note")).hasText("That is not this account's username.");
        screenshots("erase-form");
        page.fill("#username", person.username());
        page.press("#username", "Enter");

        assertThat(page.locator("h1")).hasText("erased-" + person.id());
        assertThat(page.locator("#personal-data")).containsText("placeholder of an erased account");
        assertThat(page.locator("main form")).hasCount(0);
        screenshots("erase-done");
        page.navigate("/submissions/" + solved.submissionId());
        assertThat(page.locator(".source-private")).containsText("erased");
        screenshots("erase-submission");
    }
}
