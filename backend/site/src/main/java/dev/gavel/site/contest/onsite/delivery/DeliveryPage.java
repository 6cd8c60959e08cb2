package dev.gavel.site.contest.onsite.delivery;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.platform.live.LiveStreams;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.ui.Model;
import org.thymeleaf.ITemplateEngine;
import org.thymeleaf.context.Context;
import tools.jackson.databind.json.JsonMapper;

/** One feature's live list, for runners and the jury. */
public final class DeliveryPage<T extends DeliveryItem> {
    /**
     * What a feature supplies.
     *
     * @param rowTemplate has the fragment {@code row}, which sees the variables item, mine, jury
     *     and path, which is the contest's
     * @param whenOff what is said of a contest that has not turned it on
     * @param items all those of the contest with this slug, the oldest first
     */
    public record Source<T>(
            String rowTemplate, Predicate<DeliverySettings> isOn, String whenOff, Function<String, List<T>> items) {}

    /**
     * An event.
     *
     * @param rows the HTML that has changed, by key
     * @param order the keys of all the rows
     */
    private record Update(Map<String, String> rows, List<String> order, int open, int finished) {}

    private static final Duration INTERVAL = Duration.ofSeconds(1);
    private static final int POLLS_BETWEEN_CHECKS = 5;

    private final Source<T> source;
    private final ContestAccess access;
    private final DeliverySettingsStore settings;
    private final LiveStreams streams;
    private final ITemplateEngine templates;
    private final LoadingCache<String, List<T>> recent;

    DeliveryPage(
            Source<T> source,
            ContestAccess access,
            DeliverySettingsStore settings,
            LiveStreams streams,
            ITemplateEngine templates) {
        this.source = source;
        this.access = access;
        this.settings = settings;
        this.streams = streams;
        this.templates = templates;
        this.recent = Caffeine.newBuilder()
                .expireAfterWrite(INTERVAL)
                .build(slug -> source.items().apply(slug));
    }

    /** Answers 403 to all but runners and the jury, and 404 if the contest has not turned the feature on. */
    public ContestViewer admit(String slug, Viewer viewer) {
        ContestViewer contestViewer = access.contestViewer(slug, viewer);
        if (!contestViewer.delivers()) throw RefusedException.forbidden(Messages.text("delivery.runners-only"));
        if (!isOn(contestViewer)) throw RefusedException.notFound(source.whenOff());
        return contestViewer;
    }

    /** Adds what {@code contest/delivery/list} shows. */
    public void fill(Model model, ContestViewer reader, DeliveryQuery query) {
        DeliveryList list = list(fresh(reader), reader, query);
        model.addAttribute("contestViewer", reader)
                .addAttribute("query", query)
                .addAttribute("list", list)
                .addAttribute("mostShown", DeliveryList.MOST_SHOWN)
                .addAttribute(
                        "rows",
                        list.items().stream()
                                .filter(item -> item.finished() == query.done())
                                .map(item -> html(item, reader))
                                .collect(Collectors.joining()));
    }

    /** The reply to an action: its row as it is now, or nothing if it has left the list. */
    public ResponseEntity<String> changed(ContestViewer reader, Optional<T> item) {
        String html = item.map(it -> html(it, reader)).orElse("");
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_HTML, StandardCharsets.UTF_8))
                .body(html);
    }

    /** Begins with every row. It ends within seconds of the reader's losing their role. */
    public void stream(ContestViewer reader, DeliveryQuery query, HttpServletResponse response) {
        var filter = new DeskFilter(query.seat());
        var sent = new AtomicReference<@Nullable DeliveryList>();
        var polls = new AtomicInteger();
        streams.poll(response, INTERVAL, out -> {
            if (polls.incrementAndGet() % POLLS_BETWEEN_CHECKS == 0 && !stillAdmitted(reader)) return false;
            List<T> all = sent.get() == null
                    ? fresh(reader)
                    : recent.get(reader.contest().slug());
            DeliveryList list =
                    DeliveryList.of(all, filter, query.done(), reader.account().id());
            DeliveryList before = sent.getAndSet(list);
            if (!list.equals(before)) out.write(event(before, list, reader));
            return true;
        });
    }

    private String event(@Nullable DeliveryList before, DeliveryList now, ContestViewer reader) {
        Set<DeliveryItem> known = before == null ? Set.of() : Set.copyOf(before.items());
        Map<String, String> rows = new LinkedHashMap<>();
        for (DeliveryItem item : now.items()) {
            if (!known.contains(item)) rows.put(item.key(), html(item, reader));
        }
        var update =
                new Update(rows, now.items().stream().map(DeliveryItem::key).toList(), now.open(), now.finished());
        return LiveStreams.event("list", JsonMapper.shared().writeValueAsString(update));
    }

    private DeliveryList list(List<T> all, ContestViewer reader, DeliveryQuery query) {
        return DeliveryList.of(
                all,
                new DeskFilter(query.seat()),
                query.done(),
                reader.account().id());
    }

    private List<T> fresh(ContestViewer reader) {
        recent.invalidate(reader.contest().slug());
        return recent.get(reader.contest().slug());
    }

    private boolean stillAdmitted(ContestViewer reader) {
        return access.find(reader.contest().slug(), reader.viewer())
                .filter(now -> now.contestId() == reader.contestId() && now.role() == reader.role() && isOn(now))
                .isPresent();
    }

    private boolean isOn(ContestViewer contestViewer) {
        return source.isOn().test(settings.of(contestViewer.contestId()));
    }

    private String html(DeliveryItem item, ContestViewer reader) {
        Map<String, Object> model = Map.of(
                "item", item,
                "mine", item.belongsTo(reader.account().id()),
                "jury", reader.jury(),
                "path", reader.contest().path());
        return templates.process(source.rowTemplate(), Set.of("row"), new Context(Locale.ENGLISH, model));
    }
}
