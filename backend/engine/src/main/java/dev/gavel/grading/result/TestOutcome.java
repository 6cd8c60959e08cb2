package dev.gavel.grading.result;

import dev.gavel.explanation.Sentence;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of one run. Identical tests share it, so it holds nothing that depends on a test's name or group. */
public record TestOutcome(
        Finding finding,
        Duration cpu,
        Duration wall,
        long memory,
        List<Sentence> explanation,
        Excerpt output,
        Excerpt stderr,
        @Nullable DialogueScreens dialogue,
        boolean revealed) {

    public TestOutcome(
            Finding finding,
            Duration cpu,
            Duration wall,
            long memory,
            List<Sentence> explanation,
            Excerpt output,
            Excerpt stderr) {
        this(finding, cpu, wall, memory, explanation, output, stderr, null, false);
    }

    /**
     * A checker's word, or the verdict of a run that failed.
     *
     * @param score null unless the checker gives scores
     * @param share whether that is a share of what the test is worth, and not a number of points
     */
    public record Finding(
            Verdict verdict,
            @Nullable BigDecimal score,
            @Nullable OutputDifference difference,
            String teamMessage,
            String judgeMessage,
            boolean share) {
        public Finding(
                Verdict verdict,
                @Nullable BigDecimal score,
                @Nullable OutputDifference difference,
                String teamMessage,
                String judgeMessage) {
            this(verdict, score, difference, teamMessage, judgeMessage, false);
        }

        public static Finding of(Verdict verdict) {
            return new Finding(verdict, null, null, "", "");
        }

        public static Finding judgeError(String cause) {
            return new Finding(Verdict.JE, null, null, "", cause);
        }

        public Finding withShare(BigDecimal share) {
            return new Finding(verdict, share, difference, teamMessage, judgeMessage, true);
        }

        public Finding withScore(@Nullable BigDecimal score) {
            return new Finding(verdict, score, difference, teamMessage, judgeMessage);
        }
    }

    /** Where no program ran. */
    public static TestOutcome of(Finding finding, Sentence... explanation) {
        return new TestOutcome(
                finding, Duration.ZERO, Duration.ZERO, 0, List.of(explanation), Excerpt.EMPTY, Excerpt.EMPTY);
    }

    /** As the last pass of a test. Limits hold for each pass, so the greatest use counts. */
    public TestOutcome after(TestOutcome earlier) {
        return new TestOutcome(
                finding,
                Collections.max(List.of(cpu, earlier.cpu)),
                Collections.max(List.of(wall, earlier.wall)),
                Math.max(memory, earlier.memory),
                explanation,
                output,
                stderr,
                dialogue,
                revealed);
    }

    /** With what was said in a second run that ended alike. The figures stay this run's. */
    public TestOutcome withWordsOf(TestOutcome again) {
        return new TestOutcome(
                again.finding, cpu, wall, memory, explanation, output, again.stderr, again.dialogue, revealed);
    }

    public TestOutcome withDialogue(DialogueScreens screens) {
        return new TestOutcome(finding, cpu, wall, memory, explanation, output, stderr, screens, revealed);
    }

    public Verdict verdict() {
        return finding.verdict();
    }

    public TestResult result(int number, String name, boolean sample, @Nullable BigDecimal score, boolean detailed) {
        TestResult.Details details = detailed
                ? new TestResult.Details(output, stderr, finding.difference(), finding.teamMessage(), dialogue)
                : null;
        return new TestResult(
                number,
                name,
                sample,
                verdict(),
                cpu,
                memory,
                score,
                Sentence.inEnglish(explanation),
                details,
                finding.judgeMessage(),
                revealed,
                explanation);
    }
}
