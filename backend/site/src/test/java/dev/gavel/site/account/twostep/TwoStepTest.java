package dev.gavel.site.account.twostep;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.ApiTokens;
import dev.gavel.site.account.CommandLineRecovery;
import dev.gavel.site.account.ResetLinks;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.signin.TestDirectory;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.translation.PseudoLanguage;
import dev.gavel.site.platform.web.BrowserTest;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;

class TwoStepTest extends BrowserTest {
    private static final String SETTINGS = "/settings/two-step";

    /** @param client the one that turned it on, and is still signed in */
    private record Enrolled(Account account, AppKey key, List<String> recoveryCodes, Client client) {
        /** The next step's, since turning it on used up the present one. It is good for a minute at least. */
        String code() {
            return key.codeAt(Instant.now().plusSeconds(30));
        }

        String expiredCode() {
            return key.codeAt(Instant.now().minusSeconds(90));
        }
    }

    @Autowired
    Accounts accounts;

    @Autowired
    ApiTokens tokens;

    @Autowired
    ResetLinks resetLinks;

    @Autowired
    TestDirectory directory;

    @Autowired
    TestContests contests;

    @Autowired
    DataSource database;

    @AfterEach
    void stopRequiringIt() {
        db.sql("update two_step_policy set required_of_staff = false").update();
    }

    @Test
    void turningItOnTakesThePasswordAndACodeAndEndsOtherSessions() throws IOException {
        Account ann = account(Role.USER);
        Client elsewhere = signedIn(ann);
        signIn(ann);
        page.navigate(SETTINGS);
        AppKey key = shownKey();
        page.reload();
        assertThat(shownKey()).isEqualTo(key);
        screenshots("two-step-set-up");

        turnOn("not my password", key.codeAt(Instant.now()));
        assertThat(page.locator("#current-note")).hasText("That is not your current password.");
        turnOn(PASSWORD, key.codeAt(Instant.now().minusSeconds(90)));
        assertThat(page.locator("#code-note")).containsText("wrong or has expired");
        assertThat(elsewhere.get("/settings").status()).isEqualTo(200);
        String code = key.codeAt(Instant.now());
        turnOn(PASSWORD, code.substring(0, 3) + " " + code.substring(3));

        List<String> codes = page.textContent("#recovery-codes").lines().toList();
        assertThat(codes).hasSize(10).doesNotHaveDuplicates();
        assertThat(Files.readAllLines(
                        page.waitForDownload(() -> page.click("#download")).path()))
                .isEqualTo(codes);
        screenshots("two-step-recovery-codes");
        page.reload();
        assertThat(page.textContent("#recovery-codes").lines()).isEqualTo(codes);
        page.click("#saved");
        assertThat(page.locator("#state")).hasText("On");
        assertThat(page.content()).doesNotContain(codes).doesNotContain(key.grouped());
        screenshots("two-step-on");

        assertThat(elsewhere.get("/settings").location()).startsWith("/login?");
        assertThat(db.sql("select recovery_hashes::text from two_step where account_id = ?")
                        .param(ann.id())
                        .query(String.class)
                        .single())
                .doesNotContain(codes.getFirst(), codes.getFirst().replace("-", ""));
        assertThat(give(signedIn(ann), code).text("#code-note")).containsAnyOf("has been used", "has expired");
        assertThat(logOf(ann)).contains("Turned on two-step sign-in");
    }

    @Test
    void signingInTakesAFreshCodeAndThenLeadsOn() {
        Enrolled ann = enrolled(Role.USER);
        page.navigate("/settings/sessions?from=here");
        givePassword(ann);
        assertThat(page.locator("#code")).isFocused();
        assertThat(page.locator("#account-menu")).hasCount(0);
        screenshots("two-step-code");

        type("12345");
        assertThat(page.locator("#code-note")).containsText("Enter the 6 digits");
        type(ann.expiredCode());
        assertThat(page.locator("#code-note")).containsText("wrong or has expired");
        screenshots("two-step-code-wrong");
        String code = ann.code();
        page.fill("#code", code);
        page.dblclick("main .btn-primary");
        assertThat(page).hasURL(url("/settings/sessions?from=here"));

        page.context().clearCookies();
        page.navigate("/login");
        givePassword(ann);
        type(code);
        assertThat(page.locator("#code-note")).containsText("has been used");
        page.click("#cancel");
        assertThat(page).hasURL(url("/"));
        page.navigate("/login/code");
        assertThat(page).hasURL(url("/login"));
    }

    @Test
    void aRecoveryCodeWorksOnceAndNewOnesReplaceTheOld() {
        Enrolled ann = enrolled(Role.USER);
        List<String> old = ann.recoveryCodes();
        page.navigate(SETTINGS);
        givePassword(ann);
        type(old.get(0).replace('-', ' '));
        assertThat(page.locator(".alert")).containsText("You have 9 recovery codes left.");

        page.onDialog(Dialog::accept);
        type(old.get(0));
        assertThat(page.locator("#code-note")).containsText("wrong or has been used");
        type(old.get(1));
        List<String> renewed = page.textContent("#recovery-codes").lines().toList();
        assertThat(renewed).hasSize(10).doesNotContainAnyElementsOf(old);

        page.click("#saved");
        page.fill("#code", old.get(2));
        page.click("#turn-off");
        assertThat(page.locator("#code-note")).containsText("wrong or has been used");
        page.fill("#code", renewed.getFirst());
        page.click("#turn-off");
        assertThat(page.locator("#state")).hasText("Off");
        assertThat(shownKey()).isNotEqualTo(ann.key());
        assertThat(signedIn(ann.account()).get("/settings").status()).isEqualTo(200);
        assertThat(logOf(ann.account()))
                .contains("Used a recovery code", "Renewed their recovery codes", "Turned off two-step sign-in");
    }

    @Test
    void aResetLinkSetsThePasswordButDoesNotSignIn() {
        Enrolled ann = enrolled(Role.USER);
        page.navigate(
                resetLinks.issue(account(Role.ADMIN).asViewer(), ann.account()).url());
        page.fill("#password", "a new password");
        page.press("#password", "Enter");

        assertThat(page.locator("#code")).isVisible();
        assertThat(page.locator(".alert")).hasText("Your password is set.");
        type(ann.code());
        assertThat(page.locator("#account-menu")).containsText(ann.account().username());
    }

    @Test
    void aHeldSignInIsAVisitorAndCanGetNoToken() {
        Enrolled ann = enrolled(Role.ADMIN);
        Client held = signedIn(ann.account());

        assertThat(held.get("/admin/users?q=a").location()).isEqualTo("/login/code?next=%2Fadmin%2Fusers%3Fq%3Da");
        for (String path : List.of("/settings/tokens", SETTINGS + "/off", "/settings/sessions/end-others")) {
            assertThat(post(held, path, Map.of("name", "mine", "code", ann.code()))
                            .location())
                    .isEqualTo("/login");
        }
        assertThat(held.send(held.request("/settings").setHeader("Accept", "*/*"))
                        .location())
                .startsWith("/login?");
        assertThat(held.send(held.request("/settings").header("HX-Request", "true"))
                        .status())
                .isEqualTo(401);
        assertThat(held.get("/api/v1/me").status()).isEqualTo(401);
        assertThat(tokens.of(ann.account().id())).isEmpty();

        var withHeldCookie = held.request("/settings");
        assertThat(post(held, "/login/code?next=%2F%2Fexample.org", Map.of("code", ann.code()))
                        .header("Location"))
                .isEqualTo("/problems");
        assertThat(visitor().send(withHeldCookie).location()).startsWith("/login?");
    }

    @Test
    void theCodePageLetsOneChooseALanguage() {
        Client held = signedIn(enrolled(Role.USER).account());
        String link = held.get("/login/code").html().select("#language-link").attr("href");
        assertThat(held.get(link).status()).isEqualTo(200);
    }

    @Test
    void aHeldSignInExpires() {
        Enrolled ann = enrolled(Role.USER);
        page.navigate("/settings");
        givePassword(ann);
        db.sql("""
                update spring_session set creation_time = creation_time - 601000 where primary_id in
                    (select session_primary_id from spring_session_attributes where attribute_name = 'held-account')""").update();

        type(ann.code());

        assertThat(page.locator(".alert")).containsText("has expired");
        assertThat(page).hasURL(url("/login?next=%2Fsettings"));
    }

    @Test
    void aNewPasswordAsksForNoCodeAndEndsHeldSignIns() {
        Enrolled ann = enrolled(Role.USER);
        Client held = signedIn(ann.account());
        held.get("/login/code");

        Reply changed = ann.client()
                .follow(ann.client().post("/settings/password", Map.of("current", PASSWORD, "password", "a new one")));

        assertThat(changed.text(".alert")).contains("Your password is changed");
        assertThat(give(held, ann.code()).location()).isEqualTo("/login");
        assertThat(held.get("/settings").location()).startsWith("/login?");
    }

    @Test
    void ofManyWhoGiveOneCodeAtOnceOneGetsIn() throws InterruptedException {
        Enrolled ann = enrolled(Role.USER);
        for (String code : List.of(ann.code(), ann.recoveryCodes().getFirst())) {
            assertThat(giveAtOnce(ann, code, 4)).containsExactlyInAnyOrder(302, 422, 422, 422);
        }
    }

    @Test
    void guessesAreCountedForTheAccountWhoeverMakesThem() throws InterruptedException {
        Enrolled ann = enrolled(Role.USER);
        assertThat(giveAtOnce(ann, ann.expiredCode(), 8))
                .containsExactlyInAnyOrder(422, 422, 422, 422, 422, 429, 429, 429);

        Client owner = signedIn(ann.account());
        Reply refused = give(owner, ann.code());
        assertThat(refused.status()).isEqualTo(429);
        assertThat(refused.text(".alert")).contains("Too many wrong codes");
        assertThat(ann.client()
                        .post(
                                SETTINGS + "/off",
                                Map.of("code", ann.recoveryCodes().getFirst()))
                        .status())
                .isEqualTo(429);

        letTimePass(ann, 61);
        assertThat(give(owner, "aaaa-aaaa-aaaa").status()).isEqualTo(422);
        assertThat(Long.parseLong(give(owner, ann.code()).header("Retry-After")))
                .isBetween(61L, 121L);
        letTimePass(ann, 121);
        assertThat(give(owner, ann.code()).location()).isEqualTo("/problems");
        assertThat(logOf(ann.account())).containsOnlyOnce("Reached the limit on wrong two-step codes");
    }

    @Test
    void basicTakesATokenAndNoLongerThePassword() {
        Account account = account(Role.USER);
        String token = tokens.issue(account.id(), "script");
        assertThat(api(account).get("/api/v1/me").status()).isEqualTo(200);
        enrol(account, signedIn(account));

        Reply refused = api(account).get("/api/v1/problems");
        assertThat(refused.status()).isEqualTo(401);
        assertThat(refused.json().get("detail").asString()).contains("two-step", "API token");
        assertThat(me(visitor().basic(account.username(), "a guess"))).isEqualTo("Wrong username or password.");
        assertThat(me(bearer(token))).isEqualTo(account.username());
        assertThat(me(visitor().basic(account.username(), token))).isEqualTo(account.username());
    }

    @Test
    void anAccountWithOnlyADirectorysPasswordIsGuardedToo() {
        Account account = accounts.create(unique("listed"), null, Role.USER);
        directory.add(account.username(), PASSWORD);
        Client client = signedIn(account);
        assertThat(client.get("/settings").text("#no-password")).contains("no password on this site");
        assertThat(client.get(SETTINGS).html().select("#current")).isEmpty();
        Enrolled ann = enrol(account, client);

        assertThat(me(api(account))).contains("two-step");
        Client held = signedIn(account);
        assertThat(held.get("/settings").location()).startsWith("/login/code");
        give(held, ann.code());
        assertThat(held.get("/settings").status()).isEqualTo(200);
    }

    @Test
    void staffWithoutItGetOnlyThePageThatSetsItUp() {
        Account author = account(Role.AUTHOR);
        String token = tokens.issue(author.id(), "script");
        Client authorsSession = signedIn(author);
        Page authorsBrowser = anotherBrowser(author);
        Account admin = account(Role.ADMIN);
        Client unprepared = signedIn(admin);
        assertThat(unprepared
                        .follow(unprepared.post("/admin/two-step", Map.of("required", true)))
                        .text(".alert"))
                .contains("your own account first");

        signIn(admin);
        page.navigate("/admin/users");
        page.click("main a[href='/admin/two-step']");
        page.click("text=Set up your own first");
        turnOn(PASSWORD, shownKey().codeAt(Instant.now()));
        page.click("#saved");
        page.onceDialog(Dialog::accept);
        page.click("text=Require it of staff");
        assertThat(page.locator("#rule")).hasText("It is required");
        screenshots("two-step-staff");

        assertThat(me(api(author))).contains("requires two-step sign-in");
        assertThat(me(bearer(token))).contains("requires two-step sign-in");
        assertThat(post(authorsSession, "/settings/tokens", Map.of("name", "another"))
                        .location())
                .isEqualTo("/login");
        assertThat(authorsSession
                        .send(authorsSession.request("/authoring").setHeader("Accept", "*/*"))
                        .status())
                .isEqualTo(302);
        post(authorsSession, "/logout", Map.of());
        assertThat(authorsSession.get(SETTINGS).location()).startsWith("/login?");

        page = authorsBrowser;
        page.navigate("/authoring");
        assertThat(page.locator("#required")).isVisible();
        screenshots("two-step-required");
        turnOn(PASSWORD, shownKey().codeAt(Instant.now()));
        page.click("#saved");
        assertThat(page).hasURL(url("/authoring"));
        assertThat(me(bearer(token))).isEqualTo(author.username());
        assertThat(logOf(admin)).contains("Required two-step sign-in of staff");
    }

    @Test
    void theRuleReachesThoseWhoBecomeStaffLaterAndNobodyElse() {
        Enrolled admin = enrolled(Role.ADMIN);
        Contest contest = contests.icpc(admin.account(), Duration.ofHours(1), 0);
        Account promoted = account(Role.USER);
        Account juror = account(Role.USER);
        List<Client> clients = List.of(signedIn(promoted), signedIn(juror));
        admin.client().post("/admin/two-step", Map.of("required", true));
        clients.forEach(client -> assertThat(client.get("/settings").status()).isEqualTo(200));

        accounts.setRole(admin.account().asViewer(), promoted.id(), Role.AUTHOR);
        contests.appoint(contest, juror, ContestRole.JURY);
        clients.forEach(
                client -> assertThat(client.get("/settings").location()).isEqualTo(SETTINGS + "?next=%2Fsettings"));

        admin.client().post("/admin/two-step", Map.of("required", false));
        clients.forEach(client -> assertThat(client.get("/settings").status()).isEqualTo(200));
    }

    @Test
    void anAdminRemovesAnothersSecondStepButNotTheirOwn() {
        Enrolled ann = enrolled(Role.USER);
        Account admin = account(Role.ADMIN);
        signIn(admin);
        page.navigate("/admin/users/" + ann.account().id());
        screenshots("two-step-user");
        page.onceDialog(Dialog::accept);
        page.click("text=Remove second step");

        assertThat(page.locator(".alert")).containsText("signs in without a code");
        assertThat(ann.client().get("/settings").location()).startsWith("/login?");
        assertThat(signedIn(ann.account()).get("/settings").status()).isEqualTo(200);
        assertThat(logOf(admin)).contains("Removed a second step");
        assertThat(enrol(admin, signedIn(admin))
                        .client()
                        .post("/admin/users/" + admin.id() + "/two-step/remove", Map.of())
                        .status())
                .isEqualTo(403);
    }

    @Test
    void theCommandLineIsTheWayBackIn() {
        Account admin = enrolled(Role.ADMIN).account();

        String password = new CommandLineRecovery(database, Clock.systemUTC())
                .resetPassword(admin)
                .password();

        assertThat(visitor()
                        .signIn(admin.username(), password)
                        .get("/admin/users")
                        .status())
                .isEqualTo(200);
        assertThat(logOf(admin)).contains("Had their second step removed on the server's command line");
    }

    @Test
    void noTextEscapesTranslation() {
        Account ann = account(Role.USER);
        Client client = visitor().header("Accept-Language", PseudoLanguage.TAG).signIn(ann.username(), PASSWORD);
        client.header("User-Agent", "Firefox/130 Linux").signIn(ann.username(), PASSWORD);
        signedIn(ann);
        var key = new AppKey(client.get(SETTINGS).text("#app-key").replace(" ", ""));

        List<Reply> pages = List.of(
                client.post("/settings/tokens", Map.of("name", "")),
                client.post("/settings/tokens", Map.of("name", ann.username())),
                client.post("/settings/password", Map.of("current", "wrong")),
                client.get("/settings/sessions"),
                client.post(SETTINGS, Map.of("current", PASSWORD, "code", "1")),
                client.post(SETTINGS, Map.of("current", PASSWORD, "code", key.codeAt(Instant.now()))),
                client.post(SETTINGS + "/off", Map.of("code", "1")),
                give(client.signIn(ann.username(), PASSWORD), "1"));

        for (Reply reply : pages) {
            assertThat(reply.status()).isIn(200, 422);
            assertThat(PseudoLanguage.escaped(reply.html().select("main").outerHtml(), ann.username()))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"ru, Выключен, Включён", "zh-CN, 未开启, 已开启"})
    void itCanBeSetUpInAnotherLanguage(String language, String off, String on) {
        browseIn(language);
        Account ann = account(Role.USER);
        signIn(ann);
        page.navigate(SETTINGS);
        assertThat(page.locator("#state")).hasText(off);
        screenshots("two-step-set-up-" + language);
        turnOn(PASSWORD, shownKey().codeAt(Instant.now()));
        page.click("#saved");
        assertThat(page.locator("#state")).hasText(on);
        screenshots("two-step-on-" + language);
        signedIn(ann);
        page.navigate("/settings/sessions");
        assertThat(page.locator(".session")).hasCount(1);
        screenshots("sessions-" + language);
    }

    private Enrolled enrolled(Role role) {
        Account account = account(role);
        return enrol(account, signedIn(account));
    }

    private static Enrolled enrol(Account account, Client client) {
        var key = new AppKey(client.get(SETTINGS).text("#app-key").replace(" ", ""));
        Reply reply = client.post(SETTINGS, Map.of("current", PASSWORD, "code", key.codeAt(Instant.now())));
        List<String> codes = reply.text("#recovery-codes").lines().toList();
        assertThat(codes).as(reply.text("main")).hasSize(10);
        return new Enrolled(account, key, codes, client);
    }

    private List<Integer> giveAtOnce(Enrolled owner, String code, int browsers) throws InterruptedException {
        List<Callable<Integer>> tries = Stream.generate(() -> signedIn(owner.account()))
                .limit(browsers)
                .<Callable<Integer>>map(client -> () -> give(client, code).status())
                .toList();
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            return threads.invokeAll(tries).stream().map(Future::resultNow).toList();
        }
    }

    private static Reply give(Client client, String code) {
        return post(client, "/login/code", Map.of("code", code));
    }

    /** Takes the CSRF token from a page that is asked for as a script would, and so is not led elsewhere. */
    private static Reply post(Client client, String path, Map<String, ?> form) {
        Reply reply = client.header("Accept", "*/*").post(path, form);
        client.header("Accept", "text/html");
        return reply;
    }

    private void letTimePass(Enrolled owner, int seconds) {
        db.sql("update two_step set last_wrong_at = last_wrong_at - make_interval(secs => ?) where account_id = ?")
                .params(seconds, owner.account().id())
                .update();
    }

    private Client bearer(String token) {
        return visitor().header("Authorization", "Bearer " + token);
    }

    /** The username, or the refusal. */
    private static String me(Client program) {
        Reply reply = program.get("/api/v1/me");
        return reply.json().get(reply.status() == 200 ? "username" : "detail").asString();
    }

    private List<String> logOf(Account account) {
        return db.sql("select action from audit_entry where account_id = ?")
                .param(account.id())
                .query(String.class)
                .list();
    }

    private AppKey shownKey() {
        return new AppKey(page.textContent("#app-key").replace(" ", ""));
    }

    private void turnOn(String password, String code) {
        page.fill("#current", password);
        type(code);
    }

    private void givePassword(Enrolled owner) {
        page.fill("#username", owner.account().username());
        page.fill("#password", PASSWORD);
        page.press("#password", "Enter");
        page.waitForSelector("#cancel");
    }

    private void type(String code) {
        page.fill("#code", code);
        page.press("#code", "Enter");
    }
}
