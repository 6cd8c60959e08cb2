package dev.gavel.site.counterexample;

import dev.gavel.blob.Blob;
import dev.gavel.grading.result.Excerpt;
import dev.gavel.grading.result.OutputDifference;
import dev.gavel.grading.result.TestResult;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.submission.SentenceTranslator;
import org.jspecify.annotations.Nullable;

/**
 * A {@link FoundInput} as one viewer may know it, for the fragment {@code counterexample/parts :: found}.
 *
 * @param explanation in the reader's language; like the other texts, it may be empty
 * @param teamMessage what a custom checker tells a submitter
 * @param judgeMessage empty but for staff, as is {@code likeTest}
 */
public record ShownInput(
        Blob input,
        Excerpt inputText,
        Excerpt answer,
        Excerpt output,
        Excerpt stderr,
        Verdict verdict,
        String explanation,
        @Nullable OutputDifference difference,
        String teamMessage,
        boolean validated,
        String judgeMessage,
        String likeTest) {
    public static ShownInput forStaff(FoundInput found) {
        return of(found, found.result(), found.likeTest());
    }

    static ShownInput forSolver(FoundInput found) {
        return of(found, found.result().forSubmitter(), "");
    }

    /** The first difference in a sentence; empty if the checker names none. */
    public String summary() {
        return difference == null ? "" : SentenceTranslator.summary(difference);
    }

    /** Whether the two sides of the difference leave nothing of the outputs out. */
    public boolean differenceTellsAll() {
        return difference != null && holds(difference.expected(), answer) && holds(difference.actual(), output);
    }

    private static boolean holds(OutputDifference.Side side, Excerpt whole) {
        return (side.before() + side.token() + side.after())
                .strip()
                .equals(whole.text().strip());
    }

    private static ShownInput of(FoundInput found, TestResult result, String likeTest) {
        TestResult.Details details = result.details();
        return new ShownInput(
                found.input(),
                found.inputText(),
                found.answerText(),
                found.outputText(),
                details == null ? Excerpt.EMPTY : details.stderr(),
                result.verdict(),
                SentenceTranslator.explanation(result),
                details == null ? null : details.difference(),
                details == null ? "" : details.teamMessage(),
                found.validated(),
                result.judgeMessage(),
                likeTest);
    }
}
