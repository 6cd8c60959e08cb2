package dev.gavel.site.authoring.weaktests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gavel.blob.Blob;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.result.Verdict;
import dev.gavel.packaging.AuthoringMaterials.TestNote;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.counterexample.ProgramToSearch;
import dev.gavel.site.counterexample.SearchPurpose;
import dev.gavel.site.counterexample.TestSearches;
import dev.gavel.site.platform.web.BrowserTest;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.problem.Problems;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class WeakTestsBrowserTest extends BrowserTest {
    private static final String PASSES = TestSearches.inC("a == 1 || a == 31337 ? a + b : 0");

    @Autowired
    TestProblems problems;

    @Autowired
    Problems stored;

    @Autowired
    ProblemVersions versions;

    @Autowired
    TestContests contests;

    @Autowired
    TestSearches searches;

    @Autowired
    WeakTestSuspects suspects;

    @Test
    void fromAWrongProgramThatPassesToANewTestToTheRejudge() {
        Account author = account(Role.AUTHOR);
        Map<String, String> files = TestSearches.files();
        files.put("submissions/wrong_answer/caught.c", TestSearches.inC("a - b"));
        files.put("submissions/wrong_answer/passes.c", PASSES);
        Problem problem = problems.published(problems.hidden(files, author));
        Client solver = api(account(Role.USER));
        for (int i = 0; i < 2; i++) {
            String path = solver.postJson(
                            "/api/v1/problems/" + problem.slug() + "/submissions",
                            Map.of("language", "c", "source", PASSES))
                    .location();
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> solver.get(path).json().get("solved").asBoolean());
        }

        signIn(author);
        page.navigate("/authoring/problems/" + problem.slug());
        screenshots("weak-tests-manage");
        page.click("#weak-tests");
        screenshots("weak-tests-empty");
        page.dblclick("#weak-start");
        assertThat(page.locator("#weak-programs")).isVisible();
        screenshots("weak-tests-running");
        assertThat(page.locator("#weak-tests[data-state=done]")).isVisible();
        assertThat(page.locator("#weak-programs h2")).hasText("1 accepted submission and 2 wrong jury solutions");
        assertThat(page.locator(".weak-programs .tag"))
                .hasText(new String[] {"The tests catch it", "Fails on a new input", "Fails on a new input"});
        screenshots("weak-tests-found");
        assertThat(page.locator(".weak-gap h2").first()).hasText(Pattern.compile("passes.c\\s+(fails|and Submission)"));

        String input = page.locator(".counterexample-input samp").first().textContent();
        String program = page.locator("[name=program]").first().inputValue();
        page.locator(".weak-gap button").first().click();
        assertThat(page.locator("#weak-next")).containsText("The draft has 1 new test");
        Client secondTab = signedIn(author);
        assertThat(secondTab
                        .follow(secondTab.post(pathOf(problem) + "/tests", Map.of("program", program)))
                        .body())
                .contains("has this test already");
        screenshots("weak-tests-added");

        page.click("#weak-next a");
        page.check("#override");
        page.click("#publish");
        assertThat(page.locator("#rejudge")).isVisible();
        List<TestCase> tests =
                versions.currentOf(stored.get(problem.id())).plan().tests();
        assertThat(tests).map(TestCase::name).containsExactly("sample/1", "secret/1", "secret/found");
        assertThat(tests.getLast().input()).isEqualTo(Blob.of(input));
        assertThat(tests.getLast().answer())
                .isEqualTo(Blob.of(Stream.of(input.strip().split(" "))
                                .mapToLong(Long::parseLong)
                                .sum() + "\n"));
        assertThat(versions.draftOf(stored.get(problem.id()))
                        .materials()
                        .noteOn(tests.getLast())
                        .answer())
                .isEqualTo(TestNote.Answer.MODEL);

        page.navigate(pathOf(problem));
        page.click("#weak-next a");
        assertThat(page.locator("main")).containsText("2 submissions");
    }

    @Test
    void aContestsSubmissionsAreSearchedAndShownOnlyForItsJury() {
        Account author = account(Role.AUTHOR);
        Problem problem = problems.published(problems.hidden(TestSearches.files(), author));
        Contest contest = contests.icpc(account(Role.AUTHOR), Duration.ofHours(1), 0);
        contests.add(contest, problem);
        Account entrant = account(Role.USER);
        long submission = contests.run(contests.enter(contest, entrant), "A", Duration.ofMinutes(5), Verdict.AC)
                .submissionId();
        long program = searches.found(submission, SearchPurpose.WEAK_TESTS, "40404 1\n");
        Client pages = signedIn(author);

        assertThat(suspects.of(problem, author.asViewer())).isEmpty();
        assertThat(pages.get(pathOf(problem)).body())
                .contains("Search again")
                .doesNotContain("40404", entrant.username());
        assertThat(pages.follow(pages.post(pathOf(problem) + "/tests", Map.of("program", program)))
                        .body())
                .doesNotContain("Added the test");
        assertThat(pages.follow(pages.post(pathOf(problem), Map.of())).body()).contains("nothing to search yet");

        contests.appoint(contest, author, ContestRole.JURY);
        assertThat(suspects.of(problem, author.asViewer()))
                .map(ProgramToSearch::submissionId)
                .containsExactly(submission);
        assertThat(pages.get(pathOf(problem)).body()).contains("40404", entrant.username());
    }

    @Test
    void stopKeepsAnInputThatWasStillBeingShrunk() {
        Account author = account(Role.AUTHOR);
        Problem problem = problems.published(problems.hidden(TestSearches.files(), author));
        long submission = contests.send(account(Role.USER), problem, null, Instant.now(), Verdict.AC);
        long program = searches.shrinking(submission, SearchPurpose.WEAK_TESTS, "40404 1\n");
        Client pages = signedIn(author);
        String stop = pathOf(problem) + "/stop";

        assertThat(signedIn(account(Role.AUTHOR)).post(stop, Map.of()).status()).isEqualTo(403);
        assertThat(pages.get(pathOf(problem)).body())
                .contains("Shrinking a find")
                .doesNotContain("40404");
        assertThat(pages.follow(pages.post(stop, Map.of())).body()).contains("Stopped after 0 of 1 program", "40404");
        assertThat(pages.follow(pages.post(pathOf(problem) + "/tests", Map.of("program", program)))
                        .body())
                .contains("Added the test secret/found");
    }

    @Test
    void theEditorTurnsItOnForSolversWithASize() {
        Account author = account(Role.AUTHOR);
        Problem problem = problems.hidden(TestProblems.files(), author);
        signIn(author);
        page.navigate("/authoring/problems/" + problem.slug() + "/edit?tab=JUDGING");
        assertThat(page.locator("#counterexampleBytes")).isHidden();
        page.check("#counterexamples");
        page.fill("#counterexampleBytes", "64");
        screenshots("counterexample-setting");
        page.waitForResponse(
                response -> response.request().method().equals("POST"), () -> page.click(".draft-bar button"));
        page.navigate("/authoring/problems/" + problem.slug() + "/edit?tab=PUBLISH");
        page.check("#override");
        page.click("#publish");
        assertThat(page.locator("#published")).isVisible();
        assertThat(versions.draftOf(stored.get(problem.id())).materials().counterexampleBytes())
                .isEqualTo(64);
    }

    private static String pathOf(Problem problem) {
        return "/authoring/problems/" + problem.slug() + "/weak-tests";
    }
}
