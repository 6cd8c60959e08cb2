package dev.gavel.counterexample.trial;

import dev.gavel.blob.Blob;
import dev.gavel.sandbox.Slot;
import dev.gavel.verify.SlotProvider;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * Counts the CPU time of one search: its own thread's, which must be a platform thread, and that of all it runs. Time
 * spent waiting for a slot is not counted.
 */
public final class SearchBudget {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    /** A program that sleeps uses no CPU, so a run costs at least this part of its real time. */
    private static final int REAL_TIME_PER_CPU = 5;

    private static final Duration FOR_THE_LAST_PROOF = Duration.ofSeconds(10);
    /** Inputs and answers stay in the cache for a while, so one search may put only so much there. */
    private static final long MAX_STORED = 256 << 20;

    private final SlotProvider slots;
    private final long limit;
    private long start = THREADS.getCurrentThreadCpuTime();
    private long inSandboxes;
    private long stored;

    public SearchBudget(SlotProvider slots, Duration limit) {
        this.slots = slots;
        this.limit = limit.toNanos();
    }

    public Duration spent() {
        return Duration.ofNanos(nanosSpent());
    }

    public boolean isSpent() {
        return nanosSpent() >= limit || stored > MAX_STORED;
    }

    /** Whether there is no time left even for a proof. */
    boolean isOverdrawn() {
        return nanosSpent() >= limit + FOR_THE_LAST_PROOF.toNanos();
    }

    /** Counts a blob that has been put in the cache. */
    public Blob stored(Blob blob) {
        stored += blob.size();
        return blob;
    }

    /**
     * Tells when this part of the whole budget has been spent from now on, or the rest of it. Asking it, which must be
     * done outside a slot, also lets other jobs go first, so that work which runs no program holds up nobody.
     */
    public BooleanSupplier allowance(double share) {
        long end = Math.min(limit, nanosSpent() + (long) (limit * share));
        return () -> free(_ -> nanosSpent() >= end) || isSpent();
    }

    <T> T inSlot(Function<Slot, T> work) {
        return free(slot -> {
            long real = System.nanoTime();
            long own = THREADS.getCurrentThreadCpuTime();
            Duration before = slot.cpuUsed();
            T result = work.apply(slot);
            long cpu = slot.cpuUsed().minus(before).toNanos() + THREADS.getCurrentThreadCpuTime() - own;
            inSandboxes += Math.max(cpu, (System.nanoTime() - real) / REAL_TIME_PER_CPU);
            return result;
        });
    }

    /** For compilers, whose work is kept for the next search. */
    <T> T free(Function<Slot, T> work) {
        long before = THREADS.getCurrentThreadCpuTime();
        try {
            return slots.inSlot(work);
        } finally {
            start += THREADS.getCurrentThreadCpuTime() - before;
        }
    }

    private long nanosSpent() {
        return inSandboxes + THREADS.getCurrentThreadCpuTime() - start;
    }
}
