package dev.gavel.site.contest.onsite.balloon;

import dev.gavel.site.contest.onsite.delivery.Runner;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What runners have done with a balloon.
 *
 * @param runner null while it waits
 * @param solvedAt when the run that earned it was received
 */
record BalloonProgress(State state, @Nullable Runner runner, Instant solvedAt, Instant changedAt) {
    /** The names are stored. */
    enum State {
        WAITING,
        TAKEN,
        DELIVERED,
        /** It was delivered, and has been taken back. */
        RETURNED
    }

    record Key(long entrantId, long problemId) {}

    static BalloonProgress untouched(Instant solvedAt) {
        return new BalloonProgress(State.WAITING, null, solvedAt, solvedAt);
    }
}
