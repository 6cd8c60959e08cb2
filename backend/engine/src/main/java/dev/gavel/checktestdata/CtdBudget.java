package dev.gavel.checktestdata;

import dev.gavel.units.DurationText;
import dev.gavel.units.SizeText;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** The time and memory that are left to one run. */
final class CtdBudget implements AutoCloseable {
    private static final long MIB = 1 << 20;

    /** A quarter of the heap, and no more than an array can hold. */
    private static final long MOST_MEMORY = Math.min(Runtime.getRuntime().maxMemory() / 4 / MIB, 2047) * MIB;

    /** Runs that need more take turns, so that many slots together cannot fill the heap. */
    static final long SMALL_RUN = 16 * MIB;

    private static final Semaphore BIG_RUN = new Semaphore(1);
    private static final int WAIT_MILLIS = 20;
    private static final int STEPS_BETWEEN_CHECKS = 2048;

    private final Duration time;
    private final long memory;
    private final Runnable checkpoint;
    private long deadline;
    private long stepsToCheck = STEPS_BETWEEN_CHECKS;
    private long held;
    private boolean big;

    CtdBudget(Duration time, long memory, Runnable checkpoint) {
        checkpoint.run();
        this.time = time;
        this.memory = Math.min(memory, MOST_MEMORY);
        this.checkpoint = checkpoint;
        this.deadline = System.nanoTime() + time.toNanos();
    }

    /** A step is about as much work as reading a byte or running a simple command. */
    void spend(long steps) {
        stepsToCheck -= steps;
        if (stepsToCheck > 0) return;
        stepsToCheck = STEPS_BETWEEN_CHECKS;
        checkpoint.run();
        if (Thread.currentThread().isInterrupted()) throw interrupted();
        if (System.nanoTime() - deadline > 0)
            throw CtdFailure.error("it ran for more than " + DurationText.seconds(time));
    }

    /** A negative number gives memory back. */
    void hold(long bytes) {
        held += bytes;
        if (held > memory) throw CtdFailure.error("it needs more than " + SizeText.exact(memory) + " of memory");
        if (held > SMALL_RUN && !big) awaitTurn();
    }

    private void awaitTurn() {
        long since = System.nanoTime();
        try {
            while (!BIG_RUN.tryAcquire(WAIT_MILLIS, TimeUnit.MILLISECONDS)) checkpoint.run();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw interrupted();
        }
        big = true;
        deadline += System.nanoTime() - since;
    }

    private static CancellationException interrupted() {
        return new CancellationException("Interrupted while an input validator ran");
    }

    @Override
    public void close() {
        if (big) BIG_RUN.release();
        big = false;
    }
}
