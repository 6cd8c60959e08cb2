package dev.gavel.site.account.outside;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.CommandLineRecovery;
import dev.gavel.site.account.RandomSecrets;
import dev.gavel.site.account.ResetLinks;
import dev.gavel.site.account.Role;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import java.net.URI;
import java.time.Clock;
import java.util.Map;
import javax.sql.DataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

class PasswordsOffTest extends OutsideSiteTest {
    private static final TestOidcProvider CAMPUS = TestOidcProvider.named("campus");

    @Autowired
    DataSource database;

    @Autowired
    ResetLinks links;

    @DynamicPropertySource
    static void passwordsOff(DynamicPropertyRegistry registry) {
        set(registry, CAMPUS.settings(Map.of()));
        set(registry, Map.of("gavel.passwords", "off"));
    }

    @BeforeEach
    void serve() {
        CAMPUS.serve(url(""));
    }

    @Test
    void aStoredPasswordOpensNothingAndNobodyRegisters() {
        Account local = account(Role.ADMIN);
        assertThat(visitor().get("/login").html().select("#password, a[href^=/register], a[href=/forgot]"))
                .isEmpty();
        assertThat(tryPassword(visitor(), local.username(), PASSWORD).status()).isEqualTo(422);
        assertThat(api(local).get("/api/v1/me").status()).isEqualTo(401);
        visitor().post("/register", Map.of("username", "newcomer", "password", PASSWORD));
        assertThat(accounts.find("newcomer")).isEmpty();
    }

    @Test
    void resetPasswordIsTheWayBackInUntilThatPasswordIsReplaced() {
        Account admin = account(Role.ADMIN);
        String password = recoveryPassword(admin);
        page.navigate("/login?next=/admin/users");
        screenshots("outside-passwords-off");
        page.getByText("Use a recovery password").click();
        typePassword(admin.username(), PASSWORD);
        assertThat(page.locator(".invalid-feedback")).hasText("Wrong username or password.");
        typePassword(admin.username(), password);
        assertThat(page).hasURL(url("/admin/users"));

        accounts.setPassword(admin.id(), "one from a class list");
        assertThat(tryPassword(visitor(), admin.username(), "one from a class list")
                        .status())
                .isEqualTo(422);
    }

    @Test
    void theFirstAdminIsToldToLinkAnIdentity() {
        db.sql("UPDATE account SET role = 'USER'").update();
        db.sql("INSERT INTO setup_link (secret_hash, expires_at) VALUES (?, now() + interval '1 hour')")
                .param(RandomSecrets.hash("secret"))
                .update();
        Client client = visitor();
        Reply made = client.post("/setup/secret", Map.of("username", unique("head"), "password", PASSWORD));
        assertThat(client.follow(made).text(".alert-warning")).contains("Link one of these now");
    }

    @Test
    void aSheetSetsNoPasswords() {
        Account admin = account(Role.ADMIN);
        String password = recoveryPassword(admin);
        String pupil = unique("pupil");
        var client = visitor().signIn(admin.username(), password);
        var sheet = Map.of("text", "username,password\n" + pupil + ",chosen by hand", "apply", true);

        assertThat(client.follow(client.post("/admin/users/import", sheet)).text(".alert"))
                .contains("New accounts: 1.");
        assertThat(accounts.credentials(pupil).orElseThrow().passwordHash()).isNull();
    }

    @Test
    void anImportedPupilJoinsTheirAccountByItsLink() {
        Account imported = accounts.create(unique("pupil"), null, Role.USER);
        details.setEmail(imported.id(), imported.username() + "@school.test");
        String link = links.issue(account(Role.ADMIN).asViewer(), imported).url();
        String subject = unique("subject");
        CAMPUS.person(subject, Map.of("email", imported.username() + "@school.test", "email_verified", true));
        page.navigate("/login/oidc/campus");
        typeAtProvider(page, subject);
        assertThat(page.locator("main")).containsText("open your invitation link");

        page.navigate(link);
        page.click("main .btn-primary");
        page.click("#link");
        assertThat(page.locator(".alert-success")).containsText("You can now sign in with Campus.");

        Client later = visitor();
        CAMPUS.signIn(later, subject);
        assertThat(accountOf(later)).isEqualTo(imported);
        assertThat(details.of(imported.id()).emailVerified()).isTrue();
        assertThat(visitor().get(URI.create(link).getPath()).status()).isEqualTo(410);
    }

    @Test
    void aPasswordThatOpensNothingIsNoWayIn() {
        Client client = visitor();
        CAMPUS.signIn(client, unique("subject"));
        db.sql("UPDATE account SET password_hash = 'from before' WHERE id = ?")
                .param(accountOf(client).id())
                .update();
        Reply reply = client.post("/settings/identities/unlink", Map.of("issuer", CAMPUS.issuer()));
        assertThat(client.follow(reply).text(".alert")).contains("only way to sign in");
    }

    private String recoveryPassword(Account admin) {
        return new CommandLineRecovery(database, Clock.systemUTC())
                .resetPassword(admin)
                .password();
    }
}
