package dev.gavel.site.account.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountSessions;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.BrowserTest;
import dev.gavel.site.platform.web.Client;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.beans.factory.annotation.Autowired;

class OwnSessionsTest extends BrowserTest {
    private static final String PAGE = "/settings/sessions";
    private static final String IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15"
            + " (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";
    private static final String EDGE = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36"
            + " (KHTML, like Gecko) Chrome/126.0.0.0 Safari/537.36 Edg/126.0.0.0";

    @Autowired
    Accounts accounts;

    @Autowired
    AccountSessions sessions;

    @Autowired
    TestContests contests;

    @Test
    void oneSeesAndEndsOnesOwnSessions() {
        Account ann = account(Role.USER);
        Client phone = signedIn(ann, IPHONE);
        Client desk = signedIn(ann, EDGE);
        Client odd = signedIn(ann, "<b>" + "x".repeat(2000));
        Client bens = signedIn(account(Role.USER));
        signIn(ann);
        page.navigate(PAGE);

        assertThat(page.locator(".session h3"))
                .containsText(new String[] {"This one", "Unknown browser", "Edge on Windows", "Safari on iPhone"});
        assertThat(page.locator(".session").first()).containsText("IP address 127.0.0.1");
        assertThat(page.content())
                .doesNotContain(
                        db.sql("select session_id from spring_session union select primary_id from spring_session")
                                .query(String.class)
                                .list());
        screenshots("sessions");

        page.click(".session:has-text('iPhone') button");
        assertThat(page.locator(".session")).hasCount(3);
        assertThat(statuses(phone, desk, odd, bens)).containsExactly(302, 200, 200, 200);

        page.click("#end-others");
        assertThat(page.locator(".session")).hasCount(1);
        assertThat(statuses(desk, odd, bens)).containsExactly(302, 302, 200);
    }

    @Test
    void nobodyEndsAnothersSession() {
        Account ann = account(Role.USER);
        Client anns = signedIn(ann);
        Client bens = signedIn(account(Role.ADMIN));

        for (String handle : List.of(sessions.of(ann.id()).getFirst().handle(), "", "\0")) {
            assertThat(bens.post(PAGE + "/end", Map.of("handle", handle)).status())
                    .isEqualTo(302);
        }
        assertThat(statuses(anns, bens)).containsOnly(200);
    }

    @Test
    void aSessionOfAnEarlierReleaseIsListedAndIsDescribedOnceItIsUsed() {
        Account ann = account(Role.USER);
        Client old = signedIn(ann, IPHONE);
        db.sql("""
                delete from spring_session_attributes where attribute_name not in ('account', 'epoch')
                and session_primary_id = (select primary_id from spring_session order by creation_time desc limit 1)""").update();
        Client here = signedIn(ann, EDGE);
        assertThat(here.get(PAGE).text(".session:has(button) h3")).isEqualTo("Unknown browser");

        assertThat(Stream.of(1, 2, 3, 4)
                        .parallel()
                        .map(_ -> old.get("/settings").status()))
                .containsOnly(200);
        assertThat(here.get(PAGE).text(".session:has(button) h3")).isEqualTo("Safari on iPhone");
        String handle = here.get(PAGE).html().select(".session button").val();
        here.post(PAGE + "/end", Map.of("handle", handle));
        assertThat(statuses(old, here)).containsExactly(302, 200);
    }

    @Test
    void thoseThatAPasswordEndedAreNotListedAndDeletingLeavesNothing() {
        Account ann = account(Role.USER);
        signedIn(ann);
        accounts.setPassword(ann.id(), PASSWORD);
        Client later = signedIn(ann);
        assertThat(sessions.of(ann.id())).hasSize(1);
        var stored = db.sql("select count(*) from spring_session").query(Integer.class);
        int before = stored.single();

        sessions.deleteAll(ann.id());

        assertThat(stored.single()).isEqualTo(before - 2);
        assertThat(statuses(later)).containsOnly(302);
    }

    /** Left alone, the stream would go on for ten minutes. */
    @Test
    @Timeout(120)
    void endingASessionStopsItsEventStream() throws IOException, InterruptedException {
        Account ann = account(Role.USER);
        Client watching = signedIn(ann);
        String slug =
                contests.icpc(account(Role.AUTHOR), Duration.ofHours(1), 0).slug();
        String path = "/contests/" + slug + "/scoreboard/events";
        try (var http = HttpClient.newHttpClient();
                InputStream events = http.send(watching.request(path).build(), BodyHandlers.ofInputStream())
                        .body()) {
            assertThat(events.readNBytes(6)).asString().isEqualTo("retry:");

            signedIn(ann).post(PAGE + "/end-others", Map.of());

            events.readAllBytes();
            assertThat(events.read()).isEqualTo(-1);
        }
    }

    private Client signedIn(Account account, String userAgent) {
        return visitor().header("User-Agent", userAgent).signIn(account.username(), PASSWORD);
    }

    private static List<Integer> statuses(Client... clients) {
        return Stream.of(clients).map(it -> it.get("/settings").status()).toList();
    }
}
