package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.contest.onsite.delivery.Runner;
import org.jspecify.annotations.Nullable;

/**
 * What has become of a job.
 *
 * @param printed whether the site's printer has printed this attempt
 * @param attempt grows each time that staff have it printed again
 * @param runner who took, delivered or refused it
 */
record PrintProgress(
        PrintState state,
        boolean printed,
        int attempt,
        @Nullable Runner runner) {
    PrintProgress to(PrintState newState, @Nullable Runner newRunner) {
        return new PrintProgress(newState, printed, attempt, newRunner);
    }
}
