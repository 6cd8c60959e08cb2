package dev.gavel.site.contest.onsite.balloon;

import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.onsite.delivery.DeliveryItem;
import dev.gavel.site.contest.onsite.delivery.Desk;
import dev.gavel.site.contest.onsite.delivery.Runner;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A balloon as runners are shown it.
 *
 * @param others the balloons that its team has earned earlier
 */
record Balloon(
        Desk desk,
        ContestProblem problem,
        Status status,
        First first,
        List<ContestProblem> others,
        @Nullable Runner runner,
        Instant solvedAt,
        Instant changedAt)
        implements DeliveryItem {
    enum Status {
        WAITING,
        TAKEN,
        DELIVERED,
        /** A runner has it, and the solve is gone. */
        WITHDRAWN,
        TO_TAKE_BACK,
        TAKEN_BACK;

        boolean earned() {
            return this == WAITING || this == TAKEN || this == DELIVERED;
        }

        /** Empty if it is not earned and nobody has carried it. */
        static Optional<Status> of(BalloonProgress.State state, boolean earned) {
            return switch (state) {
                case WAITING -> earned ? Optional.of(WAITING) : Optional.empty();
                case TAKEN -> Optional.of(earned ? TAKEN : WITHDRAWN);
                case DELIVERED -> Optional.of(earned ? DELIVERED : TO_TAKE_BACK);
                case RETURNED -> Optional.of(earned ? WAITING : TAKEN_BACK);
            };
        }
    }

    enum First {
        NO,
        OF_PROBLEM,
        OF_CONTEST
    }

    @Override
    public String key() {
        return desk.entrantId() + "-" + problem.id();
    }

    @Override
    public boolean finished() {
        return status == Status.DELIVERED || status == Status.TAKEN_BACK;
    }

    @Override
    public boolean urgent() {
        return status == Status.WITHDRAWN || status == Status.TO_TAKE_BACK;
    }
}
