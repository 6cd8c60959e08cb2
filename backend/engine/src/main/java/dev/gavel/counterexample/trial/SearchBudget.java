package dev.gavel.counterexample.trial;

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

    private final SlotProvider slots;
    private final long limit;
    private long start = THREADS.getCurrentThreadCpuTime();
    private long inSandboxes;

    public SearchBudget(SlotProvider slots, Duration limit) {
        this.slots = slots;
        this.limit = limit.toNanos();
    }

    public Duration spent() {
        return Duration.ofNanos(nanosSpent());
    }

    public boolean isSpent() {
        return nanosSpent() >= limit;
    }

    /** Tells when this part of the whole budget has been spent from now on, or the rest of it. */
    public BooleanSupplier allowance(double share) {
        long end = Math.min(limit, nanosSpent() + (long) (limit * share));
        return () -> nanosSpent() >= end;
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
