package dev.gavel.counterexample.trial;

import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.result.Verdict;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What came of trying a program on one input. */
public sealed interface Attempt {
    /** Whether it is one of the verdicts that a search looks for. */
    static boolean isFailure(@Nullable Verdict verdict) {
        return verdict == Verdict.WA || verdict == Verdict.RTE;
    }

    /**
     * It got WA or RTE, once.
     *
     * @param test has the input and the answer
     * @param slowest the most CPU time that it or the accepted solution took
     */
    record Failed(TestCase test, Duration slowest) implements Attempt {
        public long size() {
            return test.input().size();
        }
    }

    enum Other implements Attempt {
        PASSED,
        /** The input is invalid, or has no sure answer. */
        UNUSABLE,
        TOO_SLOW
    }
}
