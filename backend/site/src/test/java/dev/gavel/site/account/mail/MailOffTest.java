package dev.gavel.site.account.mail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Role;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.SmartLifecycle;

class MailOffTest extends SiteTest {
    @Autowired
    AccountDetails details;

    @Autowired
    @Qualifier("mailDispatcher")
    SmartLifecycle sender;

    @Test
    void theSignInFormAsksForAUsernameAndSaysWhoHelpsEvenAfterAWrongPassword() {
        var refused = visitor().post("/login", Map.of("username", unique("nobody"), "password", "wrong"));
        assertThat(refused.text("label[for=username]")).isEqualTo("Username");
        assertThat(refused.text("main")).contains("Wrong username or password.", "Forgot it?");
    }

    @Test
    void withNoSettingNothingOffersMailAndNothingIsQueued() {
        Account user = account(Role.USER);
        details.setEmail(user.id(), user.username() + "@example.org");
        Client admin = signedIn(account(Role.ADMIN));

        assertThat(visitor().get("/register").html().select("#email")).isEmpty();
        assertThat(visitor().get("/login").body()).doesNotContain("/forgot");
        assertThat(visitor().get("/forgot").html().select("main form")).isEmpty();
        assertThat(signedIn(user).get("/settings/profile").body()).doesNotContain("/settings/email/confirm");
        assertThat(admin.get("/admin/users/" + user.id()).body()).doesNotContain("/admin/mail", "/invitation");
        assertThat(admin.get("/admin/mail").text("main")).contains("sends no mail");

        Map<String, String> form = Map.of("email", user.username() + "@example.org");
        assertThat(visitor().post("/forgot", form).status()).isEqualTo(422);
        assertThat(admin.post("/admin/mail", form).status()).isEqualTo(422);
        assertThat(admin.post("/admin/users/" + user.id() + "/invitation", Map.of())
                        .status())
                .isEqualTo(409);
        assertThat(db.sql("select count(*) from mail_outbox").query(Long.class).single())
                .isZero();
        assertThat(sender.isRunning()).isFalse();
    }
}
