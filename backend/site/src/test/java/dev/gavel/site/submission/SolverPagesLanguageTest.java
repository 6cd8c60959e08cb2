package dev.gavel.site.submission;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import dev.gavel.explanation.Reason;
import dev.gavel.grading.result.Judgement;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.authoring.TestProblems;
import dev.gavel.site.platform.translation.PseudoLanguage;
import dev.gavel.site.platform.web.BrowserTest;
import dev.gavel.site.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;

class SolverPagesLanguageTest extends BrowserTest {
    private static final String SUM = "print(sum(map(int, input().split())))";

    @Autowired
    TestProblems problems;

    @Autowired
    Submissions submissions;

    @Autowired
    Judgings judgings;

    @Autowired
    LanguageMenu languages;

    private final List<String> ownTexts =
            new ArrayList<>(List.of("sample/1", "main.py", "small", "tall", "CET", "CEST"));
    private final List<String> escaped = new ArrayList<>();
    private Account ann;

    @BeforeEach
    void enrol() {
        ann = account(Role.USER);
        ownTexts.add(ann.username());
        languages.all().forEach(entry -> ownTexts.add(entry.language().name()));
    }

    @Test
    void noTextEscapesOnTheWayFromAProblemThroughEachVerdictToAProfile() {
        Map<String, String> files = TestProblems.files();
        files.put("problem.yaml", "name: Addition\nkeywords: hard\nlimits: {memory: 64, output: 1}\n");
        files.put(".timelimit", "1\n");
        files.put("solution/solution.en.md", "Add them.\n");
        Problem problem = problems.publish(files);
        String address = "/problems/" + problem.slug();
        browseIn(PseudoLanguage.TAG);
        open(problem);
        page.click("#editor-submit");
        check("#editor-error:not([hidden])");
        visit(
                "/problems?q=" + problem.slug() + "-",
                "/problems?page=999",
                address + "/best",
                "/users/" + ann.username(),
                "/help",
                "/submissions?user=" + ann.username());

        signIn(ann);
        visit(
                address + "/editorial",
                "/submissions/0",
                "/problems/none",
                "/users/none",
                "/problems?q=" + "1".repeat(201));
        open(problem);
        page.click("#editor-submit");
        check("#editor-error:not([hidden])");
        send("#editor-run", SUM, "AC");
        send("#editor-run", "import sys; sys.stderr.write('1')", "WA");
        Map.of(
                        "print(4)", "WA",
                        "while True: pass", "TLE",
                        "x = bytearray(1 << 28)", "MLE",
                        "print('1' * (2 << 20))", "OLE",
                        "print(3); exit(input() != '1 2')", "RTE",
                        "def", "CE")
                .forEach((source, verdict) -> send("#editor-submit", source, verdict));
        page.check("#editor-own-input");
        send("#editor-run", "pass", "AC");
        send("#editor-submit", SUM, "AC");
        page.click(".result-more");
        check(".source");

        visit(
                address,
                address + "/editorial",
                address + "/best",
                "/submissions?problem=" + problem.slug(),
                "/users/" + ann.username(),
                "/leaderboard?page=999",
                "/leaderboard/ratings?page=999");
        for (String shared : List.of("/problems", "/leaderboard?period=week", "/leaderboard/ratings")) {
            page.navigate(shared);
            page.evaluate("document.querySelectorAll('.problem-name, .user-link').forEach(it => it.remove())");
            check("main");
        }
        assertThat(escaped).isEmpty();
    }

    @Test
    void noTextEscapesInAnyKindOfProblem() throws IOException {
        browseIn(PseudoLanguage.TAG);
        signIn(ann);
        open(problems.publish(TestProblems.subtasks()));
        send("#editor-submit", "print(min(30, sum(map(int, input().split()))))", "AC");

        ownTexts.addAll(List.of("Gavel examples", "The Gavel developers", "cc0"));
        open(example("change"));
        String right = Files.readString(TestProblems.EXAMPLES.resolve("change/submissions/accepted/change.py"));
        send("#editor-run", right.replace("Price", "PRICE"), "PE");
        send("#editor-run", "pass", "WA");

        open(example("lighthouse"));
        send("#editor-run", "exit(3)", null);

        ownTexts.addAll(List.of("parsing", "showing", "errors"));
        open(example("durations"));
        send("#editor-run", "exit(3)", null);

        Map<String, String> files = TestProblems.files();
        files.put("problem.yaml", "name: Addition\ntype: [scoring, submit-answer]\n");
        files.put("data/secret/2.in", "2 2\n");
        files.put("data/secret/2.ans", "4\n");
        ownTexts.addAll(List.of(".out", ".in"));
        open(problems.publish(files));
        handIn("9.out");
        check("#editor-error:not([hidden])");
        handIn("2.out");
        page.click(".result-head[data-verdict] .result-more");
        check(".source");
        assertThat(escaped).isEmpty();
    }

    @Test
    void twoReadersOfOneLiveResultEachGetTheirOwnLanguage() {
        var program = new SubmittedProgram("python", List.of(new SubmittedProgram.File("main.py", new byte[1])));
        var pending = submissions.add(
                ann.id(),
                problems.publish(TestProblems.files()),
                program,
                Instant.now(),
                ContestSubmissionPolicy.Placement.PRACTICE);
        String address = "/submissions/" + pending.id();
        browseIn("zh-CN");
        Page chinese = page;
        chinese.navigate(address);
        browseIn("ru");
        signIn(ann);
        page.navigate(address);

        judgings.finish(pending.judgingId(), Judgement.compileError(Reason.SOURCE_LIMIT.with(1537, 1024)));

        assertThat(chinese.locator("[data-headline]")).hasText("编译错误");
        assertThat(page.locator("[data-headline]")).hasText("Ошибка компиляции");
        assertThat(page.locator(".result-text pre"))
                .hasText("Размер исходного кода — 1,6 КиБ, а лимит в этой задаче — 1 КиБ.");
        assertThat(api(ann).header("Accept-Language", "ru")
                        .get("/api/v1" + address)
                        .json()
                        .get("compilerMessages")
                        .asString())
                .isEqualTo("The source code is 1.6 KiB, and this problem allows 1 KiB.");
    }

    @ParameterizedTest
    @CsvSource({"ru, Сложение", "zh-CN, 两数之和", "es, Suma"})
    void pagesFitAPhone(String language, String title) {
        Map<String, String> files = TestProblems.subtasks();
        files.put(
                "problem.yaml",
                "name: {en: Parts, ru: Сложение, zh: 两数之和, es: Suma}\ntype: scoring\nkeywords: medium\n");
        files.put("problem_statement/problem.ru.md", "Выведите $a + b$.\n");
        files.put("problem_statement/problem.zh.md", "输出 $a + b$。\n");
        files.put("problem_statement/problem.es.md", "Imprime $a + b$.\n");
        Problem problem = problems.publish(files);
        browseIn(language);
        signIn(ann);
        open(problem);
        assertThat(page.locator("h1")).hasText(title);
        send("#editor-submit", SUM, "AC");
        send("#editor-submit", "a = sum(map(int, input().split())); print(30 if a < 50 else [1] * (1 << 32))", "AC");
        assertFits(language + "-problem");
        page.click(".result-more");
        assertThat(page.locator(".page-head")).containsText(title);
        assertFits(language + "-submission");

        Map.of(
                        "problems",
                        "/problems",
                        "submissions",
                        "/submissions?problem=" + title.toUpperCase(Locale.ROOT),
                        "best",
                        "/problems/" + problem.slug() + "/best",
                        "profile",
                        "/users/" + ann.username(),
                        "leaderboard",
                        "/leaderboard",
                        "help",
                        "/help")
                .forEach((name, address) -> {
                    page.navigate(address);
                    if (name.matches("submissions|best|profile"))
                        assertThat(page.locator("main")).containsText(title);
                    assertFits(language + "-" + name);
                });
    }

    private void assertFits(String name) {
        // After a click, the text is there before the styles are.
        page.waitForLoadState();
        screenshots(name);
        page.setViewportSize(360, 800);
        assertThat(page.evaluate("""
                () => [document.documentElement, ...document.querySelectorAll('.help-version, .editor-bar, .source-head, .table-responsive,  .result-row')]
                    .filter(it => it.scrollWidth > it.clientWidth + 1).map(it => it.className || it.tagName).join()""")).as("what overflows on " + name).isEqualTo("");
    }

    private Problem example(String name) {
        return problems.publish(TestProblems.EXAMPLES.resolve(name));
    }

    private void open(Problem problem) {
        ownTexts.add(problem.title());

        page.navigate("/problems/" + problem.slug());
        ownTexts.addAll(page.locator(".problem-attachments a").allTextContents());
        check("#editor");
    }

    /** @param verdict null for any */
    private void send(String button, String source, String verdict) {
        if (page.locator("#editor-language [value=python]").count() > 0)
            page.selectOption("#editor-language", "python");
        page.evaluate(
                "source => { ace.edit('editor-code').setValue(source); document.querySelector('#editor-result').replaceChildren(); }",
                source);
        page.click(button);
        check(".result-head[data-verdict]");
        if (verdict != null)
            assertThat(page.getAttribute(".result-head", "data-verdict"))
                    .as(source)
                    .isEqualTo(verdict);
    }

    private void handIn(String name) {
        page.setInputFiles("#editor-upload", new FilePayload(name, "text/plain", "4\n".getBytes(UTF_8)));
        assertThat(page.locator("#editor-files")).hasText(name);
        page.click("#editor-submit");
    }

    private void visit(String... addresses) {
        for (String address : addresses) {
            page.navigate(address);
            check("main");
        }
    }

    private void check(String awaited) {
        page.waitForSelector(awaited);
        // A script's report and the names of tests are the author's words.
        List<String> own = new ArrayList<>(ownTexts);
        own.addAll(page.locator(".result-report > *, .result-label small").allInnerTexts());
        own.removeIf(String::isEmpty);
        PseudoLanguage.escaped(page.content(), own.toArray(String[]::new))
                .forEach(text -> escaped.add(page.url() + ": " + text));
    }
}
