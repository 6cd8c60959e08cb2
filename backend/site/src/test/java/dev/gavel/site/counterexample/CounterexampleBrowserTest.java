package dev.gavel.site.counterexample;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.TestContests;
import dev.gavel.site.platform.web.BrowserTest;
import dev.gavel.site.problem.Problem;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class CounterexampleBrowserTest extends BrowserTest {
    private static final String WRONG = TestSearches.inC("a > 50 ? a - b : a + b");

    @Autowired
    TestProblems problems;

    @Autowired
    TestContests contests;

    @Autowired
    TestSearches searches;

    @Autowired
    StoredSearches stored;

    @Autowired
    Contests storedContests;

    @Test
    void fromAWrongAnswerToItsSmallInputToAFix() {
        Problem problem = problems.publish(TestSearches.files());
        signIn(account(Role.USER));
        page.navigate("/problems/" + problem.slug());
        page.selectOption("#editor-language", "c");
        type(WRONG);
        page.click("#editor-submit");
        assertThat(headline()).hasText("Wrong answer");
        assertThat(page.locator("[data-action=start]")).isVisible();
        screenshots("counterexample-offer-editor");
        type("// half a thought");

        page.click(".result-more");
        screenshots("counterexample-offer");
        String submission = page.getAttribute("#counterexample", "data-submission");
        Page otherTab = anotherTab();
        page.dblclick("[data-action=start]");
        otherTab.click("[data-action=start]");
        assertThat(otherTab.locator(".counterexample [data-state=found]")).isVisible();
        otherTab.close();
        page.reload();
        assertThat(page.locator(".counterexample [data-state=found]")).isVisible();
        assertThat(db.sql("select id from input_search where problem_id = ?")
                        .param(problem.id())
                        .query()
                        .singleColumn())
                .hasSize(1);
        String input = page.textContent(".counterexample-input samp");
        long[] numbers =
                Stream.of(input.strip().split(" ")).mapToLong(Long::parseLong).toArray();
        assertThat(page.locator(".counterexample-input samp")).not().hasText("31337 11111");
        assertThat(page.locator(".counterexample .difference-good")).hasText(String.valueOf(numbers[0] + numbers[1]));
        assertThat(page.locator(".counterexample .difference-bad")).hasText(String.valueOf(numbers[0] - numbers[1]));
        assertThat(page.locator(".counterexample .difference h3")).hasText(new String[] {"Expected", "Output"});
        assertThat(page.locator(".counterexample-unchecked")).isVisible();
        screenshots("counterexample-found");

        page.click("[data-action=run]");
        assertThat(page.locator("#editor-input")).hasValue(input);
        page.click("#editor-run");
        Locator outputs = page.locator("#editor-result .result-details pre");
        String right = String.valueOf(numbers[0] + numbers[1]);
        assertThat(outputs).hasText(new String[] {right, String.valueOf(numbers[0] - numbers[1])});
        assertThat(page.locator("#editor-result")).containsText("differs from the expected one");
        assertThat(page.locator("#editor-counterexample .difference-good")).isVisible();
        screenshots("counterexample-run");
        page.click("#editor-swap");
        assertThat(page.locator("#editor-code")).containsText("half a thought");
        page.click("#editor-swap");

        type(TestSearches.inC("a + b"));
        page.fill("#editor-input", "");
        page.click("[data-action=run]");
        assertThat(page.locator("#editor-input")).hasValue(input);
        assertThat(page.locator("#editor-code")).not().containsText("a > 50");
        page.click("#editor-run");
        assertThat(outputs).hasText(new String[] {right, right});
        assertThat(page.locator("#editor-result")).containsText("now the same as the expected one");
        assertThat(page.locator("#editor-counterexample h2"))
                .hasText("Submission " + submission + " fails on this input");
        screenshots("counterexample-fixed");
        page.fill("#editor-input", "-3 -4");
        page.click("#editor-run");
        assertThat(outputs).hasText(new String[] {"-7"});
        page.click("#editor-submit");
        assertThat(headline()).hasText("Accepted");
        assertThat(page.locator("#editor-counterexample")).isEmpty();
    }

    @Test
    void thePanelFollowsASearchAndSaysWhyItGivesNothing() {
        Problem problem = problems.publish(TestSearches.files());
        Account ann = account(Role.USER);
        long first = contests.send(ann, problem, null, Instant.now(), Verdict.WA);
        long second = contests.send(ann, problem, null, Instant.now(), Verdict.RTE);
        StoredSearch search = searches.waiting(first, SearchPurpose.SOLVER);
        signIn(ann);
        page.navigate("/submissions/" + second);
        page.click("[data-action=start]");
        assertThat(page.locator(".counterexample .alert")).containsText("stop it on the page of submission " + first);
        screenshots("counterexample-refused");

        page.navigate("/submissions/" + first);
        Locator panel = page.locator(".counterexample");
        assertThat(panel).containsText("Waiting for a free judge");
        SearchedProgram program = stored.programsOf(search).getFirst();
        stored.advance(search, StoredSearch.State.RUNNING);
        stored.store(search, new SearchedProgram(program.id(), program.program(), null, 1234, 40, null, List.of()));
        assertThat(panel).containsText("1,234 inputs tried");
        screenshots("counterexample-running");
        stored.store(
                search,
                new SearchedProgram(
                        program.id(),
                        program.program(),
                        SearchedProgram.Outcome.NOTHING_FOUND,
                        3000,
                        100,
                        null,
                        List.of()));
        stored.advance(search, StoredSearch.State.DONE);
        assertThat(panel).containsText("No small failing input was found");
        screenshots("counterexample-nothing");

        searches.waiting(first, SearchPurpose.SOLVER);
        page.reload();
        page.click("[data-action=stop]");
        assertThat(panel).containsText("The search was stopped");
        assertThat(page.locator("[data-action=start]")).hasText("Search again");
    }

    @Test
    void onlyHomeworkOffersToAllowIt() {
        Account owner = account(Role.AUTHOR);
        Contest contest = contests.icpc(owner, Duration.ofHours(-1), 0);
        signIn(owner);
        page.navigate(contest.path() + "/settings");
        assertThat(page.locator("[name=counterexamples]")).isHidden();
        page.check("[name=format][value=HOMEWORK]");
        page.fill("#due", page.inputValue("#end"));
        page.check("[name=counterexamples]");
        screenshots("counterexample-homework");
        page.waitForResponse(
                response -> response.request().method().equals("POST"), () -> page.press("#title", "Enter"));
        assertThat(storedContests.get(contest.id()).allowsCounterexamples()).isTrue();
    }

    private Locator headline() {
        return page.locator("#editor-result [data-headline]");
    }

    private void type(String source) {
        page.click("#editor-code");
        page.keyboard().press("ControlOrMeta+A");
        page.keyboard().insertText(source);
    }
}
