package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.contest.onsite.delivery.DeliveryItem;
import dev.gavel.site.contest.onsite.delivery.Desk;
import dev.gavel.site.contest.onsite.delivery.Runner;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A job without its text.
 *
 * @param failure why the command failed, while that is its state
 */
record PrintJob(
        long id,
        Desk desk,
        String fileName,
        int pages,
        PrintProgress progress,
        String failure,
        Instant createdAt,
        Instant changedAt)
        implements DeliveryItem {
    @Override
    public String key() {
        return Long.toString(id);
    }

    @Override
    public boolean finished() {
        return progress.state().finished();
    }

    @Override
    public boolean urgent() {
        return progress.state() == PrintState.FAILED;
    }

    @Override
    public @Nullable Runner runner() {
        return progress.runner();
    }

    public String keyForEntrant() {
        return progress.state().keyForEntrant();
    }
}
