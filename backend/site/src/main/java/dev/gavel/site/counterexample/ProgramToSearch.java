package dev.gavel.site.counterexample;

import dev.gavel.grading.plan.JurySolution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A submission or a jury solution.
 *
 * @param solution the name of a jury solution of the version that is searched
 * @param failedTests null if it has not been judged on that version's tests
 */
public record ProgramToSearch(
        @Nullable Long submissionId,
        @Nullable String solution,
        @Nullable List<String> failedTests) {
    public static ProgramToSearch of(JurySolution solution) {
        return new ProgramToSearch(null, solution.name(), null);
    }
}
