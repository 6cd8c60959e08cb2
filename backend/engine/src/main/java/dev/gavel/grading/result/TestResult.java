package dev.gavel.grading.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gavel.explanation.Reason;
import dev.gavel.explanation.Sentence;
import dev.gavel.grading.json.StoredJson;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a program did on one test. As the grader gives it, it is for staff; show anyone else {@link #forSubmitter}. Its
 * texts are short, and hold no NUL.
 *
 * @param number the test's place in {@code TestPlan#tests}, from 1
 * @param name for staff, unless it is a sample's
 * @param sample whether it is a sample or the submitter's own input
 * @param memory the peak, in bytes
 * @param score null unless the problem is scored
 * @param explanation the limit, exit code or signal in plain words; empty if the verdict says it all
 * @param details for staff, unless it is a sample's; of secret tests, only the first few that fail have them
 * @param judgeMessage for staff only: what the validator told them, or why it failed; may be empty
 * @param revealed whether its author lets the submitter see it like a sample, though it is none
 * @param reasons the sentences of the explanation; a result of an earlier release has only their English
 */
public record TestResult(
        int number,
        String name,
        boolean sample,
        Verdict verdict,
        Duration cpu,
        long memory,
        @Nullable BigDecimal score,
        String explanation,
        @Nullable Details details,
        String judgeMessage,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean revealed,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Sentence> reasons) {

    public TestResult {
        reasons = List.copyOf(Objects.requireNonNullElse(reasons, List.of()));
    }

    /** One that is not revealed, and is explained in English alone. */
    public TestResult(
            int number,
            String name,
            boolean sample,
            Verdict verdict,
            Duration cpu,
            long memory,
            @Nullable BigDecimal score,
            String explanation,
            @Nullable Details details,
            String judgeMessage) {
        this(number, name, sample, verdict, cpu, memory, score, explanation, details, judgeMessage, false, List.of());
    }

    /**
     * What could give a test away.
     *
     * @param output empty in an interaction
     * @param difference where the default validator found the first one
     * @param teamMessage what a custom validator told the submitter; may be empty
     * @param dialogue stands in for the output in a dialogue problem, and on a failed sample of an interactive one
     */
    public record Details(
            Excerpt output,
            Excerpt stderr,
            @Nullable OutputDifference difference,
            String teamMessage,
            @Nullable DialogueScreens dialogue) {
        public Details(Excerpt output, Excerpt stderr, @Nullable OutputDifference difference, String teamMessage) {
            this(output, stderr, difference, teamMessage, null);
        }
    }

    public static TestResult fromJson(String json) {
        return StoredJson.MAPPER.readValue(json, TestResult.class);
    }

    public String toJson() {
        return StoredJson.MAPPER.writeValueAsString(this);
    }

    public boolean secret() {
        return !sample && !revealed;
    }

    /** Leaves out the judge's message, the name unless it is a sample's, and all that could give a secret test away. */
    public TestResult forSubmitter() {
        if (!secret()) return with(explanation, reasons, details);
        // A program chooses its exit code and its signal, and can spell out its input with them. So every runtime
        // error reads the same, whatever was stored. The other verdicts' sentences only name a limit or a rule.
        if (verdict != Verdict.RTE) return with(explanation, reasons, null);
        List<Sentence> told = toldOfSecretError();
        return with(Sentence.inEnglish(told), told, null);
    }

    /** Goes by the English, which results of every release have. */
    private List<Sentence> toldOfSecretError() {
        Sentence notRun = Reason.NOT_RUN.sentence();
        if (explanation.equals(notRun.english())) return List.of(notRun);
        Sentence voidMain = Reason.VOID_MAIN.sentence();
        return explanation.endsWith(voidMain.english())
                ? List.of(Reason.SECRET_ERROR.sentence(), voidMain)
                : List.of(Reason.SECRET_ERROR.sentence());
    }

    /** Only the verdict and the figures. */
    public TestResult forPublic() {
        return with("", List.of(), null);
    }

    private TestResult with(String explanation, List<Sentence> reasons, @Nullable Details details) {
        return new TestResult(
                number,
                sample ? name : "",
                sample,
                verdict,
                cpu,
                memory,
                score,
                explanation,
                details,
                "",
                revealed,
                reasons);
    }
}
