package dev.gavel.site.siteadmin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.platform.branding.AccentColour;
import dev.gavel.site.platform.branding.Branding;
import dev.gavel.site.platform.branding.FooterLink;
import dev.gavel.site.platform.branding.Logo;
import dev.gavel.site.platform.branding.TestSiteChanges;
import dev.gavel.site.platform.web.BrowserTest;
import dev.gavel.site.platform.web.Client.Reply;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class SiteAdminBrowserTest extends BrowserTest {
    private static final String SVG = """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
            <path d="M4 3h24v14c0 7-7 11-12 13C11 28 4 24 4 17z" fill="#8c1515"/>%s</svg>""";
    private static final String LONG_NAME = "Физико-математический лицей имени Софьи Ковалевской № 1234";

    @Autowired
    TestSiteChanges site;

    @AfterEach
    void restoreTheSite() {
        site.restore();
    }

    @Test
    void anAdminMakesTheSiteTheirOwnAndThenPrivate() {
        Account admin = account(Role.ADMIN);
        signIn(admin);
        page.onDialog(Dialog::accept);
        page.click("#account-menu");
        page.click("a[href='/admin/site']");
        page.fill("#name", "Hill School");
        page.setInputFiles(
                "#logoFile",
                new FilePayload("a.txt", "text/plain", SVG.formatted("").getBytes(UTF_8)));
        page.fill("#accent", "#8c1515");
        assertThat(page.locator("#branding .btn-primary")).hasCSS("background-color", "rgb(140, 21, 21)");
        page.fill("#frontText", "The programming club meets on **Tuesdays**. Aim for $O(n \\log n)$.");
        page.fill("#links", "Privacy notice https://example.org/privacy\nContact mailto:office@example.org");
        page.click("#branding .btn-primary");
        assertThat(page).hasTitle("Site · Hill School");
        assertThat(page.locator(".site-footer a").first()).hasAttribute("href", "https://example.org/privacy");
        screenshots("site-admin");

        page.click("text=Write news");
        page.fill("#title", "The winter round is on 12 February");
        page.fill("#body", "Six problems in three hours, in room 14.\n\nBring a pencil.");
        screenshots("news-form");
        page.click("text=Publish");
        assertThat(page.locator("main .statement")).containsText("Bring a pencil.");
        screenshots("news-item");
        page.click(".navbar-brand");
        assertThat(page.locator("#front-text .katex")).isVisible();
        assertThat(page.locator("main .btn-primary")).hasCSS("background-color", "rgb(140, 21, 21)");
        assertThat(page.locator(".navbar-brand img")).not().hasJSProperty("naturalWidth", 0);
        assertThat(page.locator("link[rel=icon]")).hasAttribute("href", page.getAttribute(".navbar-brand img", "src"));
        screenshots("home-branded");

        page.navigate("/admin/site");
        page.check("#removeLogo");
        page.click("#reset-accent");
        page.click("#branding .btn-primary");
        assertThat(page.locator(".navbar-brand img")).hasAttribute("src", "/img/gavel.svg");
        page.click("text=Make it private");
        assertThat(page.locator("#privacy h2")).hasText("The site is private");

        page.context().clearCookies();
        page.navigate("/news");
        assertThat(page.locator("h1")).hasText("Sign in");
        screenshots("sign-in-private");
        page.fill("#username", admin.username());
        page.fill("#password", PASSWORD);
        page.press("#password", "Enter");
        assertThat(page.locator(".news-title")).hasText("The winter round is on 12 February");
    }

    @Test
    void aScriptInALogoDoesNotRunAndOnlyThePresentLogoIsServed() {
        String script = "<script>document.documentElement.setAttribute('data-ran', 'yes')</script>";
        Logo logo = Logo.of(SVG.formatted(script).getBytes(UTF_8));
        site.brand(new Branding("Hill School", logo, null, "", List.of()));
        site.makePrivate();

        // Not a watched page, since the browser reports that it has blocked the script.
        Page alone = page.context().newPage();
        alone.navigate(logo.path());
        assertThat(
                        alone.evaluate(
                                "[document.documentElement.localName, document.documentElement.hasAttribute('data-ran'), origin]"))
                .isEqualTo(List.of("svg", false, "null"));
        Reply served = visitor().get(logo.path());
        assertThat(served.header("Cache-Control")).contains("immutable");
        assertThat(served.header("X-Content-Type-Options")).isEqualTo("nosniff");

        site.restore();
        Reply gone = visitor().get(logo.path());
        assertThat(gone.status()).isEqualTo(404);
        assertThat(gone.header("Cache-Control")).contains("no-store");
    }

    @Test
    void theHeaderHoldsTogetherInEveryLanguageAndWidth() {
        Account admin = account(Role.ADMIN);
        List<String> broken = new ArrayList<>();
        for (String language : List.of("ru", "es", "zh")) {
            browseIn(language);
            for (boolean signedIn : List.of(false, true)) {
                if (signedIn) signIn(admin);
                for (String name : List.of("Лицей № 1234", LONG_NAME)) {
                    site.brand(new Branding(
                            name,
                            null,
                            new AccentColour("ffcc00"),
                            signedIn ? "" : "Добро пожаловать!",
                            List.of(new FooterLink("Политика конфиденциальности", "/news"))));
                    page.navigate("/");
                    for (int width : List.of(320, 768, 992, 1200)) {
                        page.setViewportSize(width, 800);
                        int rows = width < 768 ? 1 : 2;
                        double height = page.locator(".site-header").boundingBox().height;
                        boolean scrolls = (boolean) page.evaluate("document.documentElement.scrollWidth > innerWidth");
                        boolean toolsDropped =
                                width >= 768 && page.locator(".site-tools").boundingBox().y > 20;
                        if (scrolls || toolsDropped || height > 60 * rows) {
                            broken.add("%s at %d, signed in: %s, %s".formatted(language, width, signedIn, name));
                        }
                    }
                }
                screenshots("home-" + language + (signedIn ? "-admin" : "-visitor"));
            }
        }
        assertThat(broken).isEmpty();
    }
}
