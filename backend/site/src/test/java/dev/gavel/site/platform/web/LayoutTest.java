package dev.gavel.site.platform.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import dev.gavel.site.account.Role;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LayoutTest extends BrowserTest {
    @Test
    void theThemeFollowsTheSystemUntilTheReaderPicksOne() {
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        page.navigate("/login");
        assertThat(page.locator("html")).hasAttribute("data-bs-theme", "dark");

        page.click("[data-theme-toggle]");
        page.reload();
        assertThat(page.locator("html")).hasAttribute("data-bs-theme", "light");
    }

    @Test
    void aLibrarysAddressHasItsVersionSoThatAnUpgradeReplacesCachedCopies() {
        page.navigate("/login");
        assertThat(page.locator("script[src*='htmx.min.js']"))
                .hasAttribute("src", Pattern.compile("/webjars/htmx.org/[0-9.]+/dist/"));
    }

    @Test
    void aPhoneReachesTheMenuAndSignsOutFromAnErrorPage() {
        signIn(account(Role.USER));
        page.navigate("/no-such-page");
        assertThat(page.locator("h1")).hasText("Page not found");
        screenshots("error");

        page.setViewportSize(390, 800);
        page.click("[aria-label=Menu]");
        page.click("#account-menu");
        page.click("text=Sign out");
        assertThat(page.locator("#account-menu")).hasCount(0);
    }
}
