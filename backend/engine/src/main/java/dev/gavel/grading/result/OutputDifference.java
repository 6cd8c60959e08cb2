package dev.gavel.grading.result;

import dev.gavel.explanation.Sentence;
import org.jspecify.annotations.Nullable;

/**
 * The first place where an output departs from the answer.
 *
 * @param summary one sentence, such as {@code Line 3: expected "7" but found "8".}
 * @param reason the same in no language; null in a result of an earlier release
 */
public record OutputDifference(
        String summary,
        Side expected,
        Side actual,
        @Nullable Sentence reason) {
    public static OutputDifference of(Sentence reason, Side expected, Side actual) {
        return new OutputDifference(reason.english(), expected, actual, reason);
    }

    /**
     * That place in one of the two files. The three texts, joined, are a few whole lines of it, with "…" where a long
     * one was cut.
     *
     * @param line where {@code token} is, from 1
     * @param firstLine where {@code before} begins
     * @param token what differs; empty if the file has ended
     */
    public record Side(long line, long firstLine, String before, String token, String after) {}
}
