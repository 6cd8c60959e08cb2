package dev.gavel.site.account.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Invitations;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.mail.TestMailServer;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SeparateSite;
import dev.gavel.site.platform.web.SiteTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

@SeparateSite
class MailWithoutPasswordsTest extends SiteTest {
    private static TestMailServer server;

    @Autowired
    Accounts accounts;

    @Autowired
    AccountDetails details;

    @Autowired
    Invitations invitations;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry registry) {
        server = new TestMailServer();
        OutsideSiteTest.set(registry, server.settings());
        OutsideSiteTest.set(registry, TestOidcProvider.named("campus").settings(Map.of()));
        OutsideSiteTest.set(
                registry,
                Map.of(
                        "gavel.passwords",
                        "off",
                        "gavel.public-url",
                        TestMailServer.SITE,
                        "GAVEL_MAIL_PER_MINUTE",
                        "6000"));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void anInvitationSignsInOnceSetsNoPasswordAndNeedsAnAddressThatAnAdminGave() {
        Viewer admin = account(Role.ADMIN).asViewer();
        Account listed = account(Role.USER);
        details.editBy(admin, listed, "", "listed@example.org", "");
        Account typed = account(Role.USER);
        details.setEmail(typed.id(), "typed@example.org");
        String hash = accounts.credentials(listed.id()).orElseThrow().passwordHash();

        assertThat(invitations.invite(admin, List.of(listed.id(), typed.id()))).containsExactly(listed.id());
        await().atMost(Duration.ofSeconds(60))
                .until(() -> db.sql("select id from mail_outbox")
                        .query()
                        .listOfRows()
                        .isEmpty());
        assertThat(server.all())
                .as("no confirmation, whose link would need a session")
                .hasSize(1);
        String link = server.mailTo("listed@example.org").getFirst().link();

        Client pupil = visitor();
        assertThat(pupil.get(link).html().select("#password")).isEmpty();
        assertThat(pupil.post(link, Map.of("password", "a new password")).location())
                .isEqualTo("/settings/identities");
        assertThat(pupil.get("/settings/identities").status()).isEqualTo(200);
        assertThat(accounts.credentials(listed.id()).orElseThrow().passwordHash())
                .isEqualTo(hash);
        assertThat(details.of(listed.id()).emailVerified()).isTrue();
        assertThat(visitor().get(link).status()).isEqualTo(410);

        assertThat(visitor().get("/forgot").html().select("main form")).isEmpty();
        assertThat(visitor()
                        .post("/forgot", Map.of("email", "listed@example.org"))
                        .status())
                .isEqualTo(422);
    }
}
