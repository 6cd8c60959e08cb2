package dev.gavel.site.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import java.net.URI;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class AccountAuditTest extends SiteTest {
    @Autowired
    BulkAccounts bulk;

    @Autowired
    DataSource database;

    private Account boss;
    private Client admin;

    @BeforeEach
    void signIn() {
        boss = account(Role.ADMIN);
        admin = signedIn(boss);
    }

    @Test
    void eachChangeLeavesOneEntryWithNoSecretInIt() {
        String name = unique("audited") + "x";
        Reply made = admin.post("/admin/users/new", Map.of("username", name, "role", "USER"));
        String link = URI.create(made.html().select("#reset-link").val()).getPath();
        var commandLine = new CommandLineRecovery(database, Clock.systemUTC());
        Account account = commandLine.find(name).orElseThrow();
        String page = "/admin/users/" + account.id();
        Client owner = visitor();
        owner.post(link, Map.of("password", "short"));
        owner.post(link, Map.of("password", PASSWORD));
        Reply token = owner.post("/settings/tokens", Map.of("name", "laptop"));
        Reply changed = owner.post("/settings/password", Map.of("current", PASSWORD, "password", "a newer password"));
        assertThat(owner.follow(changed).text(".alert")).contains("tokens still work");
        owner.post(token.html().select("td form").attr("action"), Map.of());
        for (int twice = 0; twice < 2; twice++) {
            admin.post(page + "/role", Map.of("role", "AUTHOR"));
            admin.post(page + "/disabled", Map.of("disabled", true));
        }
        admin.post(page + "/disabled", Map.of("disabled", false));
        String password = commandLine.resetPassword(account).password();

        assertThat(entries(name))
                .containsExactly(
                        boss.username() + " Created an account " + name + ": User",
                        boss.username() + " Issued a reset link " + name,
                        name + " Chose a password by a reset link",
                        name + " Created an API token laptop",
                        name + " Changed their password",
                        name + " Revoked an API token laptop",
                        boss.username() + " Changed a role " + name + ": User → Author",
                        boss.username() + " Disabled an account " + name,
                        boss.username() + " Enabled an account " + name,
                        name + " Was given a new password on the server's command line");
        assertThat(visitor().signIn(name, password).get("/admin/audit").status())
                .isEqualTo(403);
    }

    @Test
    void aChangeOfManyAccountsNamesEach() {
        String name = unique("bulk") + "x";
        Map<String, HashedPassword> both = Map.of(name + 1, HashedPassword.random(), name + 2, HashedPassword.random());
        bulk.create(boss.asViewer(), both);
        bulk.recover(boss.asViewer(), Map.of(name + 2, HashedPassword.random()));

        assertThat(entries(name + 2))
                .containsExactly(
                        boss.username() + " Created accounts " + name + "1, " + name + "2",
                        boss.username() + " Gave out new passwords " + name + "2");
    }

    @Test
    void closingAndOpeningRegistrationIsLogged() {
        admin.post("/admin/registration", Map.of("open", false));
        admin.post("/admin/registration", Map.of("open", true));

        assertThat(entries("registration"))
                .endsWith(boss.username() + " Closed registration", boss.username() + " Opened registration");
    }

    /** Oldest first, without their times. */
    private List<String> entries(String text) {
        return admin.get("/admin/audit?q=" + text).html().select(".audit li").stream()
                .map(entry -> entry.select("a, div").text())
                .toList()
                .reversed();
    }
}
