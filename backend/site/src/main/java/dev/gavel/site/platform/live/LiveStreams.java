package dev.gavel.site.platform.live;

import dev.gavel.site.platform.admission.RequestTurn;
import dev.gavel.site.platform.admission.SubmissionRush;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.springframework.context.SmartLifecycle;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/** Replies that stay open. Each waits on its request's virtual thread, and has a database connection only while it reads. */
@Component
public class LiveStreams implements SmartLifecycle {
    @FunctionalInterface
    public interface Source {
        /** Writes what is new, if anything is. Returns whether the stream goes on. */
        boolean write(Writer out) throws IOException;
    }

    /** A source that may wait before it writes. */
    @FunctionalInterface
    private interface Step {
        boolean write(Writer out, KeepAlives keepAlives) throws IOException, InterruptedException;
    }

    private static final Duration HEARTBEAT = Duration.ofSeconds(15);
    /** A browser then reconnects, and its right to watch is checked again. */
    private static final Duration LONGEST = Duration.ofMinutes(10);

    /** Of a core's time, each stream that polls may have about a millisecond in each period. */
    private static final Duration PERIOD_FOR_EACH_STREAM =
            Duration.ofMillis(1).dividedBy(Runtime.getRuntime().availableProcessors());
    /** Little for one stream, but it slows a crowd of them down. */
    private static final Duration PAUSE_IN_A_RUSH = Duration.ofMillis(20);

    private final Notifications notifications;
    private final SubmissionRush rush;
    private final List<StreamGuard> guards;
    private final AtomicInteger pollers = new AtomicInteger();
    private final Set<Semaphore> streams = ConcurrentHashMap.newKeySet();
    private final Semaphore reading = new Semaphore(2 * Runtime.getRuntime().availableProcessors(), true);
    private final Semaphore polling = new Semaphore(Runtime.getRuntime().availableProcessors(), true);
    private volatile boolean running;

    LiveStreams(Notifications notifications, SubmissionRush rush, List<StreamGuard> guards) {
        this.rush = rush;
        this.notifications = notifications;
        this.guards = guards;
        guards.forEach(guard -> guard.onChange(() -> streams.forEach(Semaphore::release)));
    }

    private boolean mayGoOn() {
        return guards.stream().allMatch(StreamGuard::mayGoOn);
    }

    /** Sends the state as a server-sent event, at once and whenever it is different after one of the topics. */
    public void watch(HttpServletResponse response, List<String> topics, String name, Supplier<String> state) {
        var sent = new AtomicReference<String>();
        events(response, topics, out -> {
            String now = state.get();
            if (!now.equals(sent.getAndSet(now))) out.write(event(name, now));
            return true;
        });
    }

    /** Server-sent events from a source that is asked at once, after each of the topics, and at each keep-alive. */
    public void events(HttpServletResponse response, List<String> topics, Source source) {
        response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
        long end = System.nanoTime() + LONGEST.toNanos();
        Source limited = out -> source.write(out) && System.nanoTime() - end < 0;
        serve(response, topics, HEARTBEAT::toNanos, ":\n\n", inTurn(reading, limited));
    }

    /**
     * Server-sent events from a source that is asked by the clock alone. These have turns of their own, and in a crowd
     * a longer period.
     */
    public void poll(HttpServletResponse response, Duration shortestPeriod, Source source) {
        response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
        LongSupplier period =
                () -> Math.max(shortestPeriod.toNanos(), pollers.get() * PERIOD_FOR_EACH_STREAM.toNanos());
        pollers.incrementAndGet();
        try {
            serve(response, List.of(), period, ":\n\n", inTurn(polling, source));
        } finally {
            pollers.decrementAndGet();
        }
    }

    /** Streams wake in crowds, and must not all stand before a submission for the database or for a core. */
    private Step inTurn(Semaphore turns, Source source) {
        return (out, keepAlives) -> {
            var news = new StringWriter();
            boolean more;
            RequestTurn.endCurrent();
            keepAlives.sendUntilAcquired(turns);
            try {
                rush.awaitEnd(PAUSE_IN_A_RUSH);
                rush.awaitGap();
                more = source.write(news);
            } finally {
                turns.release();
            }
            // The turn may have been long in coming.
            if (!mayGoOn()) return false;
            out.write(news.toString());
            return more;
        };
    }

    /** {@code lines} splits where the event format does, so nothing in the data can start a field. */
    public static String event(String name, String data) {
        return data.lines().collect(Collectors.joining("\ndata: ", "retry: 1000\nevent: " + name + "\ndata: ", "\n\n"));
    }

    /** A stream of any format, whose source is asked after each of the topics and at least once a period. */
    public void serve(
            HttpServletResponse response, List<String> topics, Duration period, String keepAlive, Source source) {
        serve(response, topics, period::toNanos, keepAlive, (out, _) -> source.write(out));
    }

    private void serve(
            HttpServletResponse response, List<String> topics, LongSupplier periodNanos, String keepAlive, Step step) {
        response.setHeader("X-Accel-Buffering", "no"); // Or nginx would hold the events back.
        Semaphore changed = new Semaphore(0);
        streams.add(changed);
        var subscriptions = topics.stream()
                .map(topic -> notifications.subscribe(topic, changed::release))
                .toList();
        try {
            Writer out = new OutputStreamWriter(response.getOutputStream(), StandardCharsets.UTF_8);
            var keepAlives = new KeepAlives(out, keepAlive, HEARTBEAT);
            while (running && mayGoOn()) {
                boolean more = step.write(out, keepAlives);
                keepAlives.sendIfDue();
                out.flush();
                if (!more) return;
                var _ = changed.tryAcquire(
                        Math.min(periodNanos.getAsLong(), keepAlives.nanosUntilDue()), TimeUnit.NANOSECONDS);
                changed.drainPermits();
            }
        } catch (IOException _) {
            // The client has gone.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            subscriptions.forEach(Notifications.Subscription::close);
            streams.remove(changed);
        }
    }

    @Override
    public void start() {
        running = true;
    }

    /** Comes before the web server's shutdown, which would wait for the streams. */
    @Override
    public void stop() {
        running = false;
        streams.forEach(Semaphore::release);
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
