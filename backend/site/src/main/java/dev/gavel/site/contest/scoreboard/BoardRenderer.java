package dev.gavel.site.contest.scoreboard;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.translation.PageLanguage;
import dev.gavel.site.platform.web.CurrentAddress;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.standings.Board;
import dev.gavel.standings.BoardRow;
import dev.gavel.standings.BoardVisibility;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.Strings;
import org.springframework.stereotype.Component;
import org.thymeleaf.ITemplateEngine;
import org.thymeleaf.context.Context;

/**
 * Renders boards as HTML. Viewers who see the same, in one language, share one rendering, and a piece that has not changed is not
 * rendered again.
 */
@Component
class BoardRenderer {
    private record Key(
            PageLanguage language,
            long contest,
            long revision,
            BoardVisibility visibility,
            BoardQuery query,
            BoardCaption caption,
            boolean listsAwards,
            RenderedBoard.Times times) {}

    private record OwnRow(PageLanguage language, long revision, BoardVisibility visibility, long entrant) {}

    private record RowKey(PageLanguage language, RowStyle style) {}

    private record PieceKey(PageLanguage language, String name, Map<String, Object> model) {}

    private static final Pattern LINE_BREAK = Pattern.compile("\\s*\\n\\s*");
    private static final int MOST_CACHED_ROWS = 20_000;

    private final ITemplateEngine templates;
    private final Cache<Key, RenderedBoard> boards = Caffeine.newBuilder()
            .maximumWeight(MOST_CACHED_ROWS)
            .<Key, RenderedBoard>weigher((_, rendered) -> 10 + rendered.rows().size())
            .expireAfterAccess(Duration.ofSeconds(10))
            .build();
    private final Cache<OwnRow, String> ownRows = Caffeine.newBuilder()
            .maximumSize(MOST_CACHED_ROWS)
            .expireAfterAccess(Duration.ofSeconds(10))
            .build();
    private final Cache<RowKey, String> rows = Caffeine.newBuilder()
            .maximumSize(MOST_CACHED_ROWS / 2)
            .expireAfterAccess(Duration.ofMinutes(1))
            .build();
    private final Cache<PieceKey, String> pieces = Caffeine.newBuilder()
            .maximumSize(MOST_CACHED_ROWS / 2)
            .expireAfterAccess(Duration.ofMinutes(1))
            .build();

    BoardRenderer(ITemplateEngine templates) {
        this.templates = templates;
    }

    RenderedBoard of(BoardView view) {
        CachedContest cached = view.cached();
        BoardVisibility visibility = view.visibility();
        long revision = cached.revision();
        var times = new RenderedBoard.Times(
                view.contest().schedule().paused() ? null : view.contest().start(),
                view.contest().end(),
                view.minutes());
        var key = new Key(
                Messages.language(),
                view.contest().id(),
                revision,
                visibility,
                view.query(),
                BoardCaption.of(view),
                cached.awardRules().givesAny() && view.showsOutcome(),
                times);
        RenderedBoard shared =
                boards.get(key, _ -> render(cached, view.contest().path(), key));
        Entrant own = view.contestViewer().entrant();
        if (own == null || !visibility.compares()) return shared;
        return shared.withPinned(ownRows.get(
                new OwnRow(Messages.language(), revision, visibility, own.id()),
                _ -> cached.ownRow(own, visibility).map(this::row).orElse("")));
    }

    /**
     * The row of column headings; empty if the viewer may not know the problems.
     *
     * @param path of the contest, for links to its problems; empty for no links
     */
    String head(CachedContest cached, Board board, boolean counts, String path) {
        if (board.columns().isEmpty()) return "";
        String start = piece("headStart", Map.of("byPoints", board.rules().byPoints(), "counts", counts));
        return IntStream.range(0, board.columns().size())
                .mapToObj(i -> piece(
                        "heading",
                        Map.of(
                                "problem",
                                cached.problems().get(i),
                                "column",
                                board.columns().get(i),
                                "counts",
                                counts,
                                "path",
                                path)))
                .collect(Collectors.joining("", "<tr>" + start, "</tr>"));
    }

    /** The list of who has won what, for a view that {@link BoardView#showsOutcome}; empty if there is none yet. */
    String awards(CachedContest cached, Board board) {
        List<AwardStyle> awards = cached.finalAwards(board).stream()
                .map(award -> AwardStyle.of(award, cached))
                .toList();
        return awards.isEmpty() ? "" : piece("awards", Map.of("awards", awards));
    }

    /**
     * A row that refers to nothing on the site.
     *
     * @param logoClass the CSS class that draws its logo; empty if it has none
     */
    String unlinkedRow(RowStyle style, String logoClass) {
        return withRank(process("row", Map.of("row", style, "linked", false, "logoClass", logoClass)), style);
    }

    private RenderedBoard render(CachedContest cached, String path, Key key) {
        Board board = cached.board(key.visibility());
        BoardQuery query = key.query();
        boolean compared = key.visibility().compares();
        boolean hidden = key.visibility().participants() instanceof BoardVisibility.Participants.Nobody;
        Paged<BoardRow> page = query.paging().slice(query.select(board.rows()));
        List<RenderedBoard.Piece> rendered = page.items().stream()
                .map(row -> new RenderedBoard.Piece(row.entrant().id(), row(RowStyle.of(cached, board, row, compared))))
                .toList();
        Map<String, Object> model = Map.of(
                "caption",
                key.caption(),
                "hidden",
                hidden,
                "compared",
                compared,
                "filtered",
                query.filters(),
                "page",
                page.map(_ -> "a row"), // The caption and the foot do not depend on what the rows say.
                "here",
                new CurrentAddress(path + "/scoreboard", query.encoded()));
        return new RenderedBoard(
                piece("caption", model),
                key.listsAwards() ? awards(cached, board) : "",
                head(cached, board, compared, path),
                "",
                rendered,
                piece("foot", model),
                key.times());
    }

    /** One solve can change the rank of every row below it, so the rank is put in after the template has run. */
    private String row(RowStyle style) {
        var key = new RowKey(Messages.language(), style);
        String ranked = rows.getIfPresent(key);
        if (ranked != null) return ranked;
        String html = rows.get(
                new RowKey(key.language(), style.withoutRank()),
                unranked -> process("row", Map.of("row", unranked.style(), "linked", true)));
        ranked = withRank(html, style);
        rows.put(key, ranked);
        return ranked;
    }

    private static String withRank(String html, RowStyle style) {
        return Strings.CS.replaceOnce(html, "<span></span>", "<span>" + style.rank() + "</span>");
    }

    private String piece(String name, Map<String, Object> model) {
        return pieces.get(new PieceKey(Messages.language(), name, model), _ -> process(name, model));
    }

    private String process(String name, Map<String, Object> model) {
        String html = templates.process(
                "contest/scoreboard/pieces",
                Set.of(name),
                new Context(Messages.language().locale(), model));
        return LINE_BREAK.matcher(html).replaceAll(" ").strip();
    }
}
