package dev.gavel.site.contest.scoreboard;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.standings.Board;
import dev.gavel.standings.PublishedResults;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The jury's page of results, and the files that leave the site when a contest is over. */
@Controller
@RequestMapping("/contests/{slug}")
class FinalResultsController {
    private final ContestAccess access;
    private final ContestCache contestCache;
    private final BoardRenderer renderer;
    private final StandaloneBoard standalone;

    FinalResultsController(
            ContestAccess access, ContestCache contestCache, BoardRenderer renderer, StandaloneBoard standalone) {
        this.access = access;
        this.contestCache = contestCache;
        this.renderer = renderer;
        this.standalone = standalone;
    }

    @GetMapping("/results")
    String page(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, Model model) {
        BoardView view = view(slug, viewer, false);
        Board board = view.board();
        model.addAttribute("contestViewer", view.contestViewer())
                .addAttribute("awardRules", view.cached().awardRules())
                .addAttribute("doubt", whyNotFinal(view, board).orElse(null))
                .addAttribute("awards", view.showsOutcome() ? renderer.awards(view.cached(), board) : "");
        return "contest/scoreboard/results";
    }

    /** The file has no place for a warning, so one that may still change is given only to whoever asks for that. */
    @GetMapping("/results.tsv")
    void tsv(
            @PathVariable String slug,
            @RequestParam(defaultValue = "") String ranks,
            @RequestParam(defaultValue = "false") boolean honors,
            @RequestParam(defaultValue = "false") boolean provisional,
            @AuthenticationPrincipal Viewer viewer,
            HttpServletResponse response)
            throws IOException {
        BoardView view = view(slug, viewer, false);
        if (!ranks.isEmpty() && !ranks.equals("full"))
            throw RefusedException.invalid("In the address, ranks must be full, or left out.");
        if (view.contest().rules().byPoints())
            throw RefusedException.conflict("results.tsv is for ICPC rules. This contest's points are in results.csv.");
        Board board = view.board();
        Optional<String> doubt = whyNotFinal(view, board);
        if (doubt.isPresent() && !provisional) {
            throw RefusedException.conflict("The results are not final. " + doubt.get()
                    + " Add provisional=true to the address to have them as they stand.");
        }
        attach(response, "text/tab-separated-values", doubt.isPresent() ? "results-provisional.tsv" : "results.tsv")
                .write(ResultsTsv.of(view.cached(), board, new PublishedResults.Style(ranks.equals("full"), honors)));
    }

    /** It is made to be published, so it is the public's board unless the jury asks for its own. */
    @GetMapping("/results.html")
    void copy(
            @PathVariable String slug,
            @RequestParam(name = "view", defaultValue = "") String whose,
            @AuthenticationPrincipal Viewer viewer,
            HttpServletResponse response)
            throws IOException {
        boolean asPublic = !whose.equals("jury");
        BoardView view = view(slug, viewer, asPublic);
        if (!view.visibility().compares())
            throw RefusedException.conflict("The public sees no scoreboard of this contest now.");
        Board board = view.board();
        boolean isFinal = view.showsOutcome() && whyNotFinal(view, board).isEmpty();
        String name = slug + "-scoreboard" + (asPublic ? "" : "-jury") + (isFinal ? "" : "-provisional") + ".html";
        standalone.write(view, board, isFinal, attach(response, "text/html", name));
    }

    private static Optional<String> whyNotFinal(BoardView view, Board board) {
        if (view.contestViewer().phase() != Contest.Phase.OVER) return Optional.of("The contest is not over.");
        if (!view.contest().hasAllRuns(view.contestViewer().now()))
            return Optional.of("The contest has only just ended, and its last submissions may still be on their way.");
        int pending = board.pendingOfficialRuns();
        return pending == 0
                ? Optional.empty()
                : Optional.of((pending == 1 ? "1 run has" : pending + " runs have") + " no verdict yet.");
    }

    private BoardView view(String slug, Viewer viewer, boolean asPublic) {
        ContestViewer contestViewer = access.jury(slug, viewer);
        return new BoardView(
                contestCache.find(slug).orElseThrow(ContestAccess::missing),
                contestViewer,
                BoardQuery.of(asPublic ? Map.of("view", "public") : Map.of()));
    }

    private static Writer attach(HttpServletResponse response, String type, String fileName) throws IOException {
        response.setContentType(type + ";charset=UTF-8");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment().filename(fileName).build().toString());
        return response.getWriter();
    }
}
