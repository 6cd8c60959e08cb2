package dev.gavel.site.counterexample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gavel.blob.Blob;
import dev.gavel.counterexample.SearchOptions;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.result.Verdict;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.judge.JobQueue;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.SiteTest;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemVersions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class SearchJobTest extends SiteTest {
    @Autowired
    TestProblems packages;

    @Autowired
    TestContests contests;

    @Autowired
    TestSearches fixture;

    @Autowired
    StoredSearches searches;

    @Autowired
    SearchJob job;

    @Autowired
    JobQueue queue;

    @Autowired
    ProblemVersions versions;

    @Test
    void anExampleGivesItsSolverAValidatedInputThatIsNoSecretTestAndStaffTheirOwnSearch() {
        Problem problem = packages.publish(TestProblems.EXAMPLES.resolve("leap"));
        Client ann = api(account(Role.USER));
        String wrong =
                "#include <stdio.h>\nint main() { int y; scanf(\"%d\", &y); puts(y % 4 ? \"common\" : \"leap\"); }";
        String submission = ann.postJson(
                        "/api/v1/problems/" + problem.slug() + "/submissions", Map.of("language", "c", "source", wrong))
                .location();
        patiently(() -> !ann.get(submission).json().get("verdict").isNull());

        assertThat(ann.postJson(submission + "/counterexample", Map.of()).status())
                .isEqualTo(202);
        patiently(() -> !ann.get(submission + "/counterexample")
                .json()
                .get("state")
                .asString()
                .matches("waiting|running"));
        JsonNode found = ann.get(submission + "/counterexample").json();
        assertThat(found.get("state").asString()).isEqualTo("found");
        assertThat(found.get("validated").asBoolean()).isTrue();
        assertThat(found.get("answer")).isNotEqualTo(found.get("output"));
        assertThat(versions.currentOf(problem).plan().tests())
                .filteredOn(TestCase::sample, false)
                .isNotEmpty()
                .noneMatch(
                        test -> test.input().equals(Blob.of(found.get("input").asString())));
        assertThat(api(account(Role.ADMIN))
                        .get(submission + "/counterexample")
                        .json()
                        .get("state")
                        .asString())
                .isEqualTo("unsearched");
    }

    @Test
    void aSolversSearchKeepsBackSecretTestsAndWhatIsAboveTheAuthorsSize() {
        AuthoringMaterials materials =
                versions.draftOf(packages.publish(TestSearches.files())).materials();
        SearchOptions options = CounterexampleAccess.limit(SearchOptions.DEFAULT, SearchPurpose.SOLVER, materials);
        assertThat(options.hidesSecretTests()).isTrue();
        assertThat(options.maxBytes()).isEqualTo(20);
    }

    @Test
    void aSecondAttemptKeepsTheOutcomesOfTheFirstAndGoesOnAfterLettingOthersIn() {
        Map<String, String> files = TestSearches.files();
        List<String> names = List.of("wrong_answer/1.c", "wrong_answer/2.c", "wrong_answer/3.c");
        names.forEach(name -> files.put("submissions/" + name, TestSearches.inC("a - b")));
        files.put("submissions/" + names.getLast(), TestSearches.inC("undeclared"));
        Problem problem = packages.publish(files);
        Account author = account(Role.AUTHOR);
        long id = searches.add(
                SearchPurpose.WEAK_TESTS,
                author.id(),
                problem,
                null,
                names.stream()
                        .map(name -> new ProgramToSearch(null, name, null))
                        .toList());
        StoredSearch search = searches.find(id).orElseThrow();
        SearchedProgram first = searches.programsOf(search).getFirst();
        searches.advance(search, StoredSearch.State.RUNNING);
        searches.store(
                search,
                new SearchedProgram(
                        first.id(), first.program(), SearchedProgram.Outcome.NOTHING_FOUND, 7, 100, null, List.of()));
        StoredSearch other = fixture.waiting(
                contests.send(account(Role.USER), problem, null, Instant.now(), Verdict.WA), SearchPurpose.SOLVER);

        queue.enqueue(SearchJob.of(id, author.id(), null));
        patiently(() -> !searches.find(id).orElseThrow().underWay());
        assertThat(searches.programsOf(search))
                .map(SearchedProgram::outcome)
                .containsExactly(
                        SearchedProgram.Outcome.NOTHING_FOUND,
                        SearchedProgram.Outcome.FAILS_A_TEST,
                        SearchedProgram.Outcome.UNSEARCHABLE);
        assertThat(searches.programsOf(search).getLast().remarks().getFirst()).contains("undeclared");

        job.setAside(other.id(), "The judge stopped answering while it ran this job.");
        assertThat(searches.find(other.id()).orElseThrow().state()).isEqualTo(StoredSearch.State.FAILED);
    }

    private static void patiently(Callable<Boolean> condition) {
        await().atMost(Duration.ofMinutes(2)).until(condition);
    }
}
