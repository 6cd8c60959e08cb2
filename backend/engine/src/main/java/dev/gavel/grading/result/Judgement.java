package dev.gavel.grading.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gavel.explanation.Sentence;
import dev.gavel.grading.json.StoredJson;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The result of judging a submission or of a trial run. As the grader gives it, it is for staff; show anyone else
 * {@link #forSubmitter}. On a scored problem AC means only that the score counts: see {@link #solved}.
 *
 * @param score null unless the problem is scored and the tests were graded
 * @param maxScore the most that the problem can give; null unless it is scored, higher is better, and that is known
 * @param compilerMessages for the submitter and staff; may be empty
 * @param tests those that were run, in order
 * @param groups those that were graded, without the root, each before its children
 * @param judgeMessage for staff only: the cause of a JE, else empty
 * @param report null unless a script made one
 * @param compilerReasons those sentences of {@code compilerMessages} that are ours and tell why a build failed
 */
public record Judgement(
        Verdict verdict,
        @Nullable BigDecimal score,
        @Nullable BigDecimal maxScore,
        String compilerMessages,
        List<TestResult> tests,
        List<GroupResult> groups,
        String judgeMessage,
        @Nullable ScriptReport report,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Sentence> compilerReasons) {
    private static final BigDecimal FULL_GRADE = BigDecimal.valueOf(100);
    private static final int GRADE_DECIMALS = 6;

    public Judgement {
        tests = List.copyOf(tests);
        groups = List.copyOf(groups);
        compilerReasons = List.copyOf(Objects.requireNonNullElse(compilerReasons, List.of()));
    }

    /** With no report. */
    public Judgement(
            Verdict verdict,
            @Nullable BigDecimal score,
            @Nullable BigDecimal maxScore,
            String compilerMessages,
            List<TestResult> tests,
            List<GroupResult> groups,
            String judgeMessage) {
        this(verdict, score, maxScore, compilerMessages, tests, groups, judgeMessage, null, List.of());
    }

    public static Judgement compileError(Sentence reason) {
        return compileError(reason.english(), List.of(reason));
    }

    public static Judgement compileError(String messages, List<Sentence> reasons) {
        return new Judgement(
                Verdict.CE, null, null, Excerpt.storable(messages), List.of(), List.of(), "", null, reasons);
    }

    public static Judgement judgeError(String cause) {
        return new Judgement(Verdict.JE, null, null, "", List.of(), List.of(), Excerpt.storable(cause));
    }

    /** Of runs that earn no score: the verdict is the first that is not AC. */
    public static Judgement trial(String compilerMessages, List<TestResult> results) {
        TestResult failed = results.stream()
                .filter(result -> result.verdict() != Verdict.AC)
                .findFirst()
                .orElse(null);
        Verdict verdict = failed == null ? Verdict.AC : failed.verdict();
        String cause = failed != null && verdict == Verdict.JE ? failed.judgeMessage() : "";
        return new Judgement(verdict, null, null, compilerMessages, results, List.of(), cause);
    }

    public static Judgement fromJson(String json) {
        return StoredJson.MAPPER.readValue(json, Judgement.class);
    }

    public String toJson() {
        return StoredJson.MAPPER.writeValueAsString(this);
    }

    /** Whether it is accepted, with full marks where those are known. */
    public boolean solved() {
        return resultName() == ResultName.AC;
    }

    public ResultName resultName() {
        return ResultName.of(verdict, score, maxScore);
    }

    /** The slowest test's time. */
    public Duration cpu() {
        return tests.stream()
                .map(TestResult::cpu)
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    /** The greatest peak of any test, in bytes. */
    public long memory() {
        return tests.stream().mapToLong(TestResult::memory).max().orElse(0);
    }

    /** The first test that failed in the way that the verdict names. */
    public Optional<TestResult> decidingTest() {
        return tests.stream()
                .filter(test -> verdict != Verdict.AC && test.verdict() == verdict)
                .findFirst();
    }

    public Judgement forSubmitter() {
        List<TestResult> shown = tests.stream().map(TestResult::forSubmitter).toList();
        return new Judgement(verdict, score, maxScore, compilerMessages, shown, groups, "", report, compilerReasons);
    }

    public Judgement withoutTests() {
        return new Judgement(
                verdict, score, maxScore, compilerMessages, List.of(), groups, judgeMessage, report, compilerReasons);
    }

    /** With a script's completed report. If its {@code grade} is a number, that is now the score, out of 100. */
    public Judgement reported(ObjectNode completed) {
        JsonNode grade = completed.path("grade");
        ScriptReport made = new ScriptReport(completed.toString(), grade.isNumber());
        if (!made.graded())
            return new Judgement(
                    verdict, score, maxScore, compilerMessages, tests, groups, judgeMessage, made, compilerReasons);
        // Rounded, so that ten tenths in floating point are full marks.
        BigDecimal percent = Scores.plain(grade.decimalValue()
                .max(BigDecimal.ZERO)
                .min(FULL_GRADE)
                .setScale(GRADE_DECIMALS, RoundingMode.HALF_UP));
        return new Judgement(
                verdict, percent, FULL_GRADE, compilerMessages, tests, groups, judgeMessage, made, compilerReasons);
    }

    /** A JE in its place, since the completed report has this {@code report_error}. */
    public Judgement reportFailed(String error) {
        String cause = Excerpt.storable("The report script failed. " + error);
        return new Judgement(Verdict.JE, null, maxScore, compilerMessages, tests, groups, cause, null, compilerReasons);
    }

    /** Whether its score is a script's grade. */
    public boolean graded() {
        return report != null && report.graded();
    }
}
