package dev.gavel.site.account.signin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Role;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;

class SignInTest extends SiteTest {
    @Autowired
    Accounts accounts;

    @Test
    void usernamesAreUniqueAndSignInWhateverTheirCase() {
        String name = unique("Ines");
        Client client = visitor();
        assertThat(client.post("/register", form(name + " ", PASSWORD)).location())
                .isEqualTo("/problems");
        assertThat(client.get("/settings").text("#account-menu")).isEqualTo(name);

        Reply twin = visitor().post("/register", form(name.toUpperCase(Locale.ROOT), PASSWORD));
        assertThat(twin.text(".invalid-feedback")).isEqualTo("That username is taken.");
        visitor().signIn(name.toLowerCase(Locale.ROOT), PASSWORD);
    }

    @Test
    void aSessionIsProlongedByUseButNotWrittenOnEveryPage() {
        Client client = signedIn(account(Role.USER));
        String id = db.sql("select primary_id from spring_session order by creation_time desc limit 1")
                .query(String.class)
                .single();
        var expiry = db.sql("select expiry_time from spring_session where primary_id = ?")
                .param(id)
                .query(Long.class);
        var age = db.sql("""
                update spring_session set last_access_time = last_access_time - :by, expiry_time = expiry_time - :by
                where primary_id = :id""").param("id", id);

        age.param("by", 1_000).update();
        long first = expiry.single();
        client.get("/settings");
        assertThat(expiry.single()).isEqualTo(first);

        age.param("by", 60_000).update();
        client.get("/settings");
        assertThat(expiry.single()).isGreaterThan(first);
    }

    @ParameterizedTest
    @CsvSource({
        "\"><b>x, long enough, A username has",
        "Zoë, long enough, A username has",
        ".., long enough, A username has",
        "Admin, long enough, reserved",
        "fine.name, short, at least 8"
    })
    void aRefusedFormSaysWhyAndKeepsTheName(String name, String password, String reason) {
        Reply reply = visitor().post("/register", form(name, password));
        assertThat(reply.status()).isEqualTo(422);
        assertThat(reply.text(".invalid-feedback")).contains(reason);
        assertThat(reply.html().select("#username").val()).isEqualTo(name);
        assertThat(reply.html().select("#password").val()).isEmpty();
    }

    @Test
    void aLongPasswordCountsToItsEndHoweverItsAccentsAreComposed() {
        String name = unique("long");
        String start = "密码:🔑 ".repeat(100);
        accounts.create(name, start + "é", Role.USER);

        assertThat(visitor().post("/login", form(name, start + "e")).status()).isEqualTo(422);
        visitor().signIn(name, start + "e\u0301");
        assertThat(visitor().basic(name, start + "é").get("/api/v1/me").status())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({
        "%2Fsettings%3Fa%3Dx%2520y, /settings?a=x%20y",
        "%2F%2Fexample.org, /problems",
        "%2F%5Cexample.org, /problems",
        "https%3A%2F%2Fexample.org, /problems"
    })
    void signingInLeadsBackButNeverToAnotherSite(String next, String destination) {
        Reply reply =
                visitor().post("/login?next=" + next, form(account(Role.USER).username(), PASSWORD));
        assertThat(reply.header("Location")).isEqualTo(destination);
    }

    @Test
    void aNewPasswordEndsOtherSessionsAndRememberedBasicCredentials() {
        Account account = account(Role.USER);
        Client here = signedIn(account);
        Client elsewhere = signedIn(account);
        assertThat(api(account).get("/api/v1/me").status()).isEqualTo(200);

        Reply refused = here.post("/settings/password", Map.of("current", "wrong", "password", "a new password"));
        assertThat(refused.text(".invalid-feedback")).contains("not your current password");
        here.follow(here.post("/settings/password", Map.of("current", PASSWORD, "password", "a new password")));

        assertThat(here.get("/settings").status()).isEqualTo(200);
        assertThat(elsewhere.get("/settings").location()).isEqualTo("/login?next=%2Fsettings");
        assertThat(api(account).get("/api/v1/me").status()).isEqualTo(401);
    }

    @Test
    void signingOutNeedsTheCsrfTokenAndEndsTheSessionOnTheServer() {
        Client client = signedIn(account(Role.USER));
        var withOldCookie = client.request("/settings");

        Reply forged = client.send(client.request("/logout").POST(BodyPublishers.noBody()));
        assertThat(forged.status()).isEqualTo(403);
        assertThat(client.send(withOldCookie).status()).isEqualTo(200);

        client.post("/logout", Map.of());
        assertThat(client.send(withOldCookie).status()).isEqualTo(302);
    }

    @Test
    void aRefusedSignInKeepsTheNameAndWhereItLeads() {
        Reply reply = visitor().post("/login?next=%2Fsettings", form("no.such.name", PASSWORD));

        assertThat(reply.status()).isEqualTo(422);
        assertThat(reply.text("#password-note")).isEqualTo("Wrong username or password.");
        assertThat(reply.html().select("#username").val()).isEqualTo("no.such.name");
        assertThat(reply.html().select("main form").attr("action")).isEqualTo("/login?next=%2Fsettings");
        assertThat(visitor().post("/login", Map.of()).status()).isEqualTo(422);
        assertThat(visitor()
                        .send("POST", "/login", "application/x-www-form-urlencoded", "username=%ff".getBytes(UTF_8))
                        .status())
                .isEqualTo(400);
    }

    @Test
    void signingInReplacesTheSessionAndCsrfTokenAndStoresOnlyPlainValues() {
        Account account = account(Role.USER);
        Client client = signedIn(account);
        var withOldCookie = client.request("/settings");

        Reply again = client.post("/login", form(account.username(), PASSWORD));

        assertThat(again.headers().allValues("Set-Cookie")).anyMatch(cookie -> cookie.matches("XSRF-TOKEN=[^;]+;.*"));
        assertThat(visitor().send(withOldCookie).status()).isEqualTo(302);
        assertThat(db.sql("""
                        select attribute_name from spring_session_attributes where session_primary_id =
                            (select primary_id from spring_session order by creation_time desc limit 1)""").query(String.class).list())
                .containsExactlyInAnyOrder("account", "epoch", "user-agent", "address");

        Reply out = client.post("/logout", Map.of());
        assertThat(out.header("Location")).isEqualTo("/");
        assertThat(out.headers().allValues("Set-Cookie")).noneMatch(cookie -> cookie.startsWith("XSRF-TOKEN"));
    }

    @Test
    void aTokenLeavesAloneTheSessionWhoseCookieComesWithIt() {
        Client browser = signedIn(account(Role.USER));
        String token = browser.post("/settings/tokens", Map.of("name", "docs"))
                .html()
                .select("#new-token")
                .val();

        Reply me = browser.send(browser.request("/api/v1/me").header("Authorization", "Bearer " + token));

        assertThat(me.status()).isEqualTo(200);
        assertThat(me.headers().allValues("Set-Cookie")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Bearer gavel_wrong, The token is wrong or was revoked.",
        "Basic bm9ib2R5Ondyb25n, Wrong username or password.",
        "Digest x, The Authorization header must be Bearer or Basic."
    })
    void wrongCredentialsAreRefusedEvenWhereNoneAreNeeded(String header, String reason) {
        Reply reply = visitor().header("Authorization", header).get("/api/v1/problems");

        assertThat(reply.status()).isEqualTo(401);
        assertThat(reply.json().get("detail").asString()).isEqualTo(reason);
        assertThat(reply.headers().allValues("WWW-Authenticate")).hasSize(2);
    }

    @Test
    void aRivalAtTheSameAddressStopsOnlyThemselves() {
        Account victim = account(Role.USER);
        Client rival = visitor();
        Reply refusal = guessUntilRefused(rival, victim);
        assertThat(refusal.header("Retry-After")).matches("\\d+");
        assertThat(refusal.text(".alert")).contains("Too many wrong passwords");
        assertThat(rival.post("/login", form(victim.username(), PASSWORD)).status())
                .isEqualTo(429);

        signedIn(victim);
        rival.signIn(account(Role.USER).username(), PASSWORD);
    }

    @Test
    void posingAsNewBrowsersIsStoppedTooButNotTheOwnersUsualBrowser() {
        Account victim = account(Role.USER);
        Client usual = signedIn(victim);
        usual.post("/logout", Map.of());
        for (int i = 0; i < GuessThrottle.GUESSES_PER_ADDRESS / GuessThrottle.GUESSES_PER_CLIENT; i++) {
            guessUntilRefused(visitor(), victim);
        }
        // A turn comes back every 20 seconds, so a slow machine may have gained a few.
        assertThat(IntStream.range(0, GuessThrottle.GUESSES_PER_CLIENT)
                        .map(_ -> visitor()
                                .post("/login", form(victim.username(), "guess"))
                                .status()))
                .contains(429);

        usual.signIn(victim.username(), PASSWORD);
    }

    @Test
    void basicIsThrottledEvenForARememberedPasswordButPollingIsNot() {
        Account account = account(Role.USER);
        assertThat(IntStream.range(0, 60)
                        .parallel()
                        .map(_ -> api(account).get("/api/v1/me").status()))
                .containsOnly(200);

        Client guesser = visitor().basic(account.username(), "guess");
        assertThat(IntStream.range(0, 15).map(_ -> guesser.get("/api/v1/me").status()))
                .startsWith(401)
                .contains(429);
        Reply right = api(account).get("/api/v1/me");
        assertThat(right.status()).isEqualTo(429);
        assertThat(right.header("Retry-After")).matches("\\d+");
        signedIn(account);
    }

    private static Reply guessUntilRefused(Client client, Account victim) {
        for (int i = 0; i < 2 * GuessThrottle.GUESSES_PER_CLIENT; i++) {
            Reply reply = client.post("/login", form(victim.username(), "guess"));
            if (reply.status() == 429) return reply;
        }
        throw new AssertionError("Guessing was never refused");
    }

    private static Map<String, String> form(String username, String password) {
        return Map.of("username", username, "password", password);
    }
}
