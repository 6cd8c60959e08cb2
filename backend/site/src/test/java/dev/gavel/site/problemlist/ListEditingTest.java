package dev.gavel.site.problemlist;

import static dev.gavel.site.problemlist.TestLists.createList;
import static dev.gavel.site.problemlist.TestLists.form;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class ListEditingTest extends SiteTest {
    @Autowired
    TestLists made;

    @Autowired
    Problems problems;

    private Account owner;
    private Client editor;

    @BeforeEach
    void signInTheOwner() {
        owner = account(Role.AUTHOR);
        editor = signedIn(owner);
    }

    @Test
    void onlyTheOwnerAndAdminsChangeAList() {
        String path = createList(editor, form("Mine", ""));
        Client user = signedIn(account(Role.USER));
        assertThat(user.get("/lists/new").status()).isEqualTo(403);
        for (Client other : List.of(user, signedIn(account(Role.AUTHOR)))) {
            assertThat(other.get(path + "/edit").status()).isEqualTo(403);
            assertThat(other.post(path + "/edit", form("Theirs", "")).status()).isEqualTo(403);
            assertThat(other.post(path + "/delete", Map.of()).status()).isEqualTo(403);
            assertThat(other.post("/lists/preview", Map.of("list", path.substring(7)))
                            .status())
                    .isEqualTo(403);
        }
        assertThat(signedIn(account(Role.ADMIN))
                        .post(path + "/edit", form("Tidied", ""))
                        .status())
                .isEqualTo(302);
        assertThat(visitor().get(path).text("h1")).isEqualTo("Tidied");
        assertThat(editor.follow(editor.post(path + "/delete", Map.of())).text(".alert-success"))
                .contains("Tidied");
        assertThat(editor.get(path).status()).isEqualTo(404);
    }

    @Test
    void mistakesNameTheirLinesAndNothingTypedIsLost() {
        Problem open = made.published("Open"), secret = made.hidden("Secret title", null);
        String outline = "\n# One\n%s\nnowhere\n%s\n/problems/%1$s\nhidden:%d\n"
                .formatted(open.slug(), secret.slug(), secret.id());
        var form = form("Title", outline, made.group(owner, "Club"));
        form.put("description", "Words");

        Reply reply = editor.post("/lists/new", form);
        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.html().select(".outline-mistakes li").eachText())
                .containsExactly(
                        "Line 4: There is no problem “nowhere”.",
                        "Line 5: There is no problem “" + secret.slug() + "”.",
                        "Line 6: “" + open.slug() + "” is already on line 3.",
                        "Line 7: There is no problem “hidden:" + secret.id() + "”.");
        assertThat(reply.body()).contains(outline).doesNotContain("Secret title");
        assertThat(reply.html().select("#title, #description, [checked]").stream()
                        .map(it -> it.val()))
                .containsExactly("Title", "Words", "GROUPS", form.get("groups").toString());
        assertThat(editor.get("/lists/suggestions?q=" + secret.slug()).body()).doesNotContain("Secret title");
        assertThat(editor.get("/lists/suggestions?q=" + open.slug()).body()).contains("Open");
    }

    @Test
    void nonsenseInAFieldIsRefused() {
        Map.of("title", "", "description", "x".repeat(20_001), "audience", "ALL", "groups", "x")
                .forEach((field, value) -> {
                    var form = form("Title", "# Kept", made.group(owner, "Club"));
                    form.put(field, value);
                    Reply reply = editor.post("/lists/new", form);
                    assertThat(reply.status()).as(field).isEqualTo(400);
                    assertThat(reply.text("#outline")).isEqualTo("# Kept");
                });
    }

    @Test
    void aProblemHiddenFromTheOwnerKeepsItsPlaceWithoutBeingNamed() {
        Problem one = made.published("One"), two = made.published("Secret title");
        String path = createList(editor, form("Course", two.slug() + "\n" + one.slug()));
        problems.setPublished(two, false);

        Reply page = editor.get(path + "/edit");
        assertThat(page.body()).doesNotContain("Secret title", two.slug());
        assertThat(editor.post(
                                path + "/edit",
                                form(
                                        "Renamed",
                                        page.html().selectFirst("#outline").wholeText()))
                        .status())
                .isEqualTo(302);
        problems.setPublished(two, true);
        assertThat(visitor().get(path).text("h1, .list-problem a")).isEqualTo("Renamed Secret title One");
    }

    @Test
    void anOwnerAddsOnlyTheirOwnGroupsButKeepsAnAdmins() {
        Account admin = account(Role.ADMIN);
        long theirs = made.group(admin, "Theirs", owner);
        String path = createList(editor, form("Course", ""));
        assertThat(editor.post(path + "/edit", form("Course", "", theirs)).text("#groups-note"))
                .contains("not yours");
        var none = form("Course", "");
        none.put("audience", "GROUPS");
        assertThat(editor.post(path + "/edit", none).text("#groups-note")).contains("at least one");

        assertThat(signedIn(admin)
                        .post(path + "/edit", form("Course", "", theirs))
                        .status())
                .isEqualTo(302);
        var kept = form("Renamed", "", theirs);
        kept.put("revision", 2);
        assertThat(editor.post(path + "/edit", kept).status()).isEqualTo(302);
        assertThat(editor.get("/lists").text("#groups")).contains("Renamed", "Theirs");
    }

    @Test
    void aSecondEditorIsShownTheDifferenceBeforeReplacingAnything() {
        String path = createList(editor, form("Course", "# Old"));
        assertThat(editor.post(path + "/edit", form("Course", "# Theirs")).status())
                .isEqualTo(302);
        assertThat(editor.post(path + "/edit", form("Course", "# Theirs")).status())
                .as("sent twice")
                .isEqualTo(302);

        var mine = form("Course", "# Mine");
        Reply refused = editor.post(path + "/edit", mine);
        assertThat(refused.status()).isEqualTo(409);
        assertThat(refused.text("[data-sign=-], [data-sign=+], #outline")).isEqualTo("−# Theirs +# Mine # Mine");
        assertThat(refused.html().select("#revision").val()).isEqualTo("1");
        assertThat(visitor().get(path).text(".list-chapter h2")).isEqualTo("Theirs");

        mine.put("replace", refused.html().select("[name=replace]").val());
        assertThat(editor.post(path + "/edit", mine).status()).isEqualTo(302);
        mine.put("outline", "# Late");
        assertThat(editor.post(path + "/edit", mine).status()).isEqualTo(409);
        assertThat(visitor().get(path).text(".list-chapter h2")).isEqualTo("Mine");
    }

    @Test
    void ofManySavesAtOnceExactlyOneWins() throws Exception {
        String path = createList(editor, form("Course", ""));
        List<Callable<Integer>> saves = IntStream.range(0, 6)
                .<Callable<Integer>>mapToObj(n -> () ->
                        editor.post(path + "/edit", form("T" + n, "# T" + n)).status())
                .toList();
        List<Integer> statuses = new ArrayList<>();
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (var status : threads.invokeAll(saves)) statuses.add(status.get());
        }
        assertThat(statuses).containsOnlyOnce(302).containsOnly(302, 409);
        assertThat(visitor().get(path).html().select("h1, .list-chapter h2").eachText())
                .containsOnly("T" + statuses.indexOf(302));
    }

    @Test
    void whatWasTypedForADeletedListCanBecomeANewOne() {
        String path = createList(editor, form("Course", ""));
        editor.post(path + "/delete", Map.of());
        Reply reply = editor.post(path + "/edit", form("Course", "# Much work"));
        assertThat(reply.status()).isEqualTo(404);
        assertThat(reply.text("#outline")).isEqualTo("# Much work");
        assertThat(reply.html().select("#list-form").attr("action")).isEqualTo("/lists/new");
    }

    @Test
    void anOwnerHasAtMost500Lists() {
        db.sql(
                        "insert into problem_list (owner_id, title, description, audience) select ?, n, '', 'DRAFT' from generate_series(1, 499) n")
                .param(owner.id())
                .update();
        createList(editor, form("Last", ""));
        assertThat(editor.post("/lists/new", form("Too many", "")).status()).isEqualTo(409);
        assertThat(editor.get("/lists?page=2").html().select(".list-card")).hasSize(30);
        db.sql("delete from problem_list where owner_id = ?").param(owner.id()).update();
    }
}
