package dev.gavel.verify;

import static dev.gavel.grading.result.Verdict.AC;
import static dev.gavel.grading.result.Verdict.RTE;
import static dev.gavel.grading.result.Verdict.TLE;
import static dev.gavel.grading.result.Verdict.WA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.gavel.blob.BlobStore;
import dev.gavel.grading.plan.Checker;
import dev.gavel.grading.plan.GroupRules;
import dev.gavel.grading.plan.InputValidator;
import dev.gavel.grading.plan.JurySolution;
import dev.gavel.grading.plan.ProblemLimits;
import dev.gavel.grading.plan.Promise;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestGroup;
import dev.gavel.grading.plan.TestNode;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.plan.TimeRule;
import dev.gavel.grading.score.Scorecard;
import dev.gavel.language.Languages;
import dev.gavel.language.Source;
import dev.gavel.language.Toolchains;
import dev.gavel.packaging.ProblemPackage;
import dev.gavel.packaging.imports.Packages;
import dev.gavel.sandbox.SandboxException;
import dev.gavel.sandbox.Slot;
import dev.gavel.sandbox.TestSandboxes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("integration")
class VerifierTest {
    private static final Toolchains TOOLCHAINS = new Toolchains(TestSandboxes.local(), Languages.builtIn());
    private static final BlobStore STORE = TOOLCHAINS.sandboxes().cache();
    private static final Checker TOKENS = new Checker.Tokens();
    private static final JurySolution ECHO = solution("accepted", "printf(\"%d\", n);");

    private final List<VerificationReport> progress = new ArrayList<>();
    private final List<Double> shares = new ArrayList<>();

    @Test
    void theShareThatIsDoneGrowsWithEachTestWhetherItIsJudgedOrTimed() {
        JurySolution wrong = solution("wrong_answer", "printf(\"0\");");
        verify(echo(1, 2), ECHO, wrong);
        assertThat(shares.stream().distinct()).containsExactly(0.0, 0.25, 0.5, 0.75, 1.0);

        shares.clear();
        verifier(new ProblemToVerify(echo(1, 2), List.of(ECHO, wrong), List.of(), TimeRule.NEWER))
                .verifyUnderDerivedLimit();
        assertThat(shares.stream().distinct()).containsExactly(0.0, 1 / 6.0, 2 / 6.0, 3 / 6.0, 4 / 6.0, 5 / 6.0, 1.0);
    }

    @Test
    void theGridHasTheTestsThatJudgingSkipsAndMarksWhatWasNotPromised() {
        VerificationReport report = verify(
                echo(1, 2, 3, 4), ECHO, solution("wrong_answer", "printf(\"%d\", n == 2 ? 0 : n); return n == 4;"));

        SolutionRow wrong = report.rows().getLast();
        assertThat(wrong.cells()).extracting(SolutionRow.Cell::verdict).containsExactly(AC, WA, AC, RTE);
        assertThat(wrong.cells()).extracting(SolutionRow.Cell::allowed).containsExactly(true, true, true, false);
        assertThat(wrong.cells().get(1).message()).contains("expected \"2\" but found \"0\"");
        assertThat(wrong.notes()).singleElement().asString().contains("secret/4 also gives RTE");
        assertThat(report.passes()).isTrue();
        assertThat(report.warnings()).isEmpty();
        assertThat(progress)
                .anyMatch(soFar -> soFar.rows().getFirst().cells().size() == 2
                        && soFar.rows().getLast().state() == SolutionRow.State.WAITING);
        assertThat(VerificationReport.fromJson(report.toJson())).isEqualTo(report);
    }

    @Test
    void aDomjudgePackageKeepsThePointsOfTheGroupsThatPass(@TempDir Path folder) throws IOException {
        Map<String, String> files = new HashMap<>(Map.of(
                "problem.yaml", "name: Echo\ntype: scoring",
                ".timelimit", "5",
                "data/secret/testdata.yaml", "on_reject: continue",
                "data/secret/a/testdata.yaml", "accept_score: 30",
                "data/secret/b/testdata.yaml", "accept_score: 70"));
        for (String test : List.of("sample/0", "secret/a/1", "secret/a/2", "secret/b/3", "secret/b/4")) {
            for (String side : List.of(".in", ".ans")) files.put("data/" + test + side, test.replaceAll("\\D", ""));
        }
        String source = """
                // @EXPECTED_RESULTS@: %s
                // @EXPECTED_SCORE@: %d
                #include <stdio.h>
                int main() { int n; scanf("%%d", &n); printf("%%d", %s); }
                """;
        files.put("submissions/partial/1.c", source.formatted("CORRECT", 100, "n"));
        files.put("submissions/partial/2.c", source.formatted("WRONG-ANSWER", 70, "n == 2 ? 9 : n"));
        files.put("submissions/partial/3.c", source.formatted("WRONG-ANSWER", 0, "0"));
        files.put("submissions/partial/4.c", source.formatted("TIMELIMIT", 30, "n == 4 ? 9 : n"));
        for (var file : files.entrySet()) {
            FileUtils.write(folder.resolve(file.getKey()).toFile(), file.getValue(), StandardCharsets.UTF_8);
        }
        ProblemPackage problem = Packages.read(folder, STORE, TOOLCHAINS.languages());

        assertThat(verify(problem.plan(), problem.solutions().toArray(JurySolution[]::new))
                        .rows())
                .extracting(row -> row.verdict() + " " + row.score() + " " + row.state())
                .containsExactly("AC 100 KEPT", "AC 70 KEPT", "WA 0 KEPT", "AC 30 BROKEN");

        FileUtils.deleteDirectory(folder.resolve("submissions").toFile());
        assertThat(Scorecard.maxScore(
                        Packages.read(folder, STORE, TOOLCHAINS.languages()).plan()))
                .as("by the format's own rules, each test earns the accept_score")
                .isEqualByComparingTo("201");
    }

    @Test
    void aSlowSolutionCostsFewTimeLimits() {
        VerificationReport report = verify(
                echo(1, 2, 3, 4, 5).withTimeLimit(Duration.ofMillis(50)),
                solution("time_limit_exceeded", "for (;;) {}"));

        assertThat(report.rows().getFirst().cells())
                .hasSize(SolutionExaminer.MAX_TIMEOUTS)
                .allMatch(cell -> cell.verdict() == TLE);
        assertThat(report.suggestion()).isNull();
        assertThat(report.warnings()).singleElement().asString().contains("No jury solution promises to be accepted");
    }

    @Test
    void aLimitThatIsTooTightFailsAndAWiderOneIsSuggested() {
        VerificationReport report = verify(
                echo(1).withTimeLimit(Duration.ofMillis(50)),
                solution("accepted", "while (clock() < CLOCKS_PER_SEC / 5) {} puts(\"1\");"));

        assertThat(report.passes()).isFalse();
        assertThat(report.suggestion().limit()).isEqualTo(Duration.ofSeconds(1));
        assertThat(report.suggestion().reason()).containsPattern("2 times the 0\\.2\\d* s of accepted/a.c");
    }

    @Test
    void everyValidatorReadsEveryInputWithItsArguments() {
        var kattis = new InputValidator(
                "small",
                c("if (n > atoi(argv[1])) { fprintf(stderr, \"%d is too big\", n); return 43; } return 42;"),
                false);
        var testlib = new InputValidator("positive", c("return n < 1;"), true);
        var absent = new InputValidator(
                "absent", new Source("viva", testlib.program().files()), false);
        List<List<String>> none = Collections.nCopies(4, List.of());
        VerificationReport report = verify(new ProblemToVerify(
                echo(0, 5, 6, 7),
                List.of(ECHO),
                List.of(
                        new ProblemToVerify.Validation(
                                kattis, List.of(List.of("5"), List.of("5"), List.of("5"), List.of("9"))),
                        new ProblemToVerify.Validation(testlib, none),
                        new ProblemToVerify.Validation(absent, none)),
                TimeRule.NEWER));

        assertThat(report.tests())
                .extracting(test -> test.validity().name())
                .containsExactly("INVALID", "VALID", "INVALID", "VALID");
        assertThat(report.faults()).hasSize(2);
        assertThat(report.faults().getFirst()).contains("small rejects test secret/3", "6 is too big");
        assertThat(report.warnings()).singleElement().asString().contains("absent was not run");
        assertThat(report.passes()).isFalse();
    }

    @Test
    void checktestdataValidatorsNeedNoLanguageAndTakeNoArguments() {
        List<List<String>> arguments = Collections.nCopies(2, List.of("--max", "9"));
        VerificationReport report = verify(new ProblemToVerify(
                echo(5, 6),
                List.of(),
                List.of(
                        new ProblemToVerify.Validation(checktestdata("small", "INT(1,5) NEWLINE"), arguments),
                        new ProblemToVerify.Validation(checktestdata("broken", "INT(1 5)"), arguments)),
                TimeRule.NEWER));

        assertThat(report.tests()).extracting(test -> test.validity().name()).containsExactly("VALID", "INVALID");
        assertThat(report.faults()).hasSize(2);
        assertThat(report.faults().getFirst()).contains("small rejects test secret/2", "6 is not between 1 and 5");
        assertThat(report.faults().getLast()).contains("broken does not build", "Line 1, column 7");
    }

    @Test
    void aChecktestdataValidatorStopsWithItsSlot() {
        try (Slot slot = TOOLCHAINS.sandboxes().lease();
                Slot shared = slot.share()) {
            AuthorTools tools = new AuthorTools(shared, TOOLCHAINS);
            CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS).execute(shared::cancel);
            assertThatExceptionOfType(SandboxException.class)
                    .isThrownBy(
                            () -> tools.validate(checktestdata("v", "WHILE(1==1) END"), test("1", "", ""), List.of()));
        }
    }

    @Test
    void programsThatDoNotBuildAreFaults() {
        var validation = new ProblemToVerify.Validation(new InputValidator("v", c("oops"), false), List.of(List.of()));
        VerificationReport report = verify(new ProblemToVerify(
                plan(new Checker.Custom(List.of(c("oops")), false), test("1", "1", "1")),
                List.of(),
                List.of(validation),
                TimeRule.NEWER));

        assertThat(report.faults()).hasSize(2).allMatch(fault -> fault.contains("does not build"));
    }

    @Test
    void aCheckerOrInteractorThatTakesAnythingIsFoundOut() {
        assertThat(warnings(new Checker.Custom(List.of(c("return 42;")), false)))
                .containsExactly(
                        "The checker accepts empty output on test secret/1.",
                        "The checker accepts junk output (a line of nonsense) on test secret/1.");
        assertThat(warnings(new Checker.Interactive(c("return 42;"), false)))
                .hasSize(2)
                .allMatch(warning -> warning.startsWith("The interactor accepts"));
        assertThat(warnings(new Checker.Testlib(c("return fgetc(fopen(argv[2], \"r\")) != EOF;"), null)))
                .containsExactly("The checker accepts empty output on test secret/1.");
        assertThat(warnings(new Checker.Custom(List.of(c("return n == 1 ? 42 : 1;")), false)))
                .hasSize(2)
                .allMatch(warning -> warning.contains("judge error"));
        assertThat(warnings(new Checker.Custom(List.of(c("return n == 1 ? 42 : 43;")), false)))
                .isEmpty();
    }

    @Test
    void anEmptyAnswerIsSuspectOnlyIfAllAre() {
        assertThat(verify(plan(TOKENS, test("1", "1", "\n"), test("2", "2", "2")), ECHO)
                        .warnings())
                .isEmpty();
        assertThat(verify(plan(TOKENS, test("1", "1", "\n")), ECHO).warnings())
                .containsExactly("The checker accepts empty output on test secret/1.");
    }

    @Test
    void duplicatesAreNamedUnlessSubtasksShareThem() {
        assertThat(TestWarnings.about(echo(1, 2, 1, 1), STORE))
                .containsExactly("Duplicate tests: secret/1, secret/3 and secret/4 have the same input.");

        TestGroup root = new TestGroup(
                "",
                GroupRules.DEFAULT,
                List.of(
                        new TestGroup("secret/a", GroupRules.DEFAULT, List.of(test("a/1", "1", "1"))),
                        new TestGroup(
                                "secret/b",
                                GroupRules.DEFAULT,
                                List.of(test("b/1", "1", "1"), test("b/2", "2", "2"), test("b/3", "2", "3")))));
        assertThat(TestWarnings.about(
                        new TestPlan(ProblemLimits.DEFAULT, TOKENS, TestPlan.Scoring.MAXIMIZE, root, Map.of()), STORE))
                .containsExactly(
                        "Duplicate tests: secret/b/2 and secret/b/3 have the same input, and their answer files differ.");
    }

    @Test
    void decimalsNeedATolerance() {
        assertThat(TestWarnings.about(plan(TOKENS, test("1", "1", "7\r\n-0.50\r\n")), STORE))
                .singleElement()
                .asString()
                .contains("secret/1", "-0.50", "no tolerance");
        assertThat(TestWarnings.about(plan(TOKENS, test("1", "1", "0.5", "float_tolerance", "1e-6")), STORE))
                .isEmpty();
        assertThat(TestWarnings.about(plan(TOKENS, test("1", "1", "Case 1. 10.0.0.1 v1.2 ...")), STORE))
                .isEmpty();
    }

    private List<String> warnings(Checker checker) {
        return verify(plan(checker, test("1", "1", "1"))).warnings().stream()
                .filter(warning -> !warning.contains("no jury solutions"))
                .toList();
    }

    private VerificationReport verify(TestPlan plan, JurySolution... solutions) {
        return verify(new ProblemToVerify(plan, List.of(solutions), List.of(), TimeRule.NEWER));
    }

    private VerificationReport verify(ProblemToVerify toVerify) {
        return verifier(toVerify).verify();
    }

    private Verifier verifier(ProblemToVerify toVerify) {
        SlotProvider slots = new SlotProvider() {
            @Override
            public <T> T inSlot(Function<Slot, T> work) {
                try (Slot slot = TOOLCHAINS.sandboxes().lease()) {
                    return work.apply(slot);
                }
            }

            @Override
            public void progressed(String step, double share, Supplier<VerificationReport> soFar) {
                shares.add(share);
                progress.add(soFar.get());
            }
        };
        return new Verifier(TOOLCHAINS, slots, ProblemToVerify.fromJson(toVerify.toJson()));
    }

    private static TestPlan echo(int... inputs) {
        List<TestNode> tests = new ArrayList<>();
        for (int input : inputs) tests.add(test(String.valueOf(tests.size() + 1), input + "\n", input + "\n"));
        return plan(TOKENS, tests.toArray(TestNode[]::new));
    }

    private static TestPlan plan(Checker checker, TestNode... tests) {
        return new TestPlan(
                ProblemLimits.DEFAULT,
                checker,
                TestPlan.Scoring.PASS_FAIL,
                new TestGroup("", GroupRules.DEFAULT, List.of(tests)),
                Map.of());
    }

    private static TestCase test(String name, String input, String answer, String... flags) {
        return new TestCase("secret/" + name, false, STORE.put(input), STORE.put(answer), List.of(flags));
    }

    private static InputValidator checktestdata(String name, String text) {
        return new InputValidator(name, InputValidator.checktestdata(STORE.put(text)), false);
    }

    private static JurySolution solution(String folder, String body) {
        return new JurySolution(folder + "/a.c", c(body), Promise.ofFolder(folder));
    }

    /** The body runs after a number has been read into {@code n}. */
    private static Source c(String body) {
        String text = """
                #include <stdio.h>
                #include <stdlib.h>
                #include <time.h>
                int main(int argc, char **argv) { int n = 0; scanf("%d", &n);
                """ + body + "}";
        return Source.of(TOOLCHAINS.languages().find("c").orElseThrow(), text, STORE);
    }
}
