package dev.gavel.packaging.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.blob.Blob;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.json.StoredJson;
import dev.gavel.grading.kind.AnswerKey;
import dev.gavel.grading.plan.Aggregation;
import dev.gavel.grading.plan.Checker;
import dev.gavel.grading.plan.GroupRules;
import dev.gavel.grading.plan.InputValidator;
import dev.gavel.grading.plan.JurySolution;
import dev.gavel.grading.plan.Promise;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestGroup;
import dev.gavel.grading.plan.TestMode;
import dev.gavel.grading.plan.TestNode;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.result.Verdict;
import dev.gavel.grading.score.Scorecard;
import dev.gavel.iospec.Spec;
import dev.gavel.language.Languages;
import dev.gavel.language.Source;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.packaging.Difficulty;
import dev.gavel.packaging.ProblemPackage;
import dev.gavel.packaging.TestPackage;
import dev.gavel.statement.StatementSource;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class PackageExportTest {
    private static final String NEWER =
            "problem_format_version: 2025-09\nname: Echo\nuuid: 5ca6ba5b-36d5-4eff-8aa7-d967cbc4375e\n";

    @TempDir
    Path scratch;

    private TestPackage testPackage;
    private Path zip;

    @BeforeEach
    void start() {
        testPackage = new TestPackage(scratch)
                .with("problem.yaml", NEWER)
                .test("sample/1")
                .with("submissions/accepted/a.py", "print(input())");
        zip = scratch.resolve("echo.zip");
    }

    @Test
    void checktestdataFilesAreValidatorsAndStayLooseFiles() throws IOException {
        ProblemPackage problem = testPackage
                .with("input_validators/validate.py", "exit(42)")
                .with("input_validators/validate.ctd", "INT(1,5)")
                .with("input_format_validators/range.ctd", "INT(1,9)")
                .with("input_validators/old.viva", "<x>;")
                .read();

        assertThat(problem.materials().inputValidators())
                .extracting(each -> each.name() + " " + each.program().language())
                .containsExactly("validate python", "range ctd", "validate.ctd ctd");
        assertThat(problem.warnings()).anyMatch(warning -> warning.contains("old.viva is not run"));
        assertThat(problem.warnings()).noneMatch(warning -> warning.contains(".ctd"));
        assertThat(survives(problem).materials().kept().files()).containsOnlyKeys("input_validators/old.viva");
        assertThat(exported("input_validators/validate.ctd")).isEqualTo("INT(1,5)");
        assertThat(exported("gavel.yaml")).isNull();
    }

    @Test
    void aChecktestdataFileCountsThoughGavelYamlDoesNotListIt() throws IOException {
        ProblemPackage problem = testPackage
                .with("input_validators/a.py", "exit(0)")
                .with("input_validators/b.ctd", "EOF")
                .with("gavel.yaml", "input_validators: [{name: b, path: input_validators/a.py, language: python}]")
                .read();

        assertThat(survives(problem).materials().inputValidators())
                .extracting(InputValidator::name)
                .containsExactly("b", "b.ctd");
    }

    @Test
    void aChecktestdataFileThatWasStoredAsKeptBecomesAValidator() {
        Blob script = Blob.of("EOF");
        var stored = (ObjectNode) StoredJson.MAPPER.valueToTree(AuthoringMaterials.NONE);
        stored.set("kept", StoredJson.MAPPER.valueToTree(Bundle.of("input_validators/v.ctd", script)));

        AuthoringMaterials read = StoredJson.MAPPER.treeToValue(stored, AuthoringMaterials.class);

        assertThat(read.inputValidators())
                .containsExactly(new InputValidator("v", InputValidator.checktestdata(script), false));
        assertThat(read.kept()).isEqualTo(Bundle.EMPTY);
    }

    @Test
    void whatTheFormatCanSayNeedsNoFileOfOurs() throws IOException {
        testPackage
                .with(
                        "problem.yaml",
                        NEWER
                                + "type: scoring\ncredits: A. Author\nsource: {name: Cup, url: 'https://example.com'}\nlicense: cc0\nkeywords: [no, easy]\n")
                .without("data/secret/1.in")
                .without("data/secret/1.ans")
                .test("secret/a/1")
                .test("secret/b/1")
                .test("secret/b/deeper/2")
                .with("data/secret/a/test_group.yaml", "max_score: 40\ninput_validator_args: [small]\n")
                .with(
                        "data/secret/b/test_group.yaml",
                        "max_score: 60\nscore_aggregation: sum\nrequire_pass: secret/a\n")
                .with(
                        "data/secret/b/1.yaml",
                        "args: ['a b', '007']\noutput_validator_args: [float_tolerance, 1e-6]\ndescription: The one\n")
                .with("data/secret/b/1.files/extra.txt", "extra")
                .with("data/sample/1.ans.statement", "shown")
                .with("input_validators/check.py", "exit(42)")
                .with("generators/gen.py", "print(1)")
                .with("generators/notes.txt", "kept")
                .with("include/cpp/grader.h", "")
                .with("submissions/wrong_answer/pair/a.c", "")
                .with("submissions/wrong_answer/pair/a.h", "");

        assertThat(survives(testPackage.read()).materials().kept().files()).containsOnlyKeys("generators/notes.txt");
        assertThat(exported("gavel.yaml")).isNull();
        assertThat(exported("problem.yaml")).contains("problem_format_version: \"2025-09\"", "- \"no\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"interactive", "multi-pass", "[interactive, multi-pass]", "[scoring, submit-answer]"})
    void eachTypeSurvives(String type) throws IOException {
        survives(testPackage
                .with("problem.yaml", NEWER + "type: " + type + "\nlimits: {validation_passes: 3}\n")
                .with("output_validator/v.py", "exit(42)")
                .with("data/sample/1.interaction", "<1\n<\n>2\n---\n<3\n")
                .test("sample/2")
                .read());
        assertThat(exported("gavel.yaml")).isNull();
    }

    @Test
    void legacyScoringSurvivesAndOtherJudgesGetTheNearest() throws IOException {
        survives(testPackage
                .with("problem.yaml", "name: Echo\ntype: scoring\n")
                .without("data/secret/1.in")
                .without("data/secret/1.ans")
                .test("secret/a/1")
                .test("secret/b/inner/1")
                .with("data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 100\n")
                .with("data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted\n")
                .with("data/secret/a/testdata.yaml", "on_reject: break\ngrader_flags: min\naccept_score: 30\n")
                .with("data/secret/b/testdata.yaml", "grader_flags: min\naccept_score: 70\n")
                .with("submissions/partially_accepted/b.py", "")
                .with("submissions/time_limit_exceeded/c.py", "")
                .read());

        assertThat(exported("data/secret/a/test_group.yaml"))
                .isEqualTo("max_score: 30\nscore_aggregation: \"pass-fail\"\n");
        assertThat(Scorecard.maxScore(withoutOurFile().plan())).isEqualByComparingTo("100");
    }

    @Test
    void gradersAndValidatorsThatScoreSurvive() throws IOException {
        survives(testPackage
                .with(
                        "problem.yaml",
                        "name: Echo\ntype: scoring\nvalidation: custom score\ngrading: {objective: min}\nvalidator_flags: Loose\n")
                .with("output_validators/a.py", "1")
                .with("output_validators/b/b.c", "2")
                .with("graders/g.py", "3")
                .with("data/secret/testdata.yaml", "grading: custom\ngrader_flags: Half\nreject_score: 9\n")
                .read());
        survives(new TestPackage(scratch)
                .with("problem.yaml", "name: Echo\nvalidation: custom\n")
                .read());
    }

    @Test
    void namesThatAreOutOfOrderOrNotAllowedSurvive() throws IOException {
        List<TestNode> counted = IntStream.rangeClosed(1, 11)
                .<TestNode>mapToObj(i -> test("secret/z/" + i).withPoints(BigDecimal.valueOf(i)))
                .toList();
        List<TestNode> odd = List.of(
                test("secret/ü 1/-b"), test("secret/ü 1/test_group"), test("secret/ü 1/A"), test("secret/ü 1/a"));
        var secret = new TestGroup(
                "secret",
                GroupRules.points(BigDecimal.valueOf(70), Aggregation.PointsRule.SUM, List.of()),
                List.of(
                        new TestGroup(
                                "secret/z",
                                GroupRules.points(BigDecimal.valueOf(66), Aggregation.PointsRule.SUM, List.of()),
                                counted),
                        new TestGroup(
                                "secret/ü 1",
                                GroupRules.points(
                                        BigDecimal.valueOf(4), Aggregation.PointsRule.PASS_FAIL, List.of("secret/z")),
                                odd)));
        ProblemPackage base = testPackage
                .without("data/sample/1.in")
                .without("data/sample/1.ans")
                .read();

        survives(changed(
                base,
                plan -> new TestPlan(
                        plan.limits(),
                        plan.checker(),
                        TestPlan.Scoring.MAXIMIZE,
                        new TestGroup("", GroupRules.SECRET_ONLY, List.of(secret)),
                        Map.of()),
                base.solutions(),
                base.materials()));

        assertThat(withoutOurFile().plan().tests())
                .extracting(TestCase::input)
                .isEqualTo(secret.tests().stream().map(TestCase::input).toList());
    }

    @Test
    void testlibNamedFilesGeneratorsAndEveryPromiseSurvive() throws IOException {
        ProblemPackage base = testPackage.read();
        Source cpp =
                new Source("cpp17", Bundle.of("main.cpp", blob("int main() {}")).with("testlib.h", blob("")));
        Source old = new Source("python2", Bundle.of("old one.py", blob("print 1")));
        List<JurySolution> solutions = new ArrayList<>(base.solutions());
        solutions.addAll(List.of(
                new JurySolution("accepted/old one.py", old, new Promise.Accepted()),
                new JurySolution("loose", cpp, new Promise.None()),
                new JurySolution("run_time_error/big", cpp, new Promise.Fails(Set.of(Verdict.MLE), Set.of(Verdict.WA))),
                new JurySolution(
                        "other/broken", cpp, new Promise.Outcome(Set.of(Verdict.CE, Verdict.WA), BigDecimal.TEN)),
                new JurySolution(
                        "wrong_answer/late",
                        cpp,
                        new Promise.Terms(List.of(
                                new Promise.Term("sample", Set.of(Verdict.AC), Set.of()),
                                new Promise.Term(
                                        "",
                                        Set.of(),
                                        Set.of(Verdict.WA),
                                        BigDecimal.ONE,
                                        BigDecimal.TWO,
                                        "too small",
                                        false))))));
        var materials = new AuthoringMaterials(
                base.materials().uuid(),
                Map.of(),
                List.of(new InputValidator("val", cpp, true), new InputValidator("my check", old, false)),
                Map.of("gen", cpp),
                Map.of(
                        "secret/1",
                        new AuthoringMaterials.TestNote(
                                List.of("gen", "5", "a b"), Map.of("val", List.of("--group", "1")), "")),
                "accepted/old one.py",
                base.timeRule(),
                Bundle.EMPTY);

        survives(changed(
                base,
                plan -> new TestPlan(
                        plan.limits().withTime(Duration.ofMillis(1250)).withMemory(64_000_000),
                        new Checker.Testlib(cpp, null),
                        plan.scoring(),
                        plan.root(),
                        Map.of(),
                        "return {grade: 100};",
                        TestMode.files("in.txt", "out.txt")),
                solutions,
                materials));
        survives(changed(
                base,
                plan -> new TestPlan(
                        plan.limits(),
                        new Checker.Testlib(old, cpp, true, true),
                        plan.scoring(),
                        plan.root(),
                        Map.of(),
                        null,
                        TestMode.multiPass(2)),
                base.solutions(),
                base.materials()));
    }

    @Test
    void aDialogueKeepsItsSpecAndTheAnswersThatAReferenceMade() throws IOException {
        testPackage.files.keySet().removeIf(path -> path.startsWith("data/"));
        ProblemPackage written = testPackage
                .with("gavel.yaml", "dialogue: {spec: d.iospec, reveal: false}\n")
                .with("d.iospec", "Name: <Ann>\nHi Ann\n\nName: <Bo>\nHi ...\n")
                .read();
        survives(written);
        assertThat(exported("dialogue/answers.json")).isNull();

        var checker = new Checker.Dialogue(blob("@input $name\n"), 2, true, true);
        TestGroup tests = new AnswerKey(
                        Spec.parse("Name: <Ann>\nHi Ann\n\nName: <Cy>\nHi Cy\n").cases())
                .tests(1, testPackage.store);
        survives(changed(
                written,
                plan -> new TestPlan(plan.limits(), checker, plan.scoring(), tests, Map.of()),
                written.solutions(),
                written.materials()));
    }

    @Test
    void whatAnAuthorAddedOnTheSiteSurvivesAndFiguresOfOneNameStayApart() throws IOException {
        ProblemPackage base = testPackage.read();
        Map<String, StatementSource> statements =
                Map.of("en", statement("![](a.png) a.png", "english"), "sv", statement("![](a.png) a.png", "swedish"));
        export(new ProblemPackage(
                "echo",
                "Echo, renamed",
                Map.of("en", "Echo", "sv", "Eko"),
                statements,
                base.samples(),
                List.of("easy", "t".repeat(50)),
                Difficulty.HARD,
                "",
                "",
                "",
                "",
                Bundle.of("tool.py", blob("")),
                Map.of("python", "n = int(input())\n"),
                base.plan(),
                true,
                List.of(),
                base.materials(),
                List.of()));

        ProblemPackage again = testPackage.read(zip);
        assertThat(again.title()).isEqualTo("Echo, renamed");
        assertThat(again.attachments().files()).containsOnlyKeys("tool.py");
        assertThat(again.tags()).containsExactly("easy", "t".repeat(50));
        assertThat(again.difficulty()).isEqualTo(Difficulty.HARD);
        assertThat(again.starters()).isEqualTo(Map.of("python", "n = int(input())\n"));
        String other = exported("statement/a.png").equals("english") ? "sv" : "en";
        assertThat(exported("statement/problem." + other + ".md")).isEqualTo("![](" + other + "/a.png) a.png");
        assertThat(exported("statement/" + other + "/a.png")).isEqualTo(other.equals("sv") ? "swedish" : "english");
    }

    @Test
    void overridesThatNoLongerFitThePackageAreRefused() throws IOException {
        testPackage
                .with("gavel.yaml", "tests: {secret/2: {points: 1}}")
                .assertRefused("gavel.yaml", "secret/2 is no test");
        testPackage
                .with("gavel.yaml", "groups: {'.': {on_reject: break}, sample: {on_reject: break}}")
                .assertRefused("rules for \"secret\"");
        testPackage
                .with("gavel.yaml", "checker: {testlib_checker: {path: gone, language: cpp}}")
                .assertRefused("\"gone\", which is not in the package");
        testPackage.with("gavel.yaml", "input_file: ../x").assertRefused("gavel.yaml", "file's name");
    }

    private ProblemPackage survives(ProblemPackage problem) throws IOException {
        export(problem);
        ProblemPackage again = testPackage.read(zip);
        assertThat(again.plan().toJson()).isEqualTo(problem.plan().toJson());
        assertThat(again.solutions()).containsExactlyInAnyOrderElementsOf(problem.solutions());
        assertThat(again)
                .usingRecursiveComparison()
                .ignoringFields("plan", "solutions", "statements", "warnings", "materials.uuid")
                .isEqualTo(problem);
        assertThat(exported("statement/problem.en.md")).isEqualTo("Echo.");
        assertThat(again.warnings()).noneMatch(warning -> warning.contains("gavel"));
        return again;
    }

    private void export(ProblemPackage problem) throws IOException {
        try (OutputStream out = Files.newOutputStream(zip)) {
            PackageExport.of(problem, testPackage.store, Languages.builtIn()).writeTo(out);
        }
    }

    private String exported(String path) throws IOException {
        try (FileSystem files = FileSystems.newFileSystem(zip)) {
            return Files.exists(files.getPath(path)) ? Files.readString(files.getPath(path)) : null;
        }
    }

    private ProblemPackage withoutOurFile() throws IOException {
        try (FileSystem files = FileSystems.newFileSystem(zip)) {
            Files.delete(files.getPath("gavel.yaml"));
        }
        return testPackage.read(zip);
    }

    private static ProblemPackage changed(
            ProblemPackage base,
            UnaryOperator<TestPlan> plan,
            List<JurySolution> solutions,
            AuthoringMaterials materials) {
        return new ProblemPackage(
                base.slug(),
                base.title(),
                base.titles(),
                base.statements(),
                base.samples(),
                base.tags(),
                null,
                "",
                "",
                "",
                "",
                base.attachments(),
                base.starters(),
                plan.apply(base.plan()),
                true,
                solutions,
                materials,
                List.of());
    }

    private StatementSource statement(String text, String figure) {
        return new StatementSource(
                StatementSource.Format.MARKDOWN,
                "problem.md",
                Bundle.of("problem.md", blob(text)).with("a.png", blob(figure)));
    }

    private TestCase test(String name) {
        return new TestCase(name, false, blob("in " + name), blob("ans " + name), List.of());
    }

    private Blob blob(String text) {
        return testPackage.store.put(text);
    }
}
