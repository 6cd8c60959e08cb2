package dev.gavel.site.problemlist;

import static dev.gavel.site.problemlist.TestLists.createList;
import static dev.gavel.site.problemlist.TestLists.form;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.live.Notifications;
import dev.gavel.site.platform.translation.PseudoLanguage;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.Problems;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class ProblemListPagesTest extends SiteTest {
    @Autowired
    TestLists made;

    @Autowired
    TestContests contests;

    @Autowired
    Problems problems;

    @Autowired
    Notifications notifications;

    private Account coach;
    private Client coaching;

    @BeforeEach
    void signInTheCoach() {
        coach = account(Role.AUTHOR);
        coaching = signedIn(coach);
    }

    @Test
    void eachAudienceIsSeenByItsOwnPeopleAlone() {
        Account member = account(Role.USER);
        long group = made.group(coach, "Club", member);
        String name = unique("A list ");
        var draft = form(name + " draft", "");
        draft.put("audience", "DRAFT");
        List<String> paths = List.of(
                createList(coaching, form(name + " public", "")),
                createList(coaching, form(name + " group", "", group)),
                createList(coaching, draft));

        Map<Account, Integer> seen = new HashMap<>(
                Map.of(account(Role.USER), 1, account(Role.AUTHOR), 1, member, 2, coach, 3, account(Role.ADMIN), 3));
        seen.put(null, 1);
        seen.forEach((who, count) -> {
            Client pages = who == null ? visitor() : signedIn(who);
            Client program = who == null ? visitor() : api(who);
            String all = program.get("/api/v1/lists?size=200").body();
            for (int i = 0; i < paths.size(); i++) {
                int status = i < count ? 200 : 404;
                assertThat(pages.get(paths.get(i)).status()).isEqualTo(status);
                assertThat(program.get("/api/v1" + paths.get(i)).status()).isEqualTo(status);
                assertThat(all.contains(
                                name + List.of(" public", " group", " draft").get(i)))
                        .isEqualTo(i < count);
            }
        });
        Reply index = signedIn(member).get("/lists");
        assertThat(index.html().select(".list-section").eachAttr("id")).containsExactly("groups", "public");
        assertThat(index.text("#groups")).contains(name + " group", "Club");
        assertThat(signedIn(member)
                        .get("/groups/" + group)
                        .html()
                        .select("#shared-lists a")
                        .eachAttr("href"))
                .containsExactly(paths.get(1));
    }

    @Test
    void aMemberIsNotToldOfTheOtherGroupsAndTheirCoachSeesTheList() {
        Account member = account(Role.USER);
        long group = made.group(coach, "Ours", member);
        Account admin = account(Role.ADMIN);
        var form = form("Shared", "", group);
        form.put("groups", group + "," + made.group(admin, "Remedial"));
        String path = createList(signedIn(admin), form);

        assertThat(signedIn(member).get("/lists").body()).contains("Ours").doesNotContain("Remedial");
        assertThat(coaching.get(path + "/grid").status()).isEqualTo(200);
        assertThat(coaching.get(path).body()).doesNotContain("Remedial");
        assertThat(coaching.get(path + "/edit").status()).isEqualTo(403);
    }

    @Test
    void deletingItsGroupOpensAListToNobody() {
        Account member = account(Role.USER);
        long group = made.group(coach, "Club", member);
        String path = createList(coaching, form("Ours", "", group));

        assertThat(coaching.post("/groups/" + group + "/delete", Map.of()).status())
                .isEqualTo(302);
        assertThat(signedIn(member).get(path).status()).isEqualTo(404);
        assertThat(visitor().get(path).status()).isEqualTo(404);
        assertThat(coaching.get(path).text(".page-head")).contains("Shared with no group");
        assertThat(coaching.get(path + "/edit")
                        .html()
                        .select("[name=audience][checked]")
                        .val())
                .isEqualTo("GROUPS");
    }

    @Test
    void progressIsCountedByChapterAndContinuesAtTheFirstUnsolved() {
        Problem one = made.published("One"), two = made.published("Two"), three = made.published("Three");
        Account ann = account(Role.USER);
        var form = form(
                "Course",
                "# A\n> *Note* <script>x</script>\n%s %s\n# <b>B\n%s".formatted(one.slug(), two.slug(), three.slug()),
                made.group(coach, "Club", ann));
        form.put("description", "**Bold** <img src=x onerror=alert(1)>");
        String path = createList(coaching, form);
        made.submit(ann, one, Verdict.AC);
        made.submit(ann, two, Verdict.WA);
        made.submit(ann, three, Verdict.JE);
        Client solver = signedIn(ann);

        Reply page = solver.get(path);
        assertThat(page.html().select(".list-progress").eachText())
                .containsExactly("1 of 3 solved", "1 of 2 solved", "0 of 1 solved");
        assertThat(page.html().select(".list-mark [role=img]").eachAttr("aria-label"))
                .containsExactly("Solved", "Attempted");
        assertThat(page.html().select("#continue").attr("href")).isEqualTo("/problems/" + two.slug());
        assertThat(page.text("#description strong, .list-note em, #chapter-2 h2"))
                .isEqualTo("Bold Note <b>B");
        assertThat(page.html().select("main script, [onerror]")).isEmpty();
        assertThat(solver.get("/lists").text("#groups .list-progress")).isEqualTo("1 of 3 solved");
        assertThat(api(ann).get("/api/v1" + path)
                        .json()
                        .at("/chapters/0/problems/1/status")
                        .asString())
                .isEqualTo("attempted");

        made.submit(ann, two, Verdict.AC);
        made.submit(ann, three, Verdict.AC);
        assertThat(solver.get(path).text(".list-summary .card-body")).isEqualTo("3 of 3 solved All solved");
    }

    @Test
    void aHiddenProblemLeavesNoTraceEvenForAnEntrantWhoMayReadIt() {
        Problem open = made.published("Open"), secret = made.hidden("Secret title", coach);
        Account ann = account(Role.USER);
        Contest contest = contests.icpc(coach, Duration.ofHours(1), 0);
        contests.add(contest, secret);
        contests.run(contests.enter(contest, ann), "A", Duration.ofMinutes(5), Verdict.AC);
        String path = createList(
                coaching,
                form(
                        "Course",
                        "# Spoiler\n> Use flows\n%s\n# Rest\n%s".formatted(secret.slug(), open.slug()),
                        made.group(coach, "Club", ann)));
        Client solver = signedIn(ann);

        for (Reply reply : List.of(
                solver.get(path), solver.get("/lists"), api(ann).get("/api/v1" + path), coaching.get(path + "/grid"))) {
            assertThat(reply.status()).isEqualTo(200);
            assertThat(reply.body()).doesNotContain("Secret title", secret.slug(), "Spoiler", "Use flows");
        }
        assertThat(solver.get(path).text("#chapter-1 .list-number, #unpublished"))
                .isEqualTo("1");
        assertThat(solver.get("/lists").text("#groups .list-progress")).isEqualTo("0 of 1 solved");
        assertThat(coaching.get(path).text("#unpublished")).startsWith("1 problem is hidden");

        problems.setPublished(secret, true);
        assertThat(solver.get(path).text(".list-problem a")).isEqualTo("Secret title Open");
    }

    @Test
    void noTextEscapesTranslation() {
        db.sql("delete from problem_list").update();
        Account ann = account(Role.USER);
        Client solver = signedIn(ann);
        List<Client> readers = List.of(visitor(), solver, signedIn(coach));
        readers.forEach(reader -> reader.header("Accept-Language", PseudoLanguage.TAG));
        List<Reply> pages = new ArrayList<>(
                readers.stream().map(reader -> reader.get("/lists")).toList());
        Problem one = made.published("Один"), two = made.published("Два");
        made.submit(ann, one, Verdict.AC);
        made.submit(ann, two, Verdict.WA);
        String full = createList(
                coaching,
                form(
                        "Курс",
                        "# А\n%s\n# Б\n%s %s"
                                .formatted(
                                        one.slug(),
                                        two.slug(),
                                        made.hidden("Три", coach).slug())));
        String empty = createList(coaching, form("Пусто", "", made.group(coach, "Кружок", ann)));
        for (String path : List.of("/lists", full, empty, "/lists/0"))
            readers.forEach(reader -> pages.add(reader.get(path)));

        for (Reply page : pages) {
            assertThat(page.status()).isIn(200, 404);
            assertThat(PseudoLanguage.escaped(page.html().select("title, main").outerHtml(), coach.username()))
                    .isEmpty();
        }
    }

    @Test
    void theMenuOffersListsOnlyWhileSomeAreShared() {
        db.sql("delete from problem_list").update();
        notifications.publish(ListsInMenu.TOPIC);
        await().until(() -> !offered(visitor()));
        var draft = form("Draft", "");
        draft.put("audience", "DRAFT");
        createList(coaching, draft);
        assertThat(offered(coaching)).isFalse();

        createList(coaching, form("Ours", "", made.group(coach, "Club")));
        assertThat(offered(coaching)).isTrue();
        assertThat(offered(visitor())).isFalse();

        // As another node would.
        db.sql("update problem_list set audience = 'PUBLIC'").update();
        notifications.publish(ListsInMenu.TOPIC);
        await().until(() -> offered(visitor()));
    }

    private static boolean offered(Client client) {
        return !client.get("/help").html().select(".navbar-nav a[href=/lists]").isEmpty();
    }
}
