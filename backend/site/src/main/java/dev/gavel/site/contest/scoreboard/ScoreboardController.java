package dev.gavel.site.contest.scoreboard;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.standings.Board;
import dev.gavel.standings.BoardRow;
import dev.gavel.standings.BoardVisibility;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/contests/{slug}/scoreboard")
class ScoreboardController {
    record Chart(String unit, long minutes, List<Series> leaders) {}

    record Series(String name, List<Point> gains) {}

    record Point(long second, BigDecimal result) {}

    private static final int LEADERS = 10;

    private final ContestCache contestCache;
    private final BoardRenderer renderer;
    private final BoardStreams streams;
    private final BoardPages pages;
    private final ContestAccess access;

    ScoreboardController(
            ContestCache contestCache,
            BoardRenderer renderer,
            BoardStreams streams,
            BoardPages pages,
            ContestAccess access) {
        this.contestCache = contestCache;
        this.renderer = renderer;
        this.streams = streams;
        this.pages = pages;
        this.access = access;
    }

    @GetMapping
    ModelAndView board(
            @PathVariable String slug,
            @RequestParam Map<String, String> parameters,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            HttpServletRequest request,
            Model model) {
        BoardView view = view(slug, parameters, viewer);
        RenderedBoard rendered = fill(model, view);
        BoardVisibility visibility = view.visibility();
        boolean filterable = visibility.compares()
                || (visibility.equals(BoardVisibility.NOTHING)
                        && view.contest().format().sharesResults());
        model.addAttribute("query", view.query()).addAttribute("filterable", filterable);
        List<String> categories = visibility.compares() ? view.cached().categories() : List.of();
        model.addAttribute("categories", categories);
        return pages.of(view, rendered, List.of(filterable, categories), request);
    }

    /** Never the jury's board, whoever has signed in on the hall's computer. */
    @GetMapping("/projector")
    String projector(@PathVariable String slug, @AuthenticationPrincipal @Nullable Viewer viewer, Model model) {
        BoardView view = view(slug, Map.of("view", "public", "size", "200"), viewer);
        fill(model, view);
        model.addAttribute("parameters", view.query().encoded());
        return "contest/scoreboard/projector";
    }

    @GetMapping("/events")
    void events(
            @PathVariable String slug,
            @RequestParam Map<String, String> parameters,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            HttpServletResponse response) {
        streams.stream(view(slug, parameters, viewer), response);
    }

    @GetMapping("/chart")
    @ResponseBody
    Chart chart(
            @PathVariable String slug,
            @RequestParam Map<String, String> parameters,
            @AuthenticationPrincipal @Nullable Viewer viewer) {
        BoardView view = view(slug, parameters, viewer);
        Board board = view.board();
        List<Series> leaders = view.query().select(board.rows()).stream()
                .limit(LEADERS)
                .filter(row -> row.total().scored(board.rules()))
                .map(row -> series(view, row))
                .toList();
        Integer past = view.pastMinute();
        return new Chart(
                board.rules().byPoints() ? Messages.text("contest.points") : Messages.text("scoreboard.solved"),
                past == null ? view.minutes() : past,
                leaders);
    }

    /** The viewer's own rank, as a piece for the contest's page. */
    @GetMapping("/mine")
    String mine(@PathVariable String slug, @AuthenticationPrincipal @Nullable Viewer viewer, Model model) {
        BoardView view = view(slug, Map.of(), viewer);
        Entrant own = view.contestViewer().entrant();
        Board board = view.board();
        model.addAttribute("contestViewer", view.contestViewer()).addAttribute("caption", BoardCaption.of(view));
        model.addAttribute(
                "ranked",
                board.rows().stream().filter(row -> row.entrant().ranked()).count());
        if (own != null) view.cached().ownRow(own, view.visibility()).ifPresent(row -> model.addAttribute("row", row));
        return "contest/scoreboard/mine";
    }

    private static Series series(BoardView view, BoardRow row) {
        List<Point> gains = view.cached().progress(row, view.visibility()).gains().stream()
                .map(gain -> new Point(gain.time().toSeconds(), gain.result()))
                .toList();
        return new Series(row.entrant().name(), gains);
    }

    private RenderedBoard fill(Model model, BoardView view) {
        RenderedBoard rendered = renderer.of(view);
        model.addAttribute("contestViewer", view.contestViewer()).addAttribute("board", rendered);
        return rendered;
    }

    private BoardView view(String slug, Map<String, String> parameters, @Nullable Viewer viewer) {
        BoardQuery query = BoardQuery.of(parameters);
        CachedContest cached = contestCache.find(slug).orElseThrow(ScoreboardController::missing);
        ContestViewer contestViewer = viewer == null
                ? access.contestViewer(cached.contest(), null)
                : access.watcher(cached.contest(), viewer, cached.entrantsOf(viewer.id()));
        if (!contestViewer.watches()) throw missing();
        return new BoardView(cached, contestViewer, query);
    }

    private static RefusedException missing() {
        return RefusedException.notFound(Messages.text("contest.refusal.missing"));
    }
}
