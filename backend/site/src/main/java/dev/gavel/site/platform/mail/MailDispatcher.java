package dev.gavel.site.platform.mail;

import static java.util.stream.Collectors.toUnmodifiableMap;

import dev.gavel.site.platform.live.Notifications;
import dev.gavel.site.platform.mail.MailClaims.Claim;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** This node's sender, which takes one mail at a time from the outbox. It does not run while mail is off. */
@Component
class MailDispatcher implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(MailDispatcher.class);
    private static final Duration LEASE_MARGIN = Duration.ofMinutes(2);
    private static final Duration AFTER_AN_ERROR = Duration.ofSeconds(10);
    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(5);

    // A mail that is due may be locked by a transaction that has not ended, which must not make us spin.
    private static final long SHORTEST_SLEEP_MILLIS = 50;

    private final MailSetup setup;
    private final MailOutbox outbox;
    private final MailClaims claims;
    private final Notifications notifications;
    private final Map<String, MailWriter> writers;
    private final Semaphore wakeUps = new Semaphore(0);
    private volatile @Nullable Thread thread;

    MailDispatcher(
            MailSetup setup,
            MailOutbox outbox,
            MailClaims claims,
            Notifications notifications,
            List<MailWriter> writers) {
        this.setup = setup;
        this.outbox = outbox;
        this.claims = claims;
        this.notifications = notifications;
        this.writers =
                writers.stream().collect(toUnmodifiableMap(it -> it.kind().name(), it -> it));
    }

    @Override
    public void start() {
        setup.settings().ifPresent(settings -> {
            // The reason for this start may be that the settings were put right.
            outbox.resume();
            Thread started = Thread.ofVirtual().name("mail").unstarted(() -> run(settings));
            thread = started;
            started.start();
        });
    }

    /** Lets a delivery finish if it can, since one that is cut off may arrive twice. */
    @Override
    public void stop() {
        Thread stopping = thread;
        thread = null;
        if (stopping == null) return;
        wakeUps.release();
        try {
            if (!stopping.join(TIME_TO_FINISH)) stopping.interrupt();
        } catch (InterruptedException _) {
            stopping.interrupt();
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return thread != null;
    }

    private void run(SmtpSettings settings) {
        var server = new SmtpServer(settings);
        try (var _ = notifications.subscribe(MailOutbox.TOPIC, wakeUps::release)) {
            while (Thread.currentThread().equals(thread)) {
                try {
                    sendOrSleep(settings, server);
                } catch (RuntimeException e) {
                    // Not its message, in which the database may quote an address.
                    log.warn("Cannot use the mail outbox: {}", e.getClass().getSimpleName());
                    Thread.sleep(AFTER_AN_ERROR);
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void sendOrSleep(SmtpSettings settings, SmtpServer server) throws InterruptedException {
        claims.giveUpOnExpired();
        Optional<Claim> claim = claims.claim(
                Duration.ofMinutes(1).dividedBy(settings.perMinute()),
                settings.deadline().plus(LEASE_MARGIN));
        if (claim.isPresent()) {
            send(claim.get(), server);
            return;
        }
        long millis = claims.untilNext().map(Duration::toMillis).orElse(Long.MAX_VALUE);
        if (wakeUps.tryAcquire(Math.max(millis, SHORTEST_SLEEP_MILLIS), TimeUnit.MILLISECONDS)) wakeUps.drainPermits();
    }

    private void send(Claim claim, SmtpServer server) throws InterruptedException {
        MailWriter writer = writers.get(claim.kind());
        if (writer == null) {
            claims.giveUp(claim, "This version of Gavel has no such kind of mail.");
            return;
        }
        Optional<MailContent> content = writer.write(claim.mail());
        if (content.isPresent()) record(claim, server.send(claim.mail().recipient(), content.get()));
        else claims.delete(claim);
    }

    private void record(Claim claim, Delivery delivery) {
        switch (delivery) {
            case Delivery.Accepted _ -> {
                claims.delete(claim);
                claims.serverAnswered(true);
            }
            case Delivery.Rejected(String reason) -> {
                claims.giveUp(claim, reason);
                claims.serverAnswered(false);
            }
            case Delivery.Deferred(String reason) -> {
                claims.postpone(claim, reason, MailBackoff.ONE_MAIL.after(claim.attempts()));
                claims.serverAnswered(false);
            }
            case Delivery.ServerUnusable(String reason) -> {
                if (claim.serverFailures() == 0) log.warn("Mail cannot be sent. The reason is at /admin/mail.");
                Duration pause = MailBackoff.SERVER.after(claim.serverFailures() + 1);
                claims.serverFailed(reason, pause);
                // Longer than the pause, so that a mail which the server hangs up on does not hold up the others.
                claims.postpone(claim, reason, pause.plusSeconds(1));
            }
        }
    }
}
