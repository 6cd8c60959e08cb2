package dev.gavel.site.platform.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ScreenshotAnimations;
import dev.gavel.site.account.Account;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A fresh profile in one shared Chromium. A test fails if a page logs an error or breaks the content policy. */
public abstract class BrowserTest extends SiteTest {
    private static final int PATIENCE_MILLIS = 90_000;
    private static Browser browser;

    protected Page page;
    private final List<String> errors = new ArrayList<>();

    @BeforeEach
    void openPage() {
        if (browser == null) browser = launch();
        page = newProfile();
    }

    /** A second person's browser, signed in. */
    protected Page anotherBrowser(Account account) {
        Page other = newProfile();
        signIn(other, account);
        return other;
    }

    /** Makes {@link #page} a new visitor's browser, which is set to this language. */
    protected void browseIn(String language) {
        page = newProfile(language);
    }

    private Page newProfile() {
        return newProfile("en-GB");
    }

    private Page newProfile(String language) {
        Page page = browser.newContext(new Browser.NewContextOptions()
                        .setBaseURL(url(""))
                        .setLocale(language)
                        .setTimezoneId("Europe/Warsaw")
                        .setViewportSize(1360, 860))
                .newPage();
        return watched(page);
    }

    /** A second tab of the same browser, at the same address. */
    protected Page anotherTab() {
        Page tab = watched(page.context().newPage());
        tab.navigate(page.url());
        return tab;
    }

    /** Keeps the page's next request to such an address in the list, until the test resumes it. Later ones pass. */
    protected List<Route> holdFirst(String address) {
        List<Route> held = new ArrayList<>();
        page.route(address, route -> {
            if (held.isEmpty()) held.add(route);
            else route.resume();
        });
        return held;
    }

    private Page watched(Page page) {
        page.setDefaultTimeout(PATIENCE_MILLIS);
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            // Chromium also logs the status of a form or an error page, which a test may well mean to see.
            boolean refusal = message.text().matches("Failed to load resource: .* status of (4\\d\\d|503).*")
                    && !message.location().matches(".*/(css|js|img|webjars)/.*");
            boolean busy = message.text().startsWith("Response Status Error Code 503"); // As htmx says it.
            if (message.type().equals("error") && !refusal && !busy)
                errors.add(message.text() + " at " + message.location());
        });
        return page;
    }

    @AfterEach
    void closePage() {
        browser.contexts().forEach(context -> context.close());
        assertThat(errors).as("errors in the browser's console").isEmpty();
    }

    protected void signIn(Account account) {
        signIn(page, account);
    }

    private static void signIn(Page page, Account account) {
        page.navigate("/login");
        page.fill("#username", account.username());
        page.fill("#password", PASSWORD);
        page.press("#password", "Enter");
        page.waitForSelector("#account-menu");
    }

    /** With {@code -Dgavel.test.screenshots=true}, saves the page to target/screenshots: wide and phone, both themes. */
    protected void screenshots(String name) {
        if (!Boolean.getBoolean("gavel.test.screenshots")) return;
        for (ColorScheme theme : List.of(ColorScheme.DARK, ColorScheme.LIGHT)) {
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(theme));
            screenshot(name + "-phone-" + theme, 390, 800);
            screenshot(name + "-wide-" + theme, 1360, 860);
        }
    }

    private void screenshot(String name, int width, int height) {
        page.setViewportSize(width, height);
        page.evaluate("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
        page.screenshot(new Page.ScreenshotOptions()
                .setFullPage(true)
                .setAnimations(ScreenshotAnimations.DISABLED)
                .setPath(Path.of("target", "screenshots", name.toLowerCase(Locale.ROOT) + ".png")));
    }

    private static Browser launch() {
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        var playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
        return playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(chromium()));
    }

    /** The headless shell comes first: a whole browser spends more on each profile's window than most tests take. */
    private static Path chromium() {
        Stream<Path> onPath = Stream.of("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)));
        Stream<Path> onMac = Stream.of("Chromium", "Google Chrome")
                .map(name -> Path.of("/Applications", name + ".app", "Contents", "MacOS", name));
        return Stream.concat(onPath, onMac)
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The browser tests need chromium on PATH: install it."));
    }
}
