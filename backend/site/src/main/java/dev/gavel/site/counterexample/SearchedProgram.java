package dev.gavel.site.counterexample;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a search has come with one of its programs. It is for staff as it stands.
 *
 * @param outcome null until the search is done with it
 * @param tried on how many inputs it has been run
 * @param percent of its budget that is spent
 * @param found the best so far
 * @param remarks in English
 */
public record SearchedProgram(
        long id,
        ProgramToSearch program,
        @Nullable Outcome outcome,
        long tried,
        int percent,
        @Nullable FoundInput found,
        List<String> remarks) {
    /** The names are stored. */
    public enum Outcome {
        FOUND,
        NOTHING_FOUND,
        /** In a search for weak tests, a program that the tests catch already. */
        FAILS_A_TEST,
        /** The remarks say why. */
        UNSEARCHABLE
    }
}
