package dev.gavel.site.account;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.platform.web.ThrottledException;
import java.time.Clock;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class RegistrationTest extends SiteTest {
    @Autowired
    Accounts accounts;

    @Autowired
    PasswordPolicy passwords;

    @Test
    void registrationsAreLimitedByAddressAndMistakesDoNotCount() {
        var registration = new Registration(
                db, accounts, new AuditLog(db, Clock.systemUTC()), passwords, Registration.Setting.OPEN, 1);
        assertThatThrownBy(() -> registration.register("?", PASSWORD, "hall"))
                .isExactlyInstanceOf(RefusedException.class);
        registration.register(unique("first"), PASSWORD, "hall");
        assertThatThrownBy(() -> registration.register(unique("second"), PASSWORD, "hall"))
                .isInstanceOf(ThrottledException.class);
        registration.register(unique("third"), PASSWORD, "home");
    }
}
