package dev.gavel.site.contest.scoreboard;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gavel.site.platform.live.LiveStreams;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Keeps an open board up to date, by server-sent events. */
@Component
class BoardStreams {
    /**
     * An event with what all who see this board share. The viewer's own row has an event of its own.
     *
     * @param pieces the HTML that has changed, by its name or the id of its row
     * @param order the ids of all the rows
     * @param past whether it shows an earlier minute, in which case no event follows
     */
    record Update(Map<String, String> pieces, List<Long> order, RenderedBoard.Times times, boolean past) {}

    /** What an event is made from. Streams that were sent the same and now see the same share one. */
    private record Change(@Nullable RenderedBoard before, RenderedBoard now, boolean past) {}

    private static final Duration INTERVAL = Duration.ofMillis(200);
    /** Streams that look within this time of each other share one check of the database. */
    private static final long SHARED_NANOS = Duration.ofMillis(50).toNanos();
    /** The client then reconnects, and its right to watch is checked again. */
    private static final Duration LONGEST = Duration.ofMinutes(2);

    private final LiveStreams streams;
    private final ContestCache contestCache;
    private final BoardRenderer renderer;
    private final Clock clock;
    private final Cache<Change, String> events = Caffeine.newBuilder()
            .maximumSize(200)
            .expireAfterWrite(Duration.ofSeconds(2))
            .build();

    BoardStreams(LiveStreams streams, ContestCache contestCache, BoardRenderer renderer, Clock clock) {
        this.streams = streams;
        this.contestCache = contestCache;
        this.renderer = renderer;
        this.clock = clock;
    }

    void stream(BoardView first, HttpServletResponse response) {
        long end = System.nanoTime() + LONGEST.toNanos();
        var sent = new AtomicReference<@Nullable RenderedBoard>();
        streams.poll(response, INTERVAL, out -> {
            BoardView view = contestCache
                    .find(first.contest().slug(), System.nanoTime() - SHARED_NANOS)
                    .filter(cached -> cached.contest().id() == first.contest().id())
                    .map(cached -> first.later(cached, clock.instant()))
                    .orElse(null);
            if (view == null || !view.contestViewer().watches()) return false;
            RenderedBoard rendered = renderer.of(view);
            RenderedBoard before = sent.getAndSet(rendered);
            boolean past = view.pastMinute() != null;
            if (before == null || !rendered.pinned().equals(before.pinned())) {
                out.write(LiveStreams.event("pinned", rendered.pinned()));
            }
            var change = new Change(before == null ? null : before.withPinned(""), rendered.withPinned(""), past);
            if (!change.now().equals(change.before())) out.write(events.get(change, BoardStreams::event));
            return !past && System.nanoTime() - end < 0;
        });
    }

    private static String event(Change change) {
        RenderedBoard now = change.now();
        Map<String, String> changed = pieces(now);
        if (change.before() != null) pieces(change.before()).forEach(changed::remove);
        List<Long> order = now.rows().stream().map(RenderedBoard.Piece::id).toList();
        var update = new Update(changed, order, now.times(), change.past());
        return LiveStreams.event("board", JsonMapper.shared().writeValueAsString(update));
    }

    private static Map<String, String> pieces(RenderedBoard rendered) {
        Map<String, String> pieces = new LinkedHashMap<>();
        pieces.put("caption", rendered.caption());
        pieces.put("awards", rendered.awards());
        pieces.put("head", rendered.head());
        pieces.put("foot", rendered.foot());
        for (RenderedBoard.Piece row : rendered.rows()) pieces.put(String.valueOf(row.id()), row.html());
        return pieces;
    }
}
