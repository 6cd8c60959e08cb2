package dev.gavel.site.judge;

import dev.gavel.blob.DiskCache;
import dev.gavel.language.Languages;
import dev.gavel.language.Toolchains;
import dev.gavel.sandbox.RuntimeUnavailableException;
import dev.gavel.sandbox.SandboxSettings;
import dev.gavel.sandbox.Sandboxes;
import dev.gavel.site.judge.JudgeRegistry.Node;
import dev.gavel.site.judge.JudgeRegistry.State;
import dev.gavel.site.platform.admission.SubmissionRush;
import dev.gavel.site.platform.live.Notifications;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** This process as a judge. It gets its sandboxes ready in the background, so that the site is up meanwhile. */
@Component
@ConditionalOnBooleanProperty(name = "gavel.judge", matchIfMissing = true)
class JudgeNode implements SmartLifecycle, HealthIndicator {
    private static final Logger log = LoggerFactory.getLogger(JudgeNode.class);
    private static final Duration PULSE = Duration.ofSeconds(2);
    private static final int MOST_PULSES_BETWEEN_STARTS = 30;
    private static final Duration STOP_PATIENCE = Duration.ofSeconds(3);

    private final UUID id = UUID.randomUUID();
    private final Map<String, String> versions = new ConcurrentHashMap<>();
    private final Set<String> lacking = ConcurrentHashMap.newKeySet();
    private final JobLeases leases;
    private final JobHandlers handlers;
    private final JudgeRegistry judges;
    private final Languages languages;
    private final SandboxSettings settings;
    private final MeterRegistry meters;
    private final SubmissionRush rush;
    private final Duration drainTimeout;

    private List<Thread> threads = List.of();
    private volatile boolean running;
    private volatile @Nullable Workers workers;
    private volatile State state = State.STARTING;
    private volatile String detail = "";

    JudgeNode(
            JobLeases leases,
            JobHandlers handlers,
            JudgeRegistry judges,
            Notifications notifications,
            Languages languages,
            Optional<MeterRegistry> meters,
            SubmissionRush rush,
            @Value("${gavel.sandbox:auto}") String runtime,
            @Value("${gavel.drain-seconds:25}") int drainSeconds) {
        this.meters = meters.orElseGet(CompositeMeterRegistry::new);
        this.rush = rush;
        this.drainTimeout = Duration.ofSeconds(drainSeconds);
        this.leases = leases;
        this.handlers = handlers;
        this.judges = judges;
        this.languages = languages;
        this.settings = SandboxSettings.fromEnvironment().with("GAVEL_SANDBOX", runtime);
        notifications.subscribe(JobQueue.TOPIC, () -> {
            Workers started = workers;
            if (started != null) started.wake();
        });
    }

    @Override
    public void start() {
        running = true;
        state = State.STARTING;
        versions.clear();
        tell(State.STARTING, "Starting");
        // Platform threads, so that a rush of requests on the virtual ones cannot cost a lease.
        Thread.Builder thread = Thread.ofPlatform().daemon().name("judge-", 1);
        threads = List.of(thread.start(this::keepStarting), thread.start(this::keepLeases));
    }

    @Override
    public void stop() {
        drain();
        synchronized (this) {
            running = false;
        }
        Workers started = workers;
        workers = null;
        try (started) {
            threads.forEach(Thread::interrupt);
            judges.forget(id);
        } catch (RuntimeException e) {
            log.warn("Could not sign off, so this judge's leases will run out: {}", FailureMessages.describe(e));
        }
        try {
            for (Thread thread : threads) thread.join(STOP_PATIENCE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Empty until its sandboxes have started. */
    Optional<DiskCache> cache() {
        return Optional.ofNullable(workers).map(started -> started.sandboxes().cache());
    }

    /** Its leases are still renewed meanwhile. */
    private void drain() {
        Workers started = workers;
        if (started == null) return;
        tell(State.DRAINING, started.sandboxes().description());
        try {
            started.drain(drainTimeout);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public Health health() {
        State shown = self().state();
        return (shown == State.READY || shown == State.CHECKING ? Health.up() : Health.outOfService()).build();
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** An engine that is still starting, or a remedy that an admin applies, then needs no restart. */
    private void keepStarting() {
        String lastFailure = "";
        for (int failures = 1; running; failures++) {
            try {
                getReady(lastFailure.isEmpty());
                return;
            } catch (RuntimeException e) {
                String failure = e instanceof RuntimeUnavailableException unavailable
                        ? unavailable.getMessage() + "\n" + unavailable.remedy()
                        : FailureMessages.describe(e);
                if (running && !failure.equals(lastFailure)) {
                    log.error("The judge cannot start, and keeps trying. Submissions wait. {}", failure);
                }
                lastFailure = failure;
                tell(State.FAILED, failure);
                pause(PULSE.multipliedBy(Math.min(failures, MOST_PULSES_BETWEEN_STARTS)));
            }
        }
    }

    private void getReady(boolean aloud) {
        Workers known = workers;
        Workers started = known != null ? known : startWorkers(aloud);
        String description = started.sandboxes().description();
        lacking.clear();
        LanguageChecks.run(
                settings.withRuntime(started.sandboxes().runtime()),
                languages,
                judges::wantedLanguages,
                (language, version) -> {
                    started.offer(language);
                    versions.put(language, version);
                    tell(State.CHECKING, description);
                },
                found -> {
                    lacking.addAll(found);
                    tell(State.CHECKING, description);
                });
        tell(State.READY, description);
    }

    private Workers startWorkers(boolean aloud) {
        Sandboxes sandboxes = Sandboxes.open(settings, step -> {
            if (!aloud) return;
            log.info("{}", step);
            tell(State.STARTING, step);
        });
        Workers started = new Workers(id, leases, handlers, new Toolchains(sandboxes, languages), meters, rush);
        synchronized (this) {
            if (!running) {
                sandboxes.close();
                throw new IllegalStateException("The judge has been stopped");
            }
            workers = started;
            started.start();
        }
        log.info(
                "Sandbox runtime: {} ({}), slots: {}", sandboxes.runtime(), sandboxes.description(), sandboxes.slots());
        return started;
    }

    private void keepLeases() {
        boolean failing = false;
        while (running) {
            try {
                // Its own first: after the database has been away they look as expired as anyone's.
                Workers started = workers;
                if (started != null) started.renewLeases();
                leases.expire();
                synchronized (this) {
                    if (running) judges.record(self());
                }
                failing = false;
            } catch (RuntimeException e) {
                if (running && !failing) log.warn("Cannot renew leases: {}", FailureMessages.describe(e));
                failing = true;
            }
            pause(PULSE);
        }
    }

    private synchronized void tell(State state, String detail) {
        if (this.state == State.DRAINING) return;
        this.state = state;
        this.detail = detail;
        try {
            if (running) judges.announce(self());
        } catch (RuntimeException e) {
            log.debug("The next pulse will record this judge's state", e);
        }
    }

    private Node self() {
        Workers started = workers;
        if (started == null)
            return new Node(id, state, detail.replace('\0', ' '), 0, Map.copyOf(versions), Set.copyOf(lacking));
        Optional<String> trouble = started.trouble().filter(_ -> state != State.DRAINING);
        return new Node(
                id,
                trouble.isPresent() ? State.FAILED : state,
                trouble.orElse(detail).replace('\0', ' '),
                started.sandboxes().slots(),
                Map.copyOf(versions),
                Set.copyOf(lacking));
    }

    private static void pause(Duration duration) {
        try {
            Thread.sleep(duration);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
