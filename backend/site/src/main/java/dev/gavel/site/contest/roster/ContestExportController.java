package dev.gavel.site.contest.roster;

import static java.util.stream.Collectors.toMap;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.scoreboard.Scoreboards;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.standings.BoardVisibility;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** A contest's results and sources, to take away. */
@Controller
class ContestExportController {
    private final ContestAccess access;
    private final Scoreboards scoreboards;
    private final Entrants entrants;
    private final ContestSourcesZip sources;
    private final AuditLog audit;

    ContestExportController(
            ContestAccess access,
            Scoreboards scoreboards,
            Entrants entrants,
            ContestSourcesZip sources,
            AuditLog audit) {
        this.access = access;
        this.scoreboards = scoreboards;
        this.entrants = entrants;
        this.sources = sources;
        this.audit = audit;
    }

    /** The board that the viewer would see on its page. */
    @GetMapping("/contests/{slug}/results.csv")
    ResponseEntity<byte[]> results(
            @PathVariable String slug,
            @RequestParam(defaultValue = "") String view,
            @AuthenticationPrincipal @Nullable Viewer viewer) {
        ContestViewer contestViewer = access.contestViewer(slug, viewer);
        if (!contestViewer.seesProblems()) {
            throw RefusedException.forbidden(Messages.text("contest.refusal.no-results"));
        }
        boolean asPublic = contestViewer.jury() && view.equals("public");
        boolean asJury = contestViewer.jury() && !asPublic;
        BoardVisibility visibility = asPublic
                ? Scoreboards.audience(contestViewer.contest(), contestViewer.now())
                : Scoreboards.visibility(contestViewer);
        Map<Long, String> accounts = asJury
                ? entrants.real(contestViewer.contest().id()).stream()
                        .collect(toMap(Entrant::id, it -> EntrantForm.of(it).members()))
                : Map.of();
        return ResultsTable.of(scoreboards.board(contestViewer.contest(), visibility), accounts)
                .download(slug + (contestViewer.frozen() && !asJury ? "-results-frozen.csv" : "-results.csv"));
    }

    @GetMapping("/contests/{slug}/sources.zip")
    void sources(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, HttpServletResponse response)
            throws IOException {
        ContestViewer contestViewer = access.jury(slug, viewer);
        audit.record(contestViewer, "Downloaded all sources", "");
        response.setContentType("application/zip");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment()
                        .filename(slug + "-sources.zip")
                        .build()
                        .toString());
        sources.write(contestViewer.contest().id(), response.getOutputStream());
    }
}
