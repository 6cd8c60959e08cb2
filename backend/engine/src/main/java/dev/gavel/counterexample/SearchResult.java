package dev.gavel.counterexample;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of a search.
 *
 * @param found null unless it ended with {@link Ending#FOUND}
 * @param tried on how many inputs the program was run
 * @param spent of the budget
 * @param remarks for staff, in English: a compiler's messages, a validator that could not be run, accepted solutions
 *     that disagree
 */
public record SearchResult(
        Ending ending, @Nullable Counterexample found, long tried, Duration spent, List<String> remarks) {
    public enum Ending {
        FOUND,
        /** The budget was spent, and no input that may be reported was proved to fail. */
        NOTHING_FOUND,
        NOT_BATCH,
        PROGRAM_DOES_NOT_BUILD,
        /** No accepted solution tells the right answer, or a program of the jury's is broken or far too slow. */
        JURY_UNUSABLE
    }
}
