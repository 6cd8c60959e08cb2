package dev.gavel.site.judge;

import dev.gavel.sandbox.Slot;
import dev.gavel.verify.SlotProvider;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** The slots and reports of a job that works in many small steps, at a pace that spares the database. */
public class PacedAttempt implements SlotProvider {
    /** The job's subject has been stopped or deleted. */
    public static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final Duration BETWEEN_REPORTS = Duration.ofMillis(500);
    /** A big report is stored less often, so that this takes no more than a tenth of the time. */
    private static final int PAUSE_PER_COST = 10;

    private final JobAttempt attempt;
    private final Duration betweenLooks;
    private long nextLook = System.nanoTime();
    private long nextReport = System.nanoTime();

    /** @param betweenLooks for how long steps may follow each other with no look for jobs to give way to */
    public PacedAttempt(JobAttempt attempt, Duration betweenLooks) {
        this.attempt = attempt;
        this.betweenLooks = betweenLooks;
    }

    @Override
    public final <T> T inSlot(Function<Slot, T> work) {
        if (System.nanoTime() - nextLook >= 0) {
            attempt.giveWay();
            nextLook = System.nanoTime() + betweenLooks.toNanos();
        }
        return work.apply(attempt.slot());
    }

    /**
     * Stores progress, unless that was done a moment ago.
     *
     * @param prepare is called in no transaction, and gives the writes. They return whether the job is still wanted;
     *     if not, this throws {@link Stopped}.
     */
    public final void reportIfDue(Supplier<BooleanSupplier> prepare) {
        long start = System.nanoTime();
        if (start - nextReport < 0) return;
        BooleanSupplier writes = prepare.get();
        attempt.report(() -> {
            if (!writes.getAsBoolean()) throw new Stopped();
        });
        nextReport = start + Math.max(BETWEEN_REPORTS.toNanos(), PAUSE_PER_COST * (System.nanoTime() - start));
    }
}
