package dev.gavel.site.platform.web;

import dev.gavel.site.GavelApplication;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Role;
import dev.gavel.site.platform.database.TestDatabase;
import dev.gavel.site.platform.translation.PseudoLanguage;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/**
 * The whole site on a real port and a real Postgres. Every subclass shares one running copy, so none may add properties
 * or beans unless it is a {@link SeparateSite}, and each test makes its own accounts and problems and expects others' to be there too.
 */
@SpringBootTest(
        classes = GavelApplication.class,
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = {
            "gavel.sandbox=local",
            "server.address=127.0.0.1",
            "server.shutdown=immediate",
            "gavel.trusted-proxies=" + SiteTest.PROXY,
            "gavel.search-seconds=6"
        })
@Tag("integration")
public abstract class SiteTest {
    /** The site believes the forwarding headers of a client that connects {@link Client#from} here. */
    protected static final String PROXY = "127.0.0.250";

    /** The password of every account from {@link #account}. */
    protected static final String PASSWORD = "correct horse battery";

    private static final String PASSWORD_HASH = new Argon2PasswordEncoder(16, 32, 1, 8, 1).encode(PASSWORD);
    private static final AtomicInteger NAMES = new AtomicInteger();

    @Autowired
    protected JdbcClient db;

    @Autowired
    private Accounts accounts;

    @LocalServerPort
    private int port;

    @DynamicPropertySource
    static void database(DynamicPropertyRegistry registry) {
        TestDatabase.register(registry);
        registry.add("gavel.translations", PseudoLanguage::folder);
    }

    /** A name that no other test has. */
    protected static String unique(String prefix) {
        return prefix + NAMES.incrementAndGet();
    }

    protected String url(String path) {
        return "http://127.0.0.1:" + port + path;
    }

    /** Its password's hash is a cheap one, since making and checking a real one takes longer than most tests do. */
    protected Account account(Role role) {
        Account account = accounts.create(unique(role.label()), null, role);
        db.sql("update account set password_hash = ? where id = ?")
                .params(PASSWORD_HASH, account.id())
                .update();
        return account;
    }

    /** A client that is not signed in. */
    protected Client visitor() {
        return new Client(url(""));
    }

    /** A client with a session, as after the sign-in form. */
    protected Client signedIn(Account account) {
        return visitor().signIn(account.username(), PASSWORD);
    }

    /** A client that sends HTTP Basic, for {@code /api}. */
    protected Client api(Account account) {
        return visitor().basic(account.username(), PASSWORD);
    }
}
