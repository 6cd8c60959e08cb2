package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.platform.live.Notifications;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** Hands queued jobs to the operator's command, one at a time. It runs only on a node that has a command. */
@Component
class PrintDispatcher implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(PrintDispatcher.class);
    private static final String CUT_OFF = "Gavel stopped while the command ran. See whether the job came out.";
    private static final Duration LEASE_MARGIN = Duration.ofSeconds(30);
    private static final Duration LONGEST_SLEEP = Duration.ofSeconds(10);
    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(5);

    private final PrintSetup setup;
    private final PrintClaims claims;
    private final PrintJobs jobs;
    private final Notifications notifications;
    private final Semaphore wakeUps = new Semaphore(0);
    private volatile @Nullable Thread thread;

    PrintDispatcher(PrintSetup setup, PrintClaims claims, PrintJobs jobs, Notifications notifications) {
        this.setup = setup;
        this.claims = claims;
        this.jobs = jobs;
        this.notifications = notifications;
    }

    @Override
    public void start() {
        setup.command().ifPresent(command -> {
            Thread started = Thread.ofVirtual().name("printing").unstarted(() -> run(command));
            thread = started;
            started.start();
        });
    }

    /** Lets the command finish if it can, and otherwise waits until it has been ended. */
    @Override
    public void stop() {
        Thread stopping = thread;
        thread = null;
        if (stopping == null) return;
        wakeUps.release();
        try {
            if (stopping.join(TIME_TO_FINISH)) return;
            stopping.interrupt();
            stopping.join(Duration.ofSeconds(1));
        } catch (InterruptedException _) {
            stopping.interrupt();
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return thread != null;
    }

    private void run(PrintCommand command) {
        try (var _ = notifications.subscribe(PrintJobs.QUEUED_TOPIC, wakeUps::release)) {
            while (Thread.currentThread().equals(thread)) {
                if (!printNext(command) && wakeUps.tryAcquire(LONGEST_SLEEP.toMillis(), TimeUnit.MILLISECONDS))
                    wakeUps.drainPermits();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns whether there was a job. */
    private boolean printNext(PrintCommand command) throws InterruptedException {
        try {
            claims.failAbandoned(CUT_OFF);
            Optional<PrintClaims.Claim> claim = claims.claim(command.timeout().plus(LEASE_MARGIN));
            if (claim.isPresent())
                claims.finish(claim.get(), print(command, claim.get()).orElse(null));
            return claim.isPresent();
        } catch (DataAccessException e) {
            log.warn("Cannot use the print queue: {}", e.getClass().getSimpleName());
            return false;
        }
    }

    /** Returns why it failed, if it did. */
    private Optional<String> print(PrintCommand command, PrintClaims.Claim claim) throws InterruptedException {
        try {
            Printout printout = jobs.printout(claim.contestId(), claim.id()).orElseThrow();
            return PrintProcess.run(command, printout, PrintoutPdf.render(printout, setup.fallbackFont()));
        } catch (RuntimeException | LinkageError e) {
            log.warn("Cannot make the PDF of print job {}", claim.id(), e);
            return Optional.of("Its PDF could not be made. The site's log says why.");
        }
    }
}
