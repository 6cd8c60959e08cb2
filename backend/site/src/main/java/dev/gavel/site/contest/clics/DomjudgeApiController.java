package dev.gavel.site.contest.clics;

import static dev.gavel.site.contest.clics.ClicsPaths.DOMJUDGE_CONTEST;
import static dev.gavel.site.contest.clics.ClicsReplies.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import tools.jackson.databind.util.RawValue;

/** The routes that DOMjudge's clients read, where they differ from the specification's. */
@Controller
class DomjudgeApiController {
    record User(
            String id,
            String username,
            @JsonInclude @Nullable String team) {}

    private static final String COLLECTION = DOMJUDGE_CONTEST
            + "/{type:judgement-types|languages|problems|groups|organizations|teams|accounts|submissions|judgements|runs"
            + "|clarifications|awards}";

    private final ContestAccess access;
    private final ContestRuns runs;
    private final ClicsContestList contests;
    private final ClicsViews views;
    private final ClicsCollections collections;

    DomjudgeApiController(
            ContestAccess access,
            ContestRuns runs,
            ClicsContestList contests,
            ClicsViews views,
            ClicsCollections collections) {
        this.access = access;
        this.runs = runs;
        this.contests = contests;
        this.views = views;
        this.collections = collections;
    }

    /** The client {@code submit} leaves the version out. It drops a list whose contests have no {@code shortname}. */
    @GetMapping({"/api/contests", "/api/contests/", "/api/v4/contests", "/api/v4/contests/"})
    ResponseEntity<byte[]> contests(
            @RequestParam(defaultValue = "false") boolean strict,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            HttpServletRequest request) {
        return json(contests.of(viewer, request).stream()
                .<Object>map(strict ? ClicsView::describe : DomjudgeFields::contest)
                .toList());
    }

    @GetMapping({DOMJUDGE_CONTEST, DOMJUDGE_CONTEST + "/"})
    ResponseEntity<byte[]> contest(@PathVariable String slug, @AuthenticationPrincipal @Nullable Viewer viewer) {
        return json(DomjudgeFields.contest(access.contestViewer(slug, viewer).contest()));
    }

    @GetMapping(COLLECTION)
    void collection(
            @PathVariable String slug,
            @PathVariable String type,
            @RequestParam Map<String, String> query,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            HttpServletResponse response)
            throws IOException {
        ContestViewer reader = access.contestViewer(slug, viewer);
        ClicsEndpoint endpoint = ClicsEndpoint.of(type);
        collections.send(reader, endpoint, query, form(reader, endpoint), response);
    }

    @GetMapping(COLLECTION + "/{id}")
    ResponseEntity<byte[]> item(
            @PathVariable String slug,
            @PathVariable String type,
            @PathVariable String id,
            @AuthenticationPrincipal @Nullable Viewer viewer) {
        ContestViewer reader = access.contestViewer(slug, viewer);
        ClicsEndpoint endpoint = ClicsEndpoint.of(type);
        return json(new RawValue(form(reader, endpoint).apply(collections.item(reader, endpoint, id))));
    }

    /**
     * Only the caller. BAPCtools asks whether they have a team, without which DOMjudge would not judge their solutions.
     * Here an author needs none.
     */
    @GetMapping("/api/v4/users")
    ResponseEntity<byte[]> users(@AuthenticationPrincipal Viewer viewer) {
        return json(
                List.of(new User(Long.toString(viewer.id()), viewer.username(), viewer.isAuthor() ? "Jury" : null)));
    }

    /** The link that {@code submit} prints. */
    @GetMapping("/team/submission/{id}")
    String ownRun(@PathVariable long id, @AuthenticationPrincipal Viewer viewer) {
        return runs.submissionOfMember(id, viewer.id())
                .map(submission -> "redirect:/submissions/" + submission)
                .orElseThrow(() -> RefusedException.notFound("You have no such submission."));
    }

    /** A problem's short name on the site is for the jury. */
    private UnaryOperator<String> form(ContestViewer reader, ClicsEndpoint endpoint) {
        return DomjudgeFields.of(endpoint, reader.jury() ? views.open(reader).problems() : List.of());
    }
}
