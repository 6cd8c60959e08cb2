package dev.gavel.site.problemlist;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.platform.web.BrowserTest;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.problem.Problem;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class ProblemListBrowserTest extends BrowserTest {
    @Autowired
    TestLists made;

    @Test
    void anAuthorPastesFindsMovesAndSavesByKeyboard() {
        Account coach = account(Role.AUTHOR);
        made.group(coach, "Year 9");
        String rare = unique("Zebra");
        Problem one = made.published("Two Sums"), two = made.published("Ladders"), three = made.published(rare);
        signIn(coach);
        page.navigate("/lists/new");
        page.fill("#title", "First steps");
        page.getByLabel("The members of some groups").check();
        page.getByLabel("Year 9").check();
        page.fill("#outline", "\n# Warm-up\n%s\nnowhere\n%s".formatted(url("/problems/" + one.slug()), two.slug()));
        assertThat(page.locator(".outline-mistakes")).hasText("Line 4: There is no problem “nowhere”.");
        page.press("#outline", "Control+Enter");
        assertThat(page.locator("#outline-note")).containsText("Line 4");
        page.waitForFunction("() => outline.value.slice(outline.selectionStart, outline.selectionEnd) === 'nowhere'");
        screenshots("list-editor-mistake");
        page.keyboard().type("> Read carefully.");

        page.fill("#search", rare);
        assertThat(page.locator("#suggestions button")).hasCount(1);
        page.press("#search", "Enter");
        page.press("#search", "Enter");
        assertThat(page.locator("#preview li")).hasText(new String[] {"Two Sums", rare, "Ladders"});
        page.press("#outline", "Alt+ArrowDown");
        assertThat(page.locator("#preview li")).hasText(new String[] {"Two Sums", "Ladders", rare});
        for (int i = 0; i < 3; i++) page.click("[data-move=up]");
        assertThat(page.locator("#preview li")).hasText(new String[] {rare, "Two Sums", "Ladders"});
        screenshots("list-editor");
        page.press("#outline", "Control+Enter");
        assertThat(page.locator(".list-problem a")).hasText(new String[] {rare, "Two Sums", "Ladders"});

        page.getByText("Edit", new Page.GetByTextOptions().setExact(true)).click();
        page.waitForSelector("#outline");
        Page other = anotherTab();
        other.fill("#outline", "# Warm-up\n" + three.slug());
        other.click("#save");
        other.waitForSelector(".list-items");
        page.fill("#title", "Second steps");
        page.press("#title", "Enter");
        assertThat(page.locator("#conflict")).containsText("Ladders");
        screenshots("list-conflict");
        page.click("[name=replace]");
        assertThat(page.locator("h1")).hasText("Second steps");
    }

    @Test
    void aSolverContinuesAndTheCoachFollowsACellToTheSubmissions() {
        Account coach = account(Role.AUTHOR);
        Account[] members = Stream.generate(() -> account(Role.USER)).limit(24).toArray(Account[]::new);
        List<Problem> problems = Stream.of(
                        "Two Sums",
                        "Ladders",
                        "The Longest Increasing Subsequence",
                        "Coins",
                        "Islands",
                        "Maze",
                        "Bridges")
                .map(made::published)
                .toList();
        for (int member = 0; member < 6; member++) {
            for (int problem = 0; problem <= 4 - member % 4; problem++) {
                made.submit(
                        members[member], problems.get(problem), (member + problem) % 4 == 3 ? Verdict.WA : Verdict.AC);
            }
        }
        String outline =
                "# Warm-up\n%s %s\n# Dynamic programming\n> Start from the smallest $n$.\n%s %s\n# Graphs\n%s %s %s"
                        .formatted(problems.stream().map(Problem::slug).toArray());
        var form = TestLists.form("Olympiad training", outline, made.group(coach, "Year 9", members));
        form.put("description", "Solve these **in order**. Each chapter builds on the one before.");
        Client coaching = signedIn(coach);
        String path = TestLists.createList(coaching, form);
        TestLists.createList(
                coaching, TestLists.form("A first evening", problems.getFirst().slug()));

        for (var language : Map.of("ru", "Решено 4 из 7", "zh", "已通过 4 / 7").entrySet()) {
            browseIn(language.getKey());
            signIn(members[0]);
            page.navigate("/lists");
            assertThat(page.locator("#groups .list-progress")).hasText(language.getValue());
            screenshots("lists-" + language.getKey());
            page.click("#groups h3 a");
            assertThat(page.locator(".list-note .katex")).isVisible();
            screenshots("list-" + language.getKey());
        }
        page.click("#continue");
        assertThat(page.locator("h1")).hasText("Coins");

        page = anotherBrowser(coach);
        page.navigate(path);
        page.getByText("Group progress").click();
        page.selectOption("[name=sort]", "solved");
        page.waitForURL("**sort=solved");
        screenshots("list-grid");
        page.setViewportSize(390, 600);
        page.locator(".grid-scroller").evaluate("it => it.scrollTo(999, 999)");
        var frame = page.locator(".grid-scroller").boundingBox();
        Assertions.assertThat(page.locator("thead .member").boundingBox())
                .extracting(box -> box.x, box -> box.y)
                .containsExactly(frame.x, frame.y);
        page.locator("td a.tried").first().click();
        assertThat(page.locator("[data-verdict]")).hasAttribute("data-verdict", "WA");
    }
}
