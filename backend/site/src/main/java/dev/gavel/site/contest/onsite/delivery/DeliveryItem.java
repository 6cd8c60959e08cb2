package dev.gavel.site.contest.onsite.delivery;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A row of a runner's list. Equal items look the same, so a row is sent again only when its item differs. */
public interface DeliveryItem {
    /** Unique in its list. */
    String key();

    Desk desk();

    /** Whether nothing is left to do for it. */
    boolean finished();

    /** Whether something has gone wrong, so that it comes before those that only wait. */
    boolean urgent();

    /** Who has it, or had it last. */
    @Nullable
    Runner runner();

    Instant changedAt();

    default boolean belongsTo(long accountId) {
        Runner runner = runner();
        return runner != null && runner.accountId() == accountId;
    }
}
