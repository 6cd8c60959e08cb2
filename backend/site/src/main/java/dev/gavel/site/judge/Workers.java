package dev.gavel.site.judge;

import dev.gavel.blob.DiskCache;
import dev.gavel.grading.kind.SubmittedOutputs;
import dev.gavel.language.Toolchains;
import dev.gavel.sandbox.Sandboxes;
import dev.gavel.sandbox.Slot;
import dev.gavel.site.platform.admission.SubmissionRush;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One thread for each slot. The idle ones stand in line, and only the first of them watches the queue. */
final class Workers implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Workers.class);
    /** Finds retries that have come due, and whatever a lost notification would have announced. */
    private static final Duration POLL = Duration.ofSeconds(2);

    private static final Duration GIVE_WAY_FOR = Duration.ofSeconds(10);

    /** So a slot still begins a job every few seconds, however long a rush lasts. */
    private static final Duration WAIT_IN_A_RUSH = Duration.ofSeconds(2);

    private final UUID node;
    private final SubmissionRush rush;
    private final JobLeases leases;
    private final JobHandlers handlers;
    private final Sandboxes sandboxes;
    private final Toolchains toolchains;
    private final MeterRegistry meters;
    private final JudgeHealth health;

    /** Any judge can check submitted outputs, which a rejudge queues as if they were a language. */
    private final Set<String> languages = new CopyOnWriteArraySet<>(Set.of(SubmittedOutputs.LANGUAGE));

    /** With the worker of each. One that gives way holds several. */
    private final Map<JobClaim, Thread> held = new ConcurrentHashMap<>();

    private final EntrantFairShare share = new EntrantFairShare();
    private final List<Thread> threads = new ArrayList<>();
    private final ReentrantLock firstInLine = new ReentrantLock();
    private final Semaphore bell = new Semaphore(0);
    private volatile boolean draining;
    private volatile boolean stopping;

    Workers(
            UUID node,
            JobLeases leases,
            JobHandlers handlers,
            Toolchains toolchains,
            MeterRegistry meters,
            SubmissionRush rush) {
        this.node = node;
        this.rush = rush;
        this.leases = leases;
        this.handlers = handlers;
        this.sandboxes = toolchains.sandboxes();
        this.toolchains = toolchains;
        this.meters = meters;
        this.health = new JudgeHealth(sandboxes);
    }

    Sandboxes sandboxes() {
        return sandboxes;
    }

    /** What is wrong with the machine, while workers wait for it to be mended. */
    Optional<String> trouble() {
        return health.trouble();
    }

    void start() {
        Thread.Builder builder = Thread.ofPlatform().daemon().name("worker-", 1);
        for (int i = 0; i < sandboxes.slots(); i++) threads.add(builder.start(this::work));
    }

    void offer(String language) {
        languages.add(language);
        wake();
    }

    void wake() {
        if (bell.availablePermits() == 0) bell.release();
    }

    void renewLeases() {
        held.keySet().forEach(leases::renew);
    }

    /** Claims nothing more, and waits for the jobs that are running. */
    void drain(Duration longestWait) throws InterruptedException {
        synchronized (this) {
            draining = true;
        }
        if (!held.isEmpty()) log.info("Finishing the jobs in hand, for at most {} s", longestWait.toSeconds());
        long start = System.nanoTime();
        while (!held.isEmpty() && System.nanoTime() - start < longestWait.toNanos()) Thread.sleep(50);
    }

    /** Gives back the jobs in hand and closes the sandboxes. That fences the jobs off, however their threads end. */
    @Override
    public void close() {
        synchronized (this) {
            stopping = true;
        }
        try {
            held.keySet().forEach(leases::giveBack);
        } finally {
            threads.forEach(Thread::interrupt);
            sandboxes.close();
        }
    }

    private void work() {
        try {
            while (!stopping) {
                run(next());
                rush.awaitEnd(WAIT_IN_A_RUSH);
                awaitMending();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void awaitMending() throws InterruptedException {
        while (trouble().isPresent() && !stopping) {
            Thread.sleep(POLL);
            health.examine();
        }
    }

    private JobClaim next() throws InterruptedException {
        firstInLine.lockInterruptibly();
        try {
            while (true) {
                bell.drainPermits();
                Optional<JobClaim> claim =
                        claim(hasRoomForLengthy() ? handlers.kinds() : handlers.briefKinds(), JobPriority.BACKGROUND);
                if (claim.isPresent()) return claim.get();
                var _ = bell.tryAcquire(POLL.toMillis(), TimeUnit.MILLISECONDS);
            }
        } finally {
            firstInLine.unlock();
        }
    }

    /** Of several slots, one is kept for brief jobs. A job that has given way to another takes no second slot. */
    private boolean hasRoomForLengthy() {
        long lengthy = held.entrySet().stream()
                .filter(entry -> handlers.of(entry.getKey().kind()).lengthy())
                .map(Map.Entry::getValue)
                .distinct()
                .count();
        return lengthy < Math.max(1, sandboxes.slots() - 1);
    }

    /** Synchronized with {@link #close}, so that no claim slips in after the others have been given back. */
    private synchronized Optional<JobClaim> claim(Set<String> kinds, JobPriority last) {
        if (draining || stopping || trouble().isPresent()) return Optional.empty();
        try {
            Optional<JobClaim> claim =
                    leases.claim(node, kinds, languages, share.resting(held.keySet(), System.nanoTime()), last);
            claim.ifPresent(taken -> held.put(taken, Thread.currentThread()));
            return claim;
        } catch (RuntimeException e) {
            log.warn("Cannot read the queue: {}", FailureMessages.describe(e));
            return Optional.empty();
        }
    }

    private void run(JobClaim claim) {
        JobHandler handler = handlers.of(claim.kind());
        Timer.Sample timing = Timer.start(meters);
        String outcome = "failed";
        long start = System.nanoTime();
        try (Running attempt = new Running(claim)) {
            handler.run(attempt);
            if (!attempt.finished) attempt.finish(() -> {});
            outcome = "done";
        } catch (JobAttempt.Superseded e) {
            if (!stopping) log.warn("Dropped a late result of {} {}", claim.kind(), claim.subjectId());
        } catch (RuntimeException | Error e) { // A job that overflows the stack or the heap must not end its worker.
            if (!stopping) fail(claim, e);
        } finally {
            timing.stop(meters.timer("gavel.attempts", "kind", claim.kind(), "outcome", outcome));
            share.ran(claim, start, System.nanoTime());
            if (!stopping) held.remove(claim);
            if (handler.lengthy()) wake();
        }
    }

    private void fail(JobClaim claim, Throwable cause) {
        log.warn("Attempt {} at {} {} failed", claim.attempt(), claim.kind(), claim.subjectId(), cause);
        try {
            // The signal that stops a judge often reaches its sandboxes too.
            if (draining || health.examine().isPresent()) leases.giveBack(claim);
            else leases.fail(claim, FailureMessages.describe(cause));
        } catch (RuntimeException e) {
            log.warn("Cannot record that failure, so the lease will run out: {}", FailureMessages.describe(e));
        }
    }

    private final class Running implements JobAttempt, AutoCloseable {
        private final JobClaim claim;
        private @Nullable Slot slot;
        private boolean finished;

        Running(JobClaim claim) {
            this.claim = claim;
        }

        @Override
        public long subjectId() {
            return claim.subjectId();
        }

        @Override
        public Slot slot() {
            if (slot == null) slot = sandboxes.lease();
            return slot;
        }

        @Override
        public Toolchains toolchains() {
            return toolchains;
        }

        @Override
        public DiskCache cache() {
            return sandboxes.cache();
        }

        @Override
        public void report(Runnable writes) {
            leases.report(claim, writes);
        }

        @Override
        public void finish(Runnable writes) {
            leases.finish(claim, writes);
            finished = true;
        }

        @Override
        public void giveWay() {
            if (claim.priority() == JobPriority.BACKGROUND.rank()) giveWayToAll();
            else giveWayToBriefJobs();
        }

        /** The slot is kept unless a job needs it, since this is asked many times a second. */
        private void giveWayToAll() {
            while (true) {
                rush.awaitEnd(WAIT_IN_A_RUSH);
                Optional<JobClaim> waiting = claim(handlers.kinds(), JobPriority.REJUDGE);
                if (waiting.isEmpty()) return;
                close();
                run(waiting.get());
            }
        }

        private void giveWayToBriefJobs() {
            close();
            long start = System.nanoTime();
            while (System.nanoTime() - start < GIVE_WAY_FOR.toNanos()) {
                Optional<JobClaim> waiting = claim(handlers.briefKinds(), JobPriority.REJUDGE);
                if (waiting.isEmpty()) return;
                run(waiting.get());
            }
        }

        @Override
        public void close() {
            Slot leased = slot;
            slot = null;
            if (leased != null) leased.close();
        }
    }
}
