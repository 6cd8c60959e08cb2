package dev.gavel.site.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import java.net.URI;
import java.time.Clock;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class UserAdminTest extends SiteTest {
    @Autowired
    Accounts accounts;

    private Client admin;
    private Account user;
    private String userPage;

    @BeforeEach
    void signIn() {
        admin = signedIn(account(Role.ADMIN));
        user = account(Role.USER);
        userPage = "/admin/users/" + user.id();
    }

    @Test
    void rolesAndDisablingReachOpenSessionsAtOnce() {
        Client session = signedIn(user);
        Client program = withNewToken(session);
        admin.post(userPage + "/role", Map.of("role", "ADMIN"));
        assertThat(session.get("/admin/users").status()).isEqualTo(200);
        assertThat(session.get("/admin").location()).isEqualTo("/admin/users");
        admin.post(userPage + "/role", Map.of("role", "AUTHOR"));
        assertThat(session.get("/admin/users").status()).isEqualTo(403);
        assertThat(session.get("/admin").status()).isEqualTo(403);
        assertThat(program.get("/api/v1/me").json().get("role").asString()).isEqualTo("AUTHOR");

        admin.post(userPage + "/disabled", Map.of("disabled", true));
        assertThat(session.get("/settings").status()).isEqualTo(302);
        assertThat(program.get("/api/v1/me").status()).isEqualTo(401);
        assertThat(api(user).get("/api/v1/me").status()).isEqualTo(401);
        assertThat(visitor()
                        .post("/login", Map.of("username", user.username(), "password", PASSWORD))
                        .text("main"))
                .contains("disabled");

        admin.post(userPage + "/disabled", Map.of("disabled", false));
        assertThat(session.get("/settings").status()).isEqualTo(302);
        signedIn(user);
    }

    @Test
    void aResetLinkWorksOnceAndEndsSessionsAndTokens() {
        Client session = signedIn(user);
        Client program = withNewToken(session);
        String replaced = resetPath();
        String link = resetPath();
        assertThat(visitor().get(replaced).status()).isEqualTo(410);
        assertThat(db.sql("SELECT string_agg(reset_link::text, '') FROM reset_link")
                        .query(String.class)
                        .single())
                .doesNotContain(link.substring("/reset/".length()));

        Client owner = visitor();
        assertThat(owner.post(link, Map.of("password", "short")).status()).isEqualTo(422);
        assertThat(owner.post(link, Map.of("password", "a new password")).status())
                .isEqualTo(302);
        assertThat(owner.get("/settings").status()).isEqualTo(200);
        assertThat(session.get("/settings").status()).isEqualTo(302);
        assertThat(program.get("/api/v1/me").status()).isEqualTo(401);
        assertThat(visitor().post(link, Map.of("password", "another password")).status())
                .isEqualTo(410);
        visitor().signIn(user.username(), "a new password");
    }

    @Test
    void aResetLinkExpires() {
        String link = resetPath();
        db.sql("UPDATE reset_link SET expires_at = expires_at - interval '49 hours' WHERE account_id = ?")
                .param(user.id())
                .update();
        assertThat(visitor().post(link, Map.of("password", "a new password")).status())
                .isEqualTo(410);
    }

    @Test
    void linksIgnoreTheNameByWhichTheSiteWasReached() {
        Client byName = new Client(url("").replace("127.0.0.1", "localhost"))
                .header("X-Forwarded-Host", "example.org")
                .signIn(account(Role.ADMIN).username(), PASSWORD);
        assertThat(byName.post(userPage + "/reset-link", Map.of())
                        .html()
                        .select("#reset-link")
                        .val())
                .startsWith(url("/reset/"));
    }

    @Test
    void aTokenIsShownOnceStoredHashedAndRevokedOnlyByItsOwner() {
        Client session = signedIn(user);
        Reply created = session.post("/settings/tokens", Map.of("name", "<i>laptop"));
        String token = created.html().select("#new-token").val();
        String revoke = created.html().select("td form").attr("action");
        Client program = visitor().header("Authorization", "Bearer " + token);

        assertThat(session.get("/settings").body()).contains("&lt;i&gt;laptop").doesNotContain(token);
        assertThat(db.sql("SELECT string_agg(api_token::text, '') FROM api_token")
                        .query(String.class)
                        .single())
                .doesNotContain(token);
        assertThat(admin.post(revoke, Map.of()).status()).isEqualTo(404);
        assertThat(program.get("/api/v1/me").status()).isEqualTo(200);
        assertThat(program.get("/settings").status()).isEqualTo(302);
        session.post(revoke, Map.of());
        assertThat(program.get("/api/v1/me").status()).isEqualTo(401);
    }

    @Test
    void whileRegistrationIsClosedAnAdminStillMakesAccounts() {
        String name = unique("invited");
        admin.post("/admin/registration", Map.of("open", false));
        try {
            assertThat(visitor().get("/register").text("main")).contains("Registration is closed");
            assertThat(visitor()
                            .post("/register", Map.of("username", name, "password", PASSWORD))
                            .status())
                    .isEqualTo(403);
            Reply made = admin.post("/admin/users/new", Map.of("username", name, "role", "AUTHOR"));
            assertThat(visitor().basic(name, "").get("/api/v1/me").status()).isEqualTo(401);
            visitor().post(URI.create(made.html().select("#reset-link").val()).getPath(), Map.of("password", PASSWORD));
            assertThat(visitor().basic(name, PASSWORD).get("/api/v1/me").body()).contains("AUTHOR");
        } finally {
            admin.post("/admin/registration", Map.of("open", true));
        }
        assertThat(new Registration(
                                db,
                                accounts,
                                new AuditLog(db, Clock.systemUTC()),
                                new PasswordPolicy(db, "on"),
                                Registration.Setting.CLOSED,
                                1)
                        .isOpen())
                .isFalse();
    }

    @Test
    void searchTakesItsTextLiterallyAndPagesKeepIt() {
        String prefix = unique("class") + "_";
        for (int i = 10; i < 65; i++) accounts.create(prefix + i, null, Role.USER);
        accounts.create(prefix.replace('_', 'x'), null, Role.USER);

        Reply first = admin.get("/admin/users?q=" + prefix.replace('c', 'C'));
        assertThat(first.text("thead")).contains("55 users");
        assertThat(admin.get(first.html().select("a[rel=next]").attr("href"))
                        .html()
                        .select("tbody a")
                        .eachText())
                .hasSize(5)
                .startsWith(prefix + 60);
        assertThat(admin.get("/admin/users?q=%25").text("main")).contains("Nobody matches");
        assertThat(admin.get("/admin/users?q=%00").status()).isEqualTo(400);
        assertThat(admin.get("/admin/users?page=0").status()).isEqualTo(400);
    }

    private String resetPath() {
        Reply page = admin.post(userPage + "/reset-link", Map.of());
        return URI.create(page.html().select("#reset-link").val()).getPath();
    }

    private Client withNewToken(Client session) {
        Reply page = session.post("/settings/tokens", Map.of("name", "script"));
        return visitor()
                .header(
                        "Authorization",
                        "Bearer " + page.html().select("#new-token").val());
    }
}
