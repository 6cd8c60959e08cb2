package dev.gavel.site.authoring.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gavel.blob.BlobStore;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.authoring.editor.draft.EditableTexts;
import dev.gavel.site.authoring.editor.draft.KindChoice;
import dev.gavel.site.authoring.editor.draft.ProgramRole;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestSchedule;
import dev.gavel.site.contest.ContestScoring;
import dev.gavel.site.contest.ResultsPublisher;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.problem.Problems;
import dev.gavel.site.submission.FeedbackLevel;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;

/** What a package says that must hold on the site, and last through editing, export and import. */
class PackageSettingsTest extends SiteTest {
    @Autowired
    TestProblems packages;

    @Autowired
    TestContests contests;

    @Autowired
    ResultsPublisher publisher;

    @Autowired
    Problems problems;

    @Autowired
    ProblemVersions versions;

    @Autowired
    BlobStore store;

    @TempDir
    Path scratch;

    private Account owner;
    private Client client;

    @BeforeEach
    void signIn() {
        owner = account(Role.AUTHOR);
        client = signedIn(owner);
    }

    @Test
    void onlyThePackagesLanguagesAreOfferedAndTaken() {
        Problem problem = packages.published(imported("languages: [python3, haskell]"));
        Contest contest = contests.icpc(owner, Duration.ofHours(1), 0);
        contests.add(contest, problem);
        Account solver = account(Role.USER);
        contests.enter(contest, solver);
        Client browser = signedIn(solver);
        String page = "/problems/" + problem.slug();
        Map<String, String> inC = Map.of("language", "c", "source", "int main() {}");

        assertThat(browser.get(page).html().select("#editor-language option").eachAttr("value"))
                .contains("python")
                .isSubsetOf("python", "pypy");
        assertThat(api(solver).get("/api/v1" + page).json().path("languages").toString())
                .contains("pypy", "python");
        for (Client.Reply refusal : List.of(
                browser.postJson(page + "/submissions", inC),
                browser.postJson(page + "/submissions?contest=" + contest.slug(), inC),
                browser.postJson(page + "/runs", inC),
                api(solver).postJson("/api/v1" + page + "/submissions", inC))) {
            assertThat(refusal.status()).isEqualTo(400);
            assertThat(refusal.body()).contains("This problem takes only: Python");
        }
        assertThat(browser.postJson(page + "/submissions", Map.of("language", "python", "source", "print(3)"))
                        .status())
                .isEqualTo(202);
        assertThatThrownBy(() -> imported("languages: haskell")).hasMessageContaining("allows only haskell");
    }

    @Test
    void languagesLastThroughEditingAndExport() throws Exception {
        Problem problem = imported("languages: cpp, haskell");
        EditorClient ann = EditorClient.opens(client, problem);

        ann.saves("/judging", "seconds", "3", "languages", "cpp\ncpp17");
        ann.publishes("");
        assertThat(versions.currentOf(reimported(problem)).plan().languages())
                .containsExactly("cpp", "cpp17", "haskell");

        ann.saves("/judging", "languages", "cpp17\npython");
        ann.publishes("");
        assertThat(versions.currentOf(reimported(problem)).plan().languages()).containsExactly("cpp17", "python");
    }

    @Test
    void aPlanForAllLanguagesIsStoredWithoutThem() {
        assertThat(versions.currentOf(imported("languages: all")).plan().toJson())
                .doesNotContain("languages");
    }

    @Test
    void anEmbargoHoldsUntilItsAuthorLiftsIt() throws Exception {
        Problem problem = imported("embargo_until: 2999-01-02");
        String manage = "/authoring/problems/" + problem.slug();

        assertThat(client.follow(client.post(manage + "/visibility", Map.of("published", true)))
                        .body())
                .contains("was not published", "embargo until 2999-01-02 00:00 UTC");
        assertThat(problems.get(problem.id()).published()).isFalse();

        EditorClient ann = EditorClient.opens(client, problem);
        ann.saves("/details", "tags", "sums");
        ann.does("/publish", "digest", ann.digest(), "override", "on");
        assertThat(reimported(problem).embargoUntil()).isEqualTo(Instant.parse("2999-01-02T00:00:00Z"));

        assertThat(ann.isRefused("/details", "revision", ann.revision(), "embargo", "soon"))
                .contains("a date such as");
        ann.saves("/details", "embargo", "");
        ann.does("/publish", "digest", ann.digest(), "override", "on");
        client.post(manage + "/visibility", Map.of("published", true));
        assertThat(problems.get(problem.id()).published()).isTrue();
    }

    @Test
    void restoringAVersionLeavesTheEmbargoAsItIs() {
        Problem problem = imported("embargo_until: 2999-01-02");
        String history = "/authoring/problems/" + problem.slug() + "/history/";
        EditorClient ann = EditorClient.opens(client, problem);
        ann.saves("/details", "embargo", "", "author", "Ann");
        ann.publishes("");

        client.post(history + "1/restore", Map.of());
        assertThat(versions.currentOf(problems.get(problem.id())).number()).isEqualTo(3);
        assertThat(problems.get(problem.id()).published()).isTrue();

        ann.saves("/details", "embargo", "2998-01-02");
        assertThat(ann.page("/publish").select("#checklist").text()).contains("out of the public list");
        ann.does("/publish", "digest", ann.digest(), "override", "on");
        client.post(history + "2/restore", Map.of());
        assertThat(versions.currentOf(problems.get(problem.id())).number()).isEqualTo(5);
        assertThat(problems.get(problem.id()).embargoUntil()).isEqualTo(Instant.parse("2998-01-02T00:00:00Z"));
    }

    @Test
    void aContestPublishesNoProblemUnderEmbargo() {
        var archiving = new ContestPolicy(
                ContestPolicy.Admission.ANYONE, "", true, FeedbackLevel.FULL, List.of(), false, true, false);
        ContestSchedule past = ContestSchedule.of(Instant.now().minus(Duration.ofHours(6)), TestContests.LENGTH);
        Contest contest = contests.create(owner, past, ContestScoring.of(ContestFormat.ICPC), archiving, 0);
        Problem held = imported("embargo_until: 2999-01-02T10:00:00Z");
        Problem free = imported("embargo_until: 2001-01-02 10:00");
        contests.add(contest, held);
        contests.add(contest, free);

        publisher.catchUp();

        assertThat(problems.get(free.id()).published()).isTrue();
        assertThat(problems.get(held.id()).published()).isFalse();
        assertThat(visitor().get(contest.path() + "/problems/B").status()).isEqualTo(200);
        for (String path :
                List.of(contest.path() + "/problems/A", "/problems/" + held.slug(), "/api/v1/problems/" + held.slug()))
            assertThat(visitor().get(path).status()).as(path).isEqualTo(404);
        assertThat(client.get(contest.path() + "/problems/A").status()).isEqualTo(200);
    }

    @Test
    void afterExportAndImportGivenAnswersStayAndTheModelsFollowIt() throws Exception {
        EditorClient ann = EditorClient.starts(client, KindChoice.BATCH);
        ann.writes(ProgramRole.SOLUTION, "model", "print(2 * int(input()))");
        ann.writes(ProgramRole.SOLUTION, "another", "print(int(input()) * 2)");
        ann.writes(ProgramRole.GENERATOR, "gen", "import sys; print(sys.argv[1])");
        ann.does("/tests/generated", "group", "secret", "calls", "gen {1..2}");
        ann.does("/tests/typed", "group", "secret", "input", "3");
        ann.does("/tests/typed", "group", "secret", "input", "4", "answer", "typed");
        ann.waits();
        ann.saves("/tests/one?test=secret/02", "answerBy", "GIVEN", "answer", "given");
        String slug = unique("answers");
        ann.publishes(slug);

        Problem copy = reimported(problems.find(slug).orElseThrow());
        EditorClient again = EditorClient.opens(client, copy);
        again.saves("/programs?role=SOLUTION&name=accepted/model.py", "source", "print(10 * int(input()))");
        again.publishes("");

        assertThat(versions.currentOf(problems.get(copy.id())).plan().tests())
                .extracting(test -> EditableTexts.whole(test.answer(), store).strip())
                .containsExactly("10", "given", "30", "typed");
    }

    @Test
    void aVersionThatDoesNotSayWhoseItsAnswersAreIsExportedWithWhatItsDraftKnows() throws Exception {
        EditorClient ann = EditorClient.starts(client, KindChoice.BATCH);
        ann.writes(ProgramRole.SOLUTION, "model", "print(2)");
        ann.does("/tests/typed", "group", "secret", "input", "1");
        String slug = unique("older");
        ann.publishes(slug);
        Problem problem = problems.find(slug).orElseThrow();
        // As schema V21 has them.
        db.sql(
                        "update problem_version set materials = jsonb_set(materials::jsonb - 'embargoUntil', '{tests}', '{}')::json where id = ?")
                .param(problem.versionId())
                .update();
        db.sql("""
                update draft_revision
                set manuscript = jsonb_set(manuscript::jsonb #- '{workings,renamings}', '{version,materials,tests}', '{}')::json
                where draft_id = ?""").param(ann.id()).update();

        assertThat(versions.draftOf(problem).materials().tests()).isEmpty();
        assertThat(versions.draftOf(reimported(problem))
                        .materials()
                        .tests()
                        .get("secret/01")
                        .answer())
                .isEqualTo(AuthoringMaterials.TestNote.Answer.MODEL);
    }

    private Problem imported(String setting) {
        Map<String, String> files = TestProblems.files();
        files.merge("problem.yaml", setting, String::concat);
        return packages.hidden(files, owner);
    }

    private Problem reimported(Problem problem) throws Exception {
        try (HttpClient http = HttpClient.newHttpClient()) {
            var request = api(owner).request("/api/v1/problems/" + problem.slug() + "/export");
            return packages.hidden(
                    http.send(
                                    request.build(),
                                    HttpResponse.BodyHandlers.ofFile(scratch.resolve(unique("export") + ".zip")))
                            .body(),
                    owner);
        }
    }
}
