package dev.gavel.grading;

import static dev.gavel.grading.result.Verdict.AC;
import static dev.gavel.grading.result.Verdict.JE;
import static dev.gavel.grading.result.Verdict.WA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.blob.Bundle;
import dev.gavel.grading.plan.Aggregation.PointsRule;
import dev.gavel.grading.plan.Checker;
import dev.gavel.grading.plan.GroupRules;
import dev.gavel.grading.plan.JurySolution;
import dev.gavel.grading.plan.Promise;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestGroup;
import dev.gavel.grading.plan.TestMode;
import dev.gavel.grading.plan.TestNode;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.plan.TimeRule;
import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.TestResult;
import dev.gavel.language.Source;
import dev.gavel.verify.SolutionExaminer;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Named files, passes, outputs, testlib's convention and points. */
@Tag("integration")
class ProblemKindsTest {
    private final TestGrader grader = TestGrader.local();
    private final Source echo = grader.python("print(input())");

    @Test
    void aProgramMayUseNamedFilesArgumentsAndIncludedFiles() {
        TestCase plain = grader.test("secret/1", "a", "a b c d");
        var test = new TestCase(
                plain.name(), false, plain.input(), plain.answer(), List.of(), null, List.of("b"), files("extra", "c"));
        Bundle included = files("lib.py", "last = open('data.txt').read()").overlaidWith(files("data.txt", "d"));
        var plan = new TestPlan(
                TestGrader.LIMITS,
                new Checker.Tokens(),
                TestPlan.Scoring.PASS_FAIL,
                grader.plan(test).root(),
                Map.of("python", included),
                null,
                TestMode.files("in.txt", "out.txt"));
        String words = "import sys, lib\nprint(open('in.txt').read(), sys.argv[1], open('extra').read(), lib.last";

        assertThat(grader.judge(plan, new Source("python", files("mine.py", words + ", file=open('out.txt', 'w'))")))
                        .verdict())
                .isEqualTo(AC);
        TestResult printed =
                grader.judge(plan, grader.python(words + ")")).tests().getFirst();
        assertThat(printed.verdict()).isEqualTo(WA);
        assertThat(printed.explanation()).contains("did not write the file out.txt");
    }

    @Test
    void eachPassStartsAfreshButTheValidatorRemembers() {
        Source validator = grader.python("""
                import os, sys
                feedback, said = sys.argv[3], input()
                with open(feedback + 'heard', 'a') as log: log.write(said)
                heard = open(feedback + 'heard').read()
                if len(heard) < 3:
                    open(feedback + 'nextpass.in', 'w').write(str(int(said) + 1))
                    sys.exit(42)
                sys.exit(42 if heard == open(sys.argv[2]).read() else 43)""");
        TestPlan plan = grader.plan(
                TestGrader.LIMITS, new Checker.Custom(List.of(validator), false), grader.test("secret/1", "1", "123"));
        Source hoarder = grader.python(
                "import os\nif os.path.exists('kept'): print(9)\nelse: open('kept', 'w'); print(input())");

        assertThat(grader.judge(plan.withMode(TestMode.multiPass(3)), hoarder).verdict())
                .isEqualTo(AC);
        assertThat(grader.judge(plan.withMode(TestMode.multiPass(3)), grader.python("print(1)"))
                        .verdict())
                .isEqualTo(WA);
        assertThat(grader.judge(plan.withMode(TestMode.multiPass(2)), echo).judgeMessage())
                .contains("more than the 2 passes");
    }

    @Test
    void aTestlibCheckerAnswersWithItsExitCode() {
        Source checker = grader.python("""
                import sys
                given, output, answer = (open(path).read().strip() for path in sys.argv[1:])
                print('points 25', file=sys.stderr)
                sys.exit(int(output) if answer == 'answer' else 3)""");
        TestGroup root = points(
                "",
                100,
                PointsRule.SUM,
                Stream.of("0", "1", "2", "7", "3")
                        .map(code -> grader.test(code, code, "answer"))
                        .toArray(TestNode[]::new));

        Judgement judgement = grader.judge(scored(new Checker.Testlib(checker, null, true, false), root), echo);

        assertThat(judgement.tests()).map(TestResult::verdict).containsExactly(AC, WA, WA, AC, JE);
        assertThat(judgement.tests())
                .map(test -> String.valueOf(test.score()))
                .containsExactly("20", "0", "0", "5", "0");
    }

    @Test
    void anOldTestlibThatLacksAHeaderStillBuilds() {
        Bundle old = files("testlib.h", "uint64_t ok;")
                .overlaidWith(files("check.c", "#include \"testlib.h\"\nint main() { return ok; }"));
        TestPlan plan = grader.plan(
                TestGrader.LIMITS, new Checker.Testlib(new Source("c", old), null), grader.test("1", "a", "b"));

        assertThat(grader.judge(plan, echo).verdict()).isEqualTo(AC);
    }

    @Test
    void aJuryProgramThatCountsOnOneHeaderToIncludeAnotherStillBuilds() {
        Bundle old = files("check.cpp", "#include <cstdio>\nint main() { return std::array<int, 1>{0}[0]; }");
        TestPlan plan = grader.plan(
                TestGrader.LIMITS, new Checker.Testlib(new Source("cpp", old), null), grader.test("1", "a", "b"));

        assertThat(grader.judge(plan, echo).verdict()).isEqualTo(AC);
    }

    @Test
    void aTestlibInteractorHandsOnToTheNextPassAndThenToTheChecker() {
        Source interactor = grader.python(
                "import sys\nprint(open(sys.argv[1]).read(), flush=True)\nopen(sys.argv[2], 'w').write(input() + '!')");
        Source checker =
                grader.python("import sys\nsys.exit(open(sys.argv[2]).read().strip() != open(sys.argv[3]).read())");
        TestCase[] tests = {grader.test("1", "a", "a!!"), grader.test("2", "a", "a!")};

        for (boolean firstPassOnly : List.of(false, true)) {
            TestPlan plan = scored(
                    new Checker.Testlib(checker, interactor, false, firstPassOnly),
                    points("", 2, PointsRule.SUM, tests));
            assertThat(grader.judge(plan.withMode(TestMode.multiPass(2)), echo).tests())
                    .map(test -> test.verdict() == AC)
                    .containsExactly(!firstPassOnly, firstPassOnly);
        }
    }

    @Test
    void aGroupRunsOnlyIfThoseItNeedsPassInFull() {
        TestGroup half = points(
                "secret/a",
                10,
                PointsRule.SUM,
                grader.test("secret/a/1", "1", "1"),
                grader.test("secret/a/2", "1", "2"));
        TestGroup whole = points("secret/b", 20, PointsRule.PASS_FAIL, grader.test("secret/b/1", "1", "1"));
        TestPlan plan = scored(
                new Checker.Tokens(),
                points(
                        "",
                        100,
                        PointsRule.SUM,
                        half,
                        whole,
                        needing("secret/c", 30, "secret/a"),
                        needing("secret/d", 25, "secret/b"),
                        needing("secret/e", 15, "secret/c")));

        Judgement judgement = grader.judge(plan, echo);

        assertThat(judgement.groups())
                .map(group -> group.verdict() + " " + group.score())
                .containsExactly("AC 5", "AC 20", "WA 0", "AC 25", "WA 0");
        assertThat(judgement.tests()).map(TestResult::name).doesNotContain("secret/c/1", "secret/e/1");
        assertThat(judgement.score()).isEqualByComparingTo("50");
    }

    @Test
    void aValidatorMayGivePointsOrAShareOfThem() {
        Source validator = grader.python(
                "import sys\nname, value = input().split()\nopen(sys.argv[3] + name, 'w').write(value)\nsys.exit(42)");
        var checker = new Checker.Custom(List.of(validator), false);
        TestCase share = grader.test("1", "score_multiplier.txt 0.5", "");

        assertThat(grader.judge(
                                scored(
                                        checker,
                                        points("", 10, PointsRule.SUM, share, grader.test("2", "score.txt 4", ""))),
                                echo)
                        .score())
                .isEqualByComparingTo("6.5");
        assertThat(grader.judge(
                                scored(checker, points("", 10, PointsRule.MIN, grader.test("2", "score.txt 11", ""))),
                                echo)
                        .judgeMessage())
                .contains("worth 10");
        assertThat(grader.judge(scored(checker, points("", 10, PointsRule.PASS_FAIL, share)), echo)
                        .judgeMessage())
                .contains("all or nothing");
    }

    @Test
    void termsLookAtTestsThatJudgingSkipped() {
        TestPlan plan = grader.plan(grader.test("secret/1", "1", "2"), grader.test("secret/2", "3", "3"));
        var kept = new Promise.Term("secret/2", Set.of(AC), Set.of(AC));
        var broken = new Promise.Term("secret/{2,3}", Set.of(), Set.of(WA));

        assertThat(Stream.of(kept, broken)
                        .map(term -> new JurySolution("a", echo, new Promise.Terms(List.of(term))))
                        .map(solution -> grader.inSlot(slot -> new SolutionExaminer(grader.toolchains())
                                        .examine(slot, plan, TimeRule.NEWER, solution))
                                .orElseThrow()
                                .kept()))
                .containsExactly(true, false);
    }

    private Bundle files(String name, String text) {
        return Bundle.of(name, grader.store().put(text));
    }

    private TestGroup needing(String name, int worth, String other) {
        return new TestGroup(
                name,
                GroupRules.points(new BigDecimal(worth), PointsRule.PASS_FAIL, List.of(other)),
                List.of(grader.test(name + "/1", "1", "1")));
    }

    private static TestGroup points(String name, int worth, PointsRule rule, TestNode... children) {
        return new TestGroup(name, GroupRules.points(new BigDecimal(worth), rule, List.of()), List.of(children));
    }

    private static TestPlan scored(Checker checker, TestGroup root) {
        return new TestPlan(TestGrader.LIMITS, checker, TestPlan.Scoring.MAXIMIZE, root, Map.of());
    }
}
