package dev.gavel.site.account.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;

/** What the tests of downloading and erasing share. */
abstract class PersonalDataSiteTest extends SiteTest {

    static final String SOLUTION = "print(sum(map(int, input().split())))\n";

    @Autowired
    TestContests contests;

    @Autowired
    TestProblems problems;

    @Autowired
    Accounts accounts;

    Account admin;
    Client adminPages;

    @BeforeEach
    void signInAnAdmin() {
        admin = account(Role.ADMIN);
        adminPages = signedIn(admin);
    }

    /** Returns the placeholder. */
    String erase(Account account) {
        done(adminPages.post("/admin/users/" + account.id() + "/erase", Map.of("username", account.username())));
        return accounts.find(account.id()).orElseThrow().username();
    }

    static Reply done(Reply reply) {
        assertThat(reply.status())
                .as(() -> reply.text(".alert, .invalid-feedback, h1")
                        + reply.body().lines().findFirst())
                .isBetween(302, 303);
        return reply;
    }

    static long submit(Client api, String slug, Map<String, ?> program) {
        Reply reply = api.postJson("/api/v1/problems/" + slug + "/submissions", program);
        assertThat(reply.status()).as(reply.body()).isEqualTo(202);
        return reply.json().path("id").asLong();
    }

    long judged(Client api, String slug, String python) {
        return judged(submit(api, slug, Map.of("language", "python", "source", python)));
    }

    long judged(long submission) {
        awaitTrue("select verdict is not null from submission where id = " + submission);
        return submission;
    }

    void awaitTrue(String query) {
        await().atMost(Duration.ofMinutes(4))
                .until(() -> db.sql(query).query(Boolean.class).single());
    }

    long number(String query, Object... parameters) {
        return db.sql(query).params(parameters).query(Long.class).single();
    }

    String slug(Contest contest, String label) {
        return db.sql("select slug from problem where id = ?")
                .param(contests.problem(contest, label).problemId())
                .query(String.class)
                .single();
    }

    /** Its files' texts by their paths. */
    static Map<String, String> zip(Client client, String path) throws IOException, InterruptedException {
        try (var http = HttpClient.newHttpClient()) {
            var reply = http.send(client.request(path).build(), HttpResponse.BodyHandlers.ofByteArray());
            assertThat(reply.statusCode()).as(path).isEqualTo(200);
            Map<String, String> files = new TreeMap<>();
            var zip = new ZipInputStream(new ByteArrayInputStream(reply.body()));
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
            return files;
        }
    }
}
