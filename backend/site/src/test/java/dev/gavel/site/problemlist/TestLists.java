package dev.gavel.site.problemlist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.problem.Problem;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Makes groups, problems, verdicts and lists on the shared site; autowire it. */
@Component
class TestLists {
    @Autowired
    private JdbcClient db;

    @Autowired
    private TestProblems problems;

    @Autowired
    private TestContests contests;

    long group(Account owner, String name, Account... members) {
        return db.sql("""
                        with g as (insert into user_group (name, owner_id) values (?, ?) returning id),
                        m as (insert into group_member (group_id, account_id) select id, unnest(?::bigint[]) from g)
                        select id from g""")
                .params(
                        name,
                        owner.id(),
                        Stream.of(members).mapToLong(Account::id).toArray())
                .query(Long.class)
                .single();
    }

    Problem hidden(String title, Account owner) {
        var files = TestProblems.files();
        files.put("problem.yaml", "name: \"" + title + "\"\n");
        return problems.hidden(files, owner);
    }

    Problem published(String title) {
        return problems.published(hidden(title, null));
    }

    void submit(Account account, Problem problem, Verdict verdict) {
        contests.send(account, problem, null, Instant.now(), verdict);
    }

    /** The fields of a public list's first revision, to change at will. */
    static Map<String, Object> form(String title, String outline) {
        return new HashMap<>(Map.of("title", title, "outline", outline, "audience", "PUBLIC", "revision", 1));
    }

    static Map<String, Object> form(String title, String outline, long group) {
        var form = form(title, outline);
        form.putAll(Map.of("audience", "GROUPS", "groups", group));
        return form;
    }

    /** Returns its path. */
    static String createList(Client author, Map<String, Object> form) {
        Reply reply = author.post("/lists/new", form);
        assertThat(reply.status()).as(reply.body()).isEqualTo(302);
        return reply.location().substring(reply.location().indexOf("/lists/"));
    }
}
