package dev.gavel.sandbox;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The right to run programs, one at a time, until it is closed. For one thread, but any may {@link #cancel} it. */
public final class Slot implements AutoCloseable {
    private static final Duration CANCEL_EVERY = Duration.ofMillis(5);
    private static final Duration GUARD_CPU = Duration.ofMillis(1);

    private final Consumer<SandboxPair> giveBack;
    private final Supplier<Optional<Slot>> idleSlots;
    private final AtomicBoolean cancelled = new AtomicBoolean();
    private @Nullable SandboxPair pair;
    private Duration cpuUsed = Duration.ZERO;

    Slot(SandboxPair pair, Consumer<SandboxPair> giveBack) {
        this(pair, giveBack, Optional::empty);
    }

    Slot(SandboxPair pair, Consumer<SandboxPair> giveBack, Supplier<Optional<Slot>> idleSlots) {
        this.pair = pair;
        this.giveBack = giveBack;
        this.idleSlots = idleSlots;
    }

    /** Another slot of this machine, if one is idle. It is cancelled as soon as a job needs it, and must then be closed. */
    public Optional<Slot> borrowIdle() {
        return idleSlots.get();
    }

    /** These sandboxes as a slot that can be cancelled and closed by itself. Run nothing in this one meanwhile. */
    public Slot share() {
        return new Slot(pair(), _ -> {});
    }

    /** Makes the run that is under way, and every later one, fail with a {@link SandboxException}. It does not wait. */
    public void cancel() {
        if (cancelled.getAndSet(true)) return;
        // A run that is on its way to the guard cannot be stopped yet.
        Thread.ofPlatform().daemon().name("slot-canceller").start(() -> {
            while (stopRun()) LockSupport.parkNanos(CANCEL_EVERY.toNanos());
        });
    }

    public boolean isCancelled() {
        return cancelled.get();
    }

    /** Lets work that runs outside the sandboxes end as a run does when the slot is cancelled. */
    public void requireNotCancelled() {
        if (isCancelled()) throw new SandboxException("The slot was taken back");
    }

    /** Synchronized with {@link #close}, so that it never stops a run of the next holder's. */
    private synchronized boolean stopRun() {
        if (pair != null) pair.cancel();
        return pair != null;
    }

    /** Runs a submission, a compiler or another program that must not see the jury's files. */
    public Report run(Command command) {
        return counted(pair().program(command).run(command));
    }

    /** Runs a checker or another program of the jury's. Its stdin may be an output of {@link #run}. */
    public Report runJury(Command command) {
        return counted(pair().jury(command).run(command));
    }

    /** The CPU time of every {@link #run} and {@link #runJury} so far, with about what the guard spent on each. */
    public Duration cpuUsed() {
        return cpuUsed;
    }

    private Report counted(Report report) {
        cpuUsed = cpuUsed.plus(report.cpu()).plus(GUARD_CPU);
        return unlessCancelled(report);
    }

    /** Runs it on a terminal, and types each line when it waits for one. Its stderr goes to the terminal too. */
    public Conversation converse(Command command, List<String> lines) {
        return unlessCancelled(pair().program(command).converse(command, lines));
    }

    /**
     * Runs it in a container of its own, which is destroyed afterwards.
     *
     * @throws IllegalArgumentException if this runtime cannot provide the image
     */
    public Report runFresh(Command command, Surroundings freshOptions) {
        Sandbox sandbox = pair().fresh(command, freshOptions);
        try {
            return unlessCancelled(sandbox.run(command));
        } finally {
            sandbox.retire();
        }
    }

    /**
     * Runs both at once, each one's stdout joined to the other's stdin.
     *
     * @param juryDecides whether the jury's report settles the matter, so that a program still running is stopped
     */
    public Interaction interact(Command program, Command jury, Predicate<Report> juryDecides) {
        return unlessCancelled(interact(program, jury, juryDecides, false));
    }

    /** Likewise, and notes what each says. That delays every line, so its times are not the program's own. */
    public Interaction interactRecorded(Command program, Command jury, Predicate<Report> juryDecides) {
        return unlessCancelled(interact(program, jury, juryDecides, true));
    }

    private Interaction interact(Command program, Command jury, Predicate<Report> juryDecides, boolean recorded) {
        SandboxPair both = pair();
        Sandbox programSide = both.program(program);
        Sandbox jurySide = both.jury(jury);
        String link = UUID.randomUUID().toString();
        CompletableFuture<Report> juryReport = new CompletableFuture<>();
        try {
            programSide.startLinked(program, link + "-down", link + "-up", recorded);
            jurySide.startLinked(jury, link + "-up", link + "-down", false);
            CompletableFuture<Report> settled = juryReport.whenComplete((report, failure) -> {
                if (failure != null) programSide.close();
                else if (juryDecides.test(report)) programSide.cancel();
            });
            var _ = juryReport.completeAsync(jurySide::await, Thread::startVirtualThread);
            Report ofProgram = programSide.await();
            Report ofJury = settled.join();
            return new Interaction(
                    programSide.confirmed(ofProgram), jurySide.confirmed(ofJury), programSide.exchange());
        } catch (RuntimeException e) {
            // If the jury's sandbox failed first, the program's only followed it.
            Throwable cause = juryReport.isCompletedExceptionally() ? juryReport.exceptionNow() : e;
            both.destroy();
            throw new SandboxException("An interactive run failed: " + cause.getMessage(), cause);
        }
    }

    void probe() {
        pair().probe();
    }

    SandboxPair pair() {
        if (pair == null) throw new IllegalStateException("This slot was given back");
        return unlessCancelled(pair);
    }

    /** The report of a run that was cut short says nothing about its program, and must reach no verdict and no cache. */
    private <T> T unlessCancelled(T value) {
        requireNotCancelled();
        return value;
    }

    @Override
    public void close() {
        SandboxPair leased;
        synchronized (this) {
            leased = pair;
            pair = null;
        }
        if (leased != null) giveBack.accept(leased);
    }
}
