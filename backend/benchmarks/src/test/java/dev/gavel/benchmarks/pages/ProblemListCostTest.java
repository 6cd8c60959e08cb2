package dev.gavel.benchmarks.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;

class ProblemListCostTest extends SiteTest {
    private static final int BATCH = 20;

    @Autowired
    TestProblems packages;

    @Test
    void pagesTakeNoMoreStatementsAsAListAndItsGroupGrow() throws IOException {
        Account coach = account(Role.AUTHOR);
        Client client = signedIn(coach);
        List<Integer> small = statements(client, pagesOfNewList(coach, 2, 2));
        List<Integer> large = statements(client, pagesOfNewList(coach, 12, 25));
        assertThat(large.subList(0, 4)).isEqualTo(small.subList(0, 4));
        // A download ends before its session is looked at again, so that statement may fall into this count or the
        // next. One statement for each member would add ten.
        assertThat(large.getLast()).isCloseTo(small.getLast(), within(2));
    }

    /** Prints the figures that the manual gives. */
    @ParameterizedTest
    @CsvSource({"300, 200", "3000, 200"})
    @EnabledIfSystemProperty(named = "gavel.test.measure", matches = "true")
    void measure(int members, int problems) throws IOException {
        Account coach = account(Role.AUTHOR);
        Client client = signedIn(coach);
        List<String> paths = pagesOfNewList(coach, members, problems);
        db.sql("vacuum analyze submission, problem, account, group_member").update();
        for (String path : paths) {
            long[] millis = LongStream.range(0, 7)
                    .map(_ -> {
                        long start = System.nanoTime();
                        assertThat(client.get(path).status()).isEqualTo(200);
                        return (System.nanoTime() - start) / 1_000_000;
                    })
                    .sorted()
                    .toArray();
            System.out.printf(
                    "%d by %d, %s: median %d ms, %d statements%n",
                    members, problems, path, millis[3], SqlStatementCounter.during(() -> client.get(path)));
        }
    }

    private static List<Integer> statements(Client client, List<String> paths) throws IOException {
        List<Integer> counts = new ArrayList<>();
        for (String path : paths) {
            assertThat(client.get(path).status()).isEqualTo(200);
            // The lesser of two, since now and then a request also renews its session.
            int first = SqlStatementCounter.during(() -> client.get(path));
            counts.add(Math.min(first, SqlStatementCounter.during(() -> client.get(path))));
        }
        return counts;
    }

    /** Each member has solved two fifths of the problems, and tried another fifth. */
    private List<String> pagesOfNewList(Account coach, int members, int problems) {
        String prefix = unique("listed") + "x";
        long group = db.sql("""
                        with g as (insert into user_group (name, owner_id) values (:prefix, :coach) returning id),
                        a as (insert into account (username) select :prefix || n from generate_series(1, :members) n returning id),
                        m as (insert into group_member (group_id, account_id) select g.id, a.id from g, a)
                        select id from g""")
                .params(Map.of("prefix", prefix, "coach", coach.id(), "members", members))
                .query(Long.class)
                .single();
        db.sql("""
                        insert into problem (slug, title, published, version_id, created_at)
                        select ? || n, 'Problem ' || n, true, ?, now() from generate_series(1, ?) n""")
                .params(prefix, packages.publish(TestProblems.files()).versionId(), problems)
                .update();
        // In batches, since keys are checked by plans that were made for the tables as they were last analysed.
        for (int batch = 0; batch * BATCH < members; batch++) {
            submit(prefix, batch * BATCH);
            if (Integer.bitCount(batch) <= 1)
                db.sql("analyze submission, judging, solve, problem, account").update();
        }
        String outline = IntStream.rangeClosed(1, problems)
                .mapToObj(n -> (n % 20 == 1 ? "# From " + n + "\n" : "") + prefix + n)
                .collect(Collectors.joining("\n"));
        String address = signedIn(coach)
                .post("/lists/new", Map.of("title", prefix, "audience", "GROUPS", "groups", group, "outline", outline))
                .location();
        String path = address.substring(address.indexOf("/lists/"));
        return List.of(
                "/lists", path, path + "/edit", path + "/grid?group=" + group, path + "/grid.csv?group=" + group);
    }

    private void submit(String prefix, int offset) {
        db.sql("""
                        with made as (
                            insert into submission
                                (account_id, problem_id, language, submitted_at, judging_id, verdict, solved)
                            select a.id, p.id, 'python', now(), nextval('judging_id_seq'),
                                case when (a.id + p.id) % 5 < 2 then 'AC' else 'WA' end, (a.id + p.id) % 5 < 2
                            from (select id from account where username ^@ :prefix order by id offset :offset limit :size) a,
                                problem p
                            where slug ^@ :prefix and (a.id + p.id) % 5 < 3
                            returning *)
                        insert into judging (id, submission_id, problem_version_id)
                        select judging_id, made.id, version_id from made join problem p on p.id = problem_id""")
                .params(Map.of("prefix", prefix, "offset", offset, "size", BATCH))
                .update();
    }
}
