package dev.gavel.site.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.gavel.packaging.Difficulty;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.SiteTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

class ProblemListTest extends SiteTest {
    @Autowired
    TestProblems packages;

    @Autowired
    Problems problems;

    @Autowired
    ProblemCatalogue lists;

    @Autowired
    TransactionTemplate transaction;

    private final String tag = unique("list") + "x";

    @Test
    void searchesFiltersSortsAndPages() {
        listed("Zebra Crossing", Difficulty.HARD, "graphs");
        listed("Äpfel 100%", Difficulty.EASY, "greedy");
        listed("Mole Crossing", null, "greedy");

        assertThat(titles(visitor(), "")).containsExactly("Zebra Crossing", "Äpfel 100%", "Mole Crossing");
        assertThat(titles(visitor(), "&q=+GREEDY++cross")).containsExactly("Mole Crossing");
        assertThat(titles(visitor(), "&q=%C3%A4pfel")).containsExactly("Äpfel 100%");
        assertThat(titles(visitor(), "&q=%25")).containsExactly("Äpfel 100%");
        assertThat(titles(visitor(), "&q='")).isEmpty();
        assertThat(visitor().get("/api/v1/problems?q=%00").status()).isEqualTo(400);
        assertThat(titles(visitor(), "&difficulty=Hard&status=")).containsExactly("Zebra Crossing");
        assertThat(titles(visitor(), "&sort=difficulty"))
                .containsExactly("Äpfel 100%", "Zebra Crossing", "Mole Crossing");
        assertThat(titles(visitor(), "&sort=newest&size=2&page=2")).containsExactly("Zebra Crossing");
        assertThat(visitor().get("/problems?q=cross&tag=" + tag).text(".problem-title"))
                .isEqualTo("Zebra Crossing Mole Crossing");
        assertThat(visitor().get("/problems?q=nothing&tag=" + tag).text("main")).contains("No problem matches");
    }

    @Test
    void aFilterThatDoesNotExistIsRefusedByName() {
        var reply = visitor().get("/api/v1/problems?difficulty=brutal");

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.json().get("detail").asString()).contains("easy, medium, hard");
    }

    @Test
    void aHiddenProblemAndItsTagsAreListedOnlyForThoseWhoManageIt() {
        Account author = account(Role.AUTHOR);
        problems.relist(packages.hidden(TestProblems.files(), author), new ProblemListing("Draft", List.of(tag), null));

        assertThat(titles(api(author), "")).containsExactly("Draft");
        assertThat(titles(api(account(Role.ADMIN)), "")).containsExactly("Draft");
        assertThat(titles(api(account(Role.AUTHOR)), "")).isEmpty();
        assertThat(signedIn(author).get("/problems").body()).contains(tag);
        assertThat(visitor().get("/problems").body()).doesNotContain(tag);
    }

    @Test
    void theListFollowsWhatIsCommittedAndNothingElse() {
        Problem problem = listed("First", null, "a");
        transaction.executeWithoutResult(status -> {
            status.setRollbackOnly();
            problems.relist(problem, new ProblemListing("Undone", List.of(tag, tag + "undone"), null));
            assertThat(lists.tags(null)).contains(tag + "undone");
        });
        assertThat(titles(visitor(), "")).containsExactly("First");

        problems.relist(problem, new ProblemListing("Second", List.of(tag), null));
        assertThat(titles(visitor(), "")).containsExactly("Second");
        problems.setPublished(problem, false);
        assertThat(titles(visitor(), "")).isEmpty();
    }

    @Test
    void aPageOfFiveThousandProblemsTakesTheSameQueriesWhateverItsSize() {
        Viewer viewer = account(Role.USER).asViewer();
        long version = packages.publish(TestProblems.files()).versionId();
        var filter = new ProblemFilter("bulk", tag, null, "unsolved", "title");

        transaction.executeWithoutResult(status -> {
            status.setRollbackOnly();
            db.sql("""
                            insert into problem (slug, title, tags, published, version_id, created_at)
                            select 'bulk-' || n, 'Bulk ' || n, array[?], true, ?, now() from generate_series(1, 5000) n""").params(tag, version).update();

            long forOne = queries(() -> lists.search(filter, LanguageWishes.NONE, viewer, new Paging(1, 1)));
            long forMany = queries(() -> {
                var page = lists.search(filter, LanguageWishes.NONE, viewer, new Paging(25, 200));
                assertThat(page.items()).hasSize(200);
                assertThat(page.total()).isEqualTo(5000);
            });
            assertThat(forMany).isEqualTo(forOne).isBetween(2L, 4L);
        });
    }

    private static long queries(Runnable work) {
        var logger = (Logger) LoggerFactory.getLogger(JdbcTemplate.class);
        Thread caller = Thread.currentThread();
        var seen = new ListAppender<ILoggingEvent>() {
            @Override
            protected void append(ILoggingEvent event) {
                if (Thread.currentThread().equals(caller)) super.append(event);
            }
        };
        seen.start();
        logger.addAppender(seen);
        logger.setAdditive(false);
        logger.setLevel(Level.DEBUG);
        try {
            work.run();
        } finally {
            logger.setLevel(null);
            logger.setAdditive(true);
            logger.detachAppender(seen);
        }
        return seen.list.stream()
                .filter(event -> event.getMessage().contains(" ["))
                .count();
    }

    private Problem listed(String title, Difficulty difficulty, String otherTag) {
        Problem problem = packages.publish(TestProblems.files());
        problems.relist(problem, new ProblemListing(title, List.of(tag, otherTag), difficulty));
        return problem;
    }

    private List<String> titles(Client client, String query) {
        JsonNode page = client.get("/api/v1/problems?tag=" + tag + query).json();
        return page.required("items")
                .valueStream()
                .map(item -> item.get("title").asString())
                .toList();
    }

    @Test
    void showsAndFiltersByMyStatus() {
        Account me = account(Role.USER);
        Problem solved = listed("Solved", null, "a");
        Problem attempted = listed("Attempted", null, "a");
        listed("Untried", null, "a");
        Client client = api(me);
        submit(client, solved, "print(sum(map(int, input().split())))");
        submit(client, solved, "print(0)");
        submit(client, attempted, "print(0)");

        assertThat(titles(client, "&status=solved")).containsExactly("Solved");
        assertThat(titles(client, "&status=attempted")).containsExactly("Attempted");
        assertThat(titles(client, "&status=untried")).containsExactly("Untried");
        assertThat(titles(client, "&status=unsolved")).containsExactly("Attempted", "Untried");
        var page = signedIn(me).get("/problems?tag=" + tag);
        assertThat(page.html().select("td.problem-status i").eachAttr("aria-label"))
                .containsExactly("Solved", "Attempted");
        assertThat(page.text(".problem-rate")).isEqualTo("50% of 2 0% of 1 –");
    }

    private static void submit(Client client, Problem problem, String source) {
        long id = client.postJson(
                        "/api/v1/problems/" + problem.slug() + "/submissions",
                        Map.of("language", "python", "source", source))
                .json()
                .required("id")
                .asLong();
        await().atMost(Duration.ofMinutes(3))
                .until(() -> client.get("/api/v1/submissions/" + id).json().hasNonNull("verdict"));
    }
}
