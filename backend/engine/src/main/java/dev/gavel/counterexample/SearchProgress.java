package dev.gavel.counterexample;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How far a search has come. It tells nothing that the search's options keep back.
 *
 * @param tried on how many inputs the program has been run
 * @param spent of the budget
 * @param best the smallest input so far that may be reported
 */
public record SearchProgress(
        long tried, Duration spent, @Nullable Counterexample best) {}
