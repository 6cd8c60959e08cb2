package dev.gavel.site.contest.imports;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.options.FilePayload;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.platform.web.BrowserTest;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class ContestImportBrowserTest extends BrowserTest {
    @Test
    void anAdminImportsAContestAndThenItsAccounts() {
        String slug = unique("nordic");
        signIn(account(Role.ADMIN));
        page.navigate("/contests");
        page.click("a:text-is('Import')");
        screenshots("contest-import-upload");
        send(loose(Map.of("contest.yaml", "id: a\nduration: 5 hours", "teams.tsv", "teams\t1\n4\t\t\t\tLund\n")));
        assertThat(page.locator("#errors")).containsText("contest.yaml, line 2: duration must be");
        screenshots("contest-import-errors");

        page.click("#errors .btn");
        send(new FilePayload(
                "nordic.zip",
                "application/zip",
                TestProblems.zip(
                        SampleFiles.all(SampleFiles.contest(slug), SampleFiles.problems(slug), SampleFiles.teams()))));
        assertThat(page.locator("#changes")).containsText("<b>Bold</b>");
        screenshots("contest-import-preview");
        page.click("#apply");
        assertThat(page.locator("body")).containsText("Imported. Contest: 1 new.");

        page.navigate("/contests/" + slug + "/entrants/import");
        page.click("a:has-text('ICPC')");
        screenshots("contest-import-into");
        String team = SampleFiles.withoutDigits(slug) + "4";
        send(loose(Map.of(
                "accounts.yaml",
                "- {username: %s, type: team}\n- {username: %s, type: balloon}"
                        .formatted(team, account(Role.USER).username()))));
        page.click("#apply");
        assertThat(page.locator("#refusal")).containsText("may be other people's");
        screenshots("contest-import-doubted");
        page.check("#trust");
        page.click("#apply");
        assertThat(page.locator(".slip h2")).hasText("Ångström · Row 2");
        Assertions.assertThat(visitor()
                        .basic(team, page.textContent(".slip .password"))
                        .get("/api/v1/me")
                        .status())
                .isEqualTo(200);

        page.navigate("/contests/" + slug + "/entrants");
        screenshots("contest-import-entrants");
        page.click("a:text-is('Ångström')");
        assertThat(page.locator("#seat")).hasValue("Row 2");
        screenshots("contest-import-entrant");
    }

    private void send(FilePayload... files) {
        page.waitForLoadState();
        page.setInputFiles("#files", files);
        page.click("#send");
    }

    private static FilePayload[] loose(Map<String, String> files) {
        return files.entrySet().stream()
                .map(file -> new FilePayload(
                        file.getKey(), "text/plain", file.getValue().getBytes(UTF_8)))
                .toArray(FilePayload[]::new);
    }
}
