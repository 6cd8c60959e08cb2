package dev.gavel.site.account.outside;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.platform.web.BrowserTest;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SeparateSite;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.context.DynamicPropertyRegistry;

/** A site of its own that has providers. Each subclass names them. */
@SeparateSite
public abstract class OutsideSiteTest extends BrowserTest {
    /** A test of a hanging server waits this long, and no other call may take as long on a busy machine. */
    protected static final String TIMEOUT_SECONDS = "8";

    @Autowired
    protected Accounts accounts;

    @Autowired
    protected AccountDetails details;

    /** An earlier test's ordinary account would have every newcomer asked whether it is theirs. */
    @BeforeEach
    void disableEarlierAccounts() {
        db.sql("UPDATE account SET disabled = true").update();
    }

    protected static void set(DynamicPropertyRegistry registry, Map<String, String> settings) {
        settings.forEach((name, value) -> registry.add(name, () -> value));
    }

    /** Empty for a visitor. */
    protected static String signedInAs(Client client) {
        return client.get("/problems").text("#account-menu");
    }

    protected Account accountOf(Client client) {
        return accounts.find(signedInAs(client)).orElseThrow();
    }

    protected long count(String table) {
        return db.sql("SELECT count(*) FROM " + table).query(Long.class).single();
    }

    /** Presses a button of the page that asks about a waiting identity. */
    protected static Reply answer(Client client, String choice) {
        Reply question = client.get("/login/join");
        assertThat(question.status()).isEqualTo(200);
        return client.post(
                "/login/join/" + choice,
                Map.of("identity", question.html().select("[name=identity]").val(), "current", PASSWORD));
    }

    protected static Reply tryPassword(Client client, String username, String password) {
        return client.post("/login", Map.of("username", username, "password", password));
    }

    protected void typePassword(String username, String password) {
        page.fill("#username", username);
        page.fill("#password", password);
        page.press("#password", "Enter");
    }

    protected void typeAtProvider(Page tab, String subject) {
        tab.fill("#login", subject);
        tab.press("#login", "Enter");
    }

    protected static <T> List<T> atOnce(List<Callable<T>> tasks) throws InterruptedException {
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            return threads.invokeAll(tasks).stream().map(Future::resultNow).toList();
        }
    }
}
