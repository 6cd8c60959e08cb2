package dev.gavel.site.problemlist;

import static dev.gavel.site.problemlist.TestLists.createList;
import static dev.gavel.site.problemlist.TestLists.form;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ResultsPublisher;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.problem.Problem;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class ProgressGridTest extends SiteTest {
    @Autowired
    TestLists made;

    @Autowired
    TestContests contests;

    @Autowired
    ResultsPublisher publisher;

    private Account coach;
    private Client coaching;
    private Account ann;
    private Account bob;
    private long group;

    @BeforeEach
    void makeAGroup() {
        coach = account(Role.AUTHOR);
        coaching = signedIn(coach);
        ann = account(Role.USER);
        bob = account(Role.USER);
        group = made.group(coach, "Club", ann, bob);
        db.sql("update group_member set name = case account_id when ? then '=Ann' else 'bob' end where group_id = ?")
                .params(ann.id(), group)
                .update();
    }

    @Test
    void anotherAuthorsPublicListHasCellsTotalsAndACsv() {
        Problem one = made.published("One"), two = made.published("Two"), three = made.published("Three");
        String path = createList(
                signedIn(account(Role.AUTHOR)),
                form("Course", "%s\n# Empty\n# =B\n%s %s".formatted(three.slug(), one.slug(), two.slug())));
        made.submit(ann, one, Verdict.WA);
        made.submit(ann, one, Verdict.AC);
        made.submit(ann, two, Verdict.TLE);
        made.submit(ann, three, Verdict.JE);
        made.submit(bob, one, Verdict.AC);
        made.submit(bob, three, Verdict.AC);
        made.submit(coach, two, Verdict.AC);

        Reply page = coaching.get(path + "/grid?sort=solved");
        assertThat(cells(page)).containsExactly("2", "✓", "✓", "", "1", "", "✓", "○", "3", "1", "2", "0");
        assertThat(page.html().select("th.chapter").eachAttr("colspan")).containsExactly("1", "2");
        String link = page.html().select("td a.tried").attr("href");
        assertThat(coaching.get(link).html().select("[data-verdict]").eachAttr("data-verdict"))
                .containsExactly("TLE");
        assertThat(cells(coaching.get(path + "/grid?sort=solved&chapter=3"))).endsWith("2", "2", "0");
        assertThat(coaching.get(path + "/grid.csv?group=" + group).body().lines())
                .containsExactlyInAnyOrder(
                        "\uFEFFusername,name,external id,solved,tried,%s,'=B: %s,'=B: %s"
                                .formatted(three.slug(), one.slug(), two.slug()),
                        ann.username() + ",'=Ann,,1,1,,1,0",
                        bob.username() + ",bob,,2,0,1,1,");
    }

    @Test
    void onlyAGroupsOwnerAndAdminsSeeItsGrid() {
        Account memberAndAuthor = account(Role.AUTHOR);
        long other = made.group(coach, "Other", memberAndAuthor);
        Client listOwner = signedIn(memberAndAuthor);
        String path = createList(listOwner, form("Course", made.published("One").slug()));
        var draft = form("Draft", "");
        draft.put("audience", "DRAFT");
        String hidden = createList(listOwner, draft);
        Client admin = signedIn(account(Role.ADMIN));
        Client member = signedIn(ann);

        for (String route : List.of("/grid?group=", "/grid.csv?group=")) {
            assertThat(listOwner.get(path + route + group).status()).isEqualTo(404);
            assertThat(listOwner.get(path + route + other).status()).isEqualTo(403);
            assertThat(member.get(path + route + group).status()).isEqualTo(403);
            assertThat(coaching.get(hidden + route + group).status()).isEqualTo(404);
            assertThat(admin.get(path + route + group).body()).contains("=Ann");
        }
        assertThat(listOwner.get(path + "/grid").text(".empty-state h2")).isEqualTo("You run no group yet");
    }

    @Test
    void aFrozenVerdictShowsOnlyToItsSubmitterUntilTheResultsArePublic() {
        Problem problem = made.published("One");
        String path = createList(coaching, form("Course", problem.slug(), group));
        Account organiser = account(Role.AUTHOR);
        Contest contest = contests.icpc(organiser, Duration.ofMinutes(270), 0);
        contests.add(contest, problem);
        contests.run(contests.enter(contest, ann), "A", Duration.ofMinutes(250), Verdict.AC);
        contests.run(contests.enter(contest, bob), "A", Duration.ofMinutes(251), Verdict.WA);

        for (Duration begun : List.of(Duration.ofMinutes(270), Duration.ofHours(6))) {
            contests.at(contest, begun);
            publisher.catchUp();
            assertThat(cells(coaching.get(path + "/grid"))).containsExactly("0", "", "0", "", "0", "0");
            assertThat(coaching.get(path + "/grid.csv?group=" + group)
                            .body()
                            .lines()
                            .skip(1))
                    .hasSize(2)
                    .allMatch(it -> it.endsWith(",0,0,"));
        }
        assertThat(signedIn(ann).get(path).text(".list-summary .list-progress")).isEqualTo("1 of 1 solved");

        signedIn(organiser).post(contest.path() + "/scoreboard/unfreeze", Map.of());
        publisher.catchUp();
        await().untilAsserted(() -> assertThat(cells(coaching.get(path + "/grid?sort=solved")))
                .containsExactly("1", "✓", "0", "○", "1", "1"));
    }

    private static List<String> cells(Reply page) {
        return page.html().select(".progress-grid td").stream()
                .map(cell -> cell.text())
                .toList();
    }
}
