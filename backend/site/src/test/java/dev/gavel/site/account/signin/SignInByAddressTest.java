package dev.gavel.site.account.signin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Role;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class SignInByAddressTest extends SiteTest {
    @Autowired
    AccountDetails details;

    private Account ann;
    private String address;

    @BeforeEach
    void giveAnnAnAddress() {
        ann = account(Role.USER);
        address = ann.username() + "@by-address.test";
        details.setEmail(ann.id(), address);
    }

    @Test
    void anAddressSignsInOnlyWhileItIsVerified() {
        assertThat(status(visitor(), address, PASSWORD)).isEqualTo(422);
        details.verifyEmail(ann.id(), address);
        details.setEmail(account(Role.USER).id(), address);

        Client client = visitor().signIn(" " + address.toUpperCase(Locale.ROOT), PASSWORD);
        assertThat(client.get("/problems").text("#account-menu")).isEqualTo(ann.username());
        assertThat(visitor().basic(address, PASSWORD).get("/api/v1/me").status())
                .isEqualTo(200);
        assertThat(status(visitor(), address, "wrong")).isEqualTo(422);

        details.setEmail(ann.id(), "new-" + address);
        assertThat(status(visitor(), address, PASSWORD)).isEqualTo(422);
    }

    @Test
    void theLimitOnGuessesTellsNeitherWhoseAnAddressIsNorThatItIsKnown() {
        details.verifyEmail(ann.id(), address);
        Client guesser = visitor();
        for (String name : List.of(ann.username(), address, "unknown-" + address)) {
            for (int i = 0; i < GuessThrottle.GUESSES_PER_CLIENT; i++) {
                assertThat(status(guesser, i % 2 == 0 ? name : " " + name.toUpperCase(Locale.ROOT), "guess"))
                        .isEqualTo(422);
            }
            assertThat(status(guesser, name, PASSWORD)).isEqualTo(429);
        }
    }

    @Test
    void anUnknownOrMalformedAddressIsJustAWrongOne() {
        for (String name : List.of("nobody@by-address.test", "@", "a\0@b.test", "x".repeat(5000) + "@b.test")) {
            assertThat(status(visitor(), name, PASSWORD)).isEqualTo(422);
        }
    }

    private static int status(Client client, String name, String password) {
        return client.post("/login", Map.of("username", name, "password", password))
                .status();
    }
}
