package dev.gavel.site.contest.clics;

import dev.gavel.site.account.AccountCredentials;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.clics.EventLog.Event;
import dev.gavel.site.contest.clics.EventLog.Head;
import dev.gavel.site.platform.live.LiveStreams;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Writer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/** Streams a view's log. It looks for news by the clock and not when told of it, so its rhythm gives nothing away. */
@Component
class EventFeed {
    private static final Duration PERIOD = Duration.ofMillis(500);
    private static final Duration LONGEST_SILENCE = Duration.ofMillis(150);
    private static final Pattern TOKEN = Pattern.compile("([jp])(\\d{1,18})");

    private final OpenFeeds open = new OpenFeeds();
    private final ContestAccess access;
    private final Contests contests;
    private final Accounts accounts;
    private final EventLogUpdater logUpdater;
    private final EventLog log;
    private final LiveStreams streams;

    EventFeed(
            ContestAccess access,
            Contests contests,
            Accounts accounts,
            EventLogUpdater logUpdater,
            EventLog log,
            LiveStreams streams) {
        this.access = access;
        this.contests = contests;
        this.accounts = accounts;
        this.logUpdater = logUpdater;
        this.log = log;
        this.streams = streams;
    }

    /** Sends the events after the token's, up to the present. */
    void send(ContestViewer contestViewer, @Nullable String token, HttpServletResponse response) {
        serve(new Reader(contestViewer, token, false), response);
    }

    /** Also sends those to come, until the contest can have no more. */
    void follow(ContestViewer contestViewer, @Nullable String token, String address, HttpServletResponse response) {
        String caller = contestViewer.viewer() == null
                ? address
                : "account " + contestViewer.account().id();
        try (var _ = open.enter(caller, contestViewer.jury())) {
            serve(new Reader(contestViewer, token, true), response);
        }
    }

    /** The state, with the end of updates once the results are final and not frozen. */
    ClicsObjects.State state(Head head) {
        ClicsObjects.State state = log.state(head);
        String finalized = state.finalized();
        String thawed = state.thawed();
        if (finalized == null || (state.frozen() != null && thawed == null)) return state;
        String last = thawed != null && thawed.compareTo(finalized) > 0 ? thawed : finalized;
        return state.with(finalized, ClicsObjects.time(Instant.parse(last).plusMillis(1)));
    }

    private void serve(Reader reader, HttpServletResponse response) {
        response.setContentType(MediaType.APPLICATION_NDJSON_VALUE);
        streams.serve(response, List.of(), PERIOD, "\n", reader);
    }

    private static long number(String token, Head head) {
        Matcher parts = TOKEN.matcher(token);
        if (parts.matches()
                && parts.group(1).equals(view(head))
                && Long.parseLong(parts.group(2)) <= head.lastEvent()) {
            return Long.parseLong(parts.group(2));
        }
        throw RefusedException.invalid("The since_token is not from this feed. Start again without it.");
    }

    private static String view(Head head) {
        return head.jury() ? "j" : "p";
    }

    private static String line(Head head, Event event) {
        ObjectNode line = ClicsObjects.JSON
                .createObjectNode()
                .put("type", event.type())
                .put("id", event.objectId().isEmpty() ? null : event.objectId());
        line.putRawValue("data", new RawValue(String.valueOf(event.data())));
        return line.put("token", view(head) + event.number()) + "\n";
    }

    private final class Reader implements LiveStreams.Source {
        private final ContestViewer first;
        private final boolean follow;
        /** Of the reader's account. What ends its sessions ends its feeds too. */
        private final int epoch;

        private long sent;
        private boolean begun;

        Reader(ContestViewer first, @Nullable String token, boolean follow) {
            this.first = first;
            this.sent = token == null ? 0 : number(token, log.head(first.contestId(), first.jury()));
            this.follow = follow;
            Viewer viewer = first.viewer();
            this.epoch = viewer == null
                    ? 0
                    : accounts.credentials(viewer.id()).orElseThrow().epoch();
        }

        @Override
        public boolean write(Writer out) throws IOException {
            ContestViewer contestViewer = contestViewerNow();
            if (contestViewer == null || !contestViewer.watches() || contestViewer.jury() != first.jury()) return false;
            Head head = begun ? logUpdater.catchUp(contestViewer, PERIOD.dividedBy(2)) : begin(contestViewer, out);
            begun = true;
            ClicsObjects.State state = state(head);
            writeStored(head, out);
            if (state.endOfUpdates() == null) return follow;
            // It is not in the log, so that it is still the last event after a late appeal.
            out.write(line(
                    head,
                    new Event(sent, ClicsEndpoint.STATE.type(), "", ClicsObjects.JSON.writeValueAsString(state))));
            return false;
        }

        /**
         * Brings the log up to date, and meanwhile sends what it has so far, since tools take a silent feed for an empty
         * one. The public does not get an old log that way: it may hold what has become secret.
         */
        private Head begin(ContestViewer contestViewer, Writer out) throws IOException {
            Head stored = log.head(contestViewer.contestId(), contestViewer.jury());
            if (!stored.jury() && stored.lastEvent() > 0) return logUpdater.catchUp(contestViewer);
            var update = new FutureTask<>(() -> logUpdater.catchUp(contestViewer));
            Thread.ofVirtual().name("event-log").start(update);
            while (true) {
                try {
                    return update.get(LONGEST_SILENCE.toMillis(), TimeUnit.MILLISECONDS);
                } catch (TimeoutException _) {
                    if (writeStored(stored, out)) out.flush();
                } catch (ExecutionException e) {
                    throw ExceptionUtils.asRuntimeException(Objects.requireNonNull(e.getCause()));
                } catch (InterruptedException _) {
                    Thread.currentThread().interrupt();
                    throw new InterruptedIOException();
                }
            }
        }

        /** Returns whether there was anything. */
        private boolean writeStored(Head head, Writer out) throws IOException {
            long before = sent;
            List<Event> page;
            do {
                page = log.after(head, sent);
                for (Event event : page) {
                    out.write(line(head, event));
                    sent = event.number();
                }
            } while (page.size() == EventLog.PAGE);
            return sent > before;
        }

        /** A feed stays open for hours, in which its reader may lose the right to it or the contest may be deleted. */
        private @Nullable ContestViewer contestViewerNow() {
            Viewer known = first.viewer();
            Viewer viewer = known == null
                    ? null
                    : accounts.credentials(known.id())
                            .filter(now ->
                                    now.epoch() == epoch && !now.account().disabled())
                            .filter(now -> now.secondStep() != AccountCredentials.SecondStep.MISSING)
                            .map(now -> now.account().asViewer())
                            .orElse(null);
            if (known != null && viewer == null) return null;
            return contests.find(first.contest().slug())
                    .filter(contest -> contest.id() == first.contest().id())
                    .map(contest -> access.contestViewer(contest, viewer))
                    .orElse(null);
        }
    }
}
