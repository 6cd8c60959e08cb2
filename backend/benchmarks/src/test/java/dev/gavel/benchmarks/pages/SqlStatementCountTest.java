package dev.gavel.benchmarks.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.problem.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class SqlStatementCountTest extends SiteTest {
    @Autowired
    TestProblems packages;

    private final String name = unique("counted") + "x";

    @AfterEach
    void removeWhatWasMadeUp() {
        db.sql("delete from submission where problem_id in (select id from problem where ? = any(tags))")
                .param(name)
                .update();
        db.sql("delete from problem where slug ^@ ?").param(name).update();
        db.sql("delete from account where username ^@ ?").param(name).update();
    }

    @Test
    void pagesTakeNoMoreStatementsAsTheirDataGrows() throws IOException {
        Problem problem = packages.publish(TestProblems.files());
        Account ann = account(Role.USER);
        db.sql("update problem set tags = array[?] where id = ?")
                .params(name, problem.id())
                .update();
        solveAll(ann);
        List<Client> viewers = List.of(visitor(), signedIn(ann));
        List<String> paths = List.of(
                "/problems?tag=" + name,
                "/problems?sort=title&q=" + name,
                "/problems/" + problem.slug(),
                "/problems/" + problem.slug() + "/best",
                "/submissions",
                "/submissions?verdict=AC&problem=" + problem.slug(),
                "/submissions?user=" + ann.username(),
                "/users/" + ann.username(),
                "/leaderboard",
                "/leaderboard?period=week");
        List<String> before = counts(viewers, paths);

        db.sql("insert into account (username) select ? || n from generate_series(1, 20) n")
                .param(name)
                .update();
        db.sql("""
                        insert into problem (slug, title, tags, published, version_id, created_at)
                        select ? || n, title, tags, true, version_id, now() from problem, generate_series(1, 20) n
                        where id = ?""").params(name, problem.id()).update();
        solveAll(ann);

        assertThat(visitor().get("/users/" + ann.username()).text("#solved")).isEqualTo("21");
        assertThat(counts(viewers, paths)).isEqualTo(before);
    }

    @Test
    void eachStatementOfARequestCountsAndNoOther() throws IOException {
        Client visitor = visitor();
        int once = SqlStatementCounter.during(() -> visitor.get("/submissions"));
        assertThat(SqlStatementCounter.during(() -> {
                    db.sql("select 1").query(Integer.class).single();
                    // It looks the user up first.
                    visitor.get("/submissions?user=" + name);
                }))
                .isEqualTo(once + 1);
    }

    @Test
    void findingOutWhoIsAskingTakesOneStatement() throws IOException {
        Client program = api(account(Role.USER));

        // The API's own description reads nothing else.
        assertThat(SqlStatementCounter.during(() -> program.get("/api/"))).isEqualTo(1);
    }

    private static List<String> counts(List<Client> viewers, List<String> paths) throws IOException {
        List<String> counts = new ArrayList<>();
        for (Client viewer : viewers) {
            for (String path : paths) {
                assertThat(viewer.get(path).status()).as(path).isEqualTo(200);
                counts.add(path + ": " + SqlStatementCounter.during(() -> viewer.get(path)));
            }
        }
        return counts;
    }

    /** Ann and every made-up account solve every problem with the tag. */
    private void solveAll(Account ann) {
        db.sql("""
                        with made as (
                            insert into submission
                                (account_id, problem_id, language, submitted_at, judging_id, verdict, solved)
                            select a.id, p.id, 'python', now(), nextval('judging_id_seq'), 'AC', true
                            from account a, problem p where (a.id = :ann or username ^@ :name) and :name = any(tags)
                            returning *)
                        insert into judging (id, submission_id, problem_version_id)
                        select judging_id, made.id, version_id from made join problem p on p.id = problem_id""").param("ann", ann.id()).param("name", name).update();
    }
}
