package dev.gavel.site.contest.clics;

import static dev.gavel.site.contest.clics.ClicsPaths.CONTEST;
import static dev.gavel.site.contest.clics.ClicsPaths.DOMJUDGE_CONTEST;
import static dev.gavel.site.contest.clics.ClicsReplies.json;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.clics.EventLog.Head;
import dev.gavel.site.contest.scoreboard.Scoreboards;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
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
import org.springframework.web.servlet.HandlerMapping;
import tools.jackson.databind.util.RawValue;

/** The routes. Each collection has its own, so that the tests which walk the route table reach them all. */
@Controller
class ClicsApiController {
    private final ContestAccess access;
    private final Scoreboards scoreboards;
    private final ClicsViews views;
    private final ClicsTeamReader teamReader;
    private final ClicsAccounts accounts;
    private final ClicsCapabilities capabilities;
    private final ClicsCollections collections;
    private final EventLogUpdater logUpdater;
    private final EventFeed feed;

    ClicsApiController(
            ContestAccess access,
            Scoreboards scoreboards,
            ClicsViews views,
            ClicsTeamReader teamReader,
            ClicsAccounts accounts,
            ClicsCapabilities capabilities,
            ClicsCollections collections,
            EventLogUpdater logUpdater,
            EventFeed feed) {
        this.access = access;
        this.scoreboards = scoreboards;
        this.views = views;
        this.teamReader = teamReader;
        this.accounts = accounts;
        this.capabilities = capabilities;
        this.collections = collections;
        this.logUpdater = logUpdater;
        this.feed = feed;
    }

    @GetMapping({"/api", "/api/", "/api/v4", "/api/v4/"})
    ResponseEntity<byte[]> information() {
        return json(new ClicsObjects.Information(
                "2023-06", "https://ccs-specs.icpc.io/2023-06/contest_api", new ClicsObjects.Provider("Gavel")));
    }

    @GetMapping({CONTEST, CONTEST + "/"})
    ResponseEntity<byte[]> contest(@PathVariable String slug, @AuthenticationPrincipal @Nullable Viewer viewer) {
        return json(ClicsView.describe(access.contestViewer(slug, viewer).contest()));
    }

    @GetMapping({CONTEST + "/access", DOMJUDGE_CONTEST + "/access"})
    ResponseEntity<byte[]> access(@PathVariable String slug, @AuthenticationPrincipal @Nullable Viewer viewer) {
        ContestViewer contestViewer = access.contestViewer(slug, viewer);
        List<ClicsObjects.Offer> offers = new ArrayList<>();
        for (ClicsEndpoint endpoint : ClicsEndpoint.values()) {
            if (endpoint != ClicsEndpoint.RUNS || contestViewer.jury())
                offers.add(new ClicsObjects.Offer(endpoint.type(), endpoint.properties()));
        }
        offers.add(new ClicsObjects.Offer("scoreboard", ClicsEndpoint.propertiesOf(ClicsObjects.Scoreboard.class)));
        offers.add(new ClicsObjects.Offer("event-feed", List.of("type", "id", "data", "token")));
        return json(new ClicsObjects.Access(capabilities.of(contestViewer), offers));
    }

    @GetMapping({CONTEST + "/account", DOMJUDGE_CONTEST + "/account"})
    ResponseEntity<byte[]> account(@PathVariable String slug, @AuthenticationPrincipal @Nullable Viewer viewer) {
        return json(accounts.own(access.contestViewer(slug, viewer))
                .orElseThrow(() -> RefusedException.notFound("The request has no credentials.")));
    }

    @GetMapping({CONTEST + "/state", DOMJUDGE_CONTEST + "/state"})
    ResponseEntity<byte[]> state(@PathVariable String slug, @AuthenticationPrincipal @Nullable Viewer viewer) {
        return json(feed.state(logUpdater.catchUp(access.contestViewer(slug, viewer))));
    }

    @GetMapping({CONTEST + "/scoreboard", DOMJUDGE_CONTEST + "/scoreboard"})
    ResponseEntity<byte[]> scoreboard(
            @PathVariable String slug,
            @RequestParam(name = "group_id", required = false) @Nullable String group,
            @AuthenticationPrincipal @Nullable Viewer viewer) {
        ContestViewer contestViewer = access.contestViewer(slug, viewer);
        Head head = logUpdater.catchUp(contestViewer);
        ClicsView view = views.open(contestViewer);
        ClicsTeams teams = teamReader.read(view);
        if (group != null && teams.groups().stream().noneMatch(it -> it.id().equals(group)))
            throw RefusedException.invalid("There is no such group.");
        var board = new ClicsScoreboard(view, teams, scoreboards.board(view.contest(), view.visibility()));
        return json(board.scoreboard(feed.state(head), group));
    }

    @GetMapping({CONTEST + "/event-feed", DOMJUDGE_CONTEST + "/event-feed"})
    void eventFeed(
            @PathVariable String slug,
            @RequestParam(name = "since_token", required = false) @Nullable String token,
            @RequestParam(defaultValue = "true") boolean stream,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            HttpServletRequest request,
            HttpServletResponse response) {
        ContestViewer contestViewer = access.contestViewer(slug, viewer);
        if (stream) feed.follow(contestViewer, token, request.getRemoteAddr(), response);
        else feed.send(contestViewer, token, response);
    }

    @GetMapping({
        CONTEST + "/judgement-types",
        CONTEST + "/languages",
        CONTEST + "/problems",
        CONTEST + "/groups",
        CONTEST + "/organizations",
        CONTEST + "/teams",
        CONTEST + "/accounts",
        CONTEST + "/submissions",
        CONTEST + "/judgements",
        CONTEST + "/runs",
        CONTEST + "/clarifications",
        CONTEST + "/awards"
    })
    void collection(
            @PathVariable String slug,
            @RequestParam Map<String, String> query,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        collections.send(
                access.contestViewer(slug, viewer), endpoint(request), query, UnaryOperator.identity(), response);
    }

    @GetMapping({
        CONTEST + "/judgement-types/{id}",
        CONTEST + "/languages/{id}",
        CONTEST + "/problems/{id}",
        CONTEST + "/groups/{id}",
        CONTEST + "/organizations/{id}",
        CONTEST + "/teams/{id}",
        CONTEST + "/accounts/{id}",
        CONTEST + "/submissions/{id}",
        CONTEST + "/judgements/{id}",
        CONTEST + "/runs/{id}",
        CONTEST + "/clarifications/{id}",
        CONTEST + "/awards/{id}"
    })
    ResponseEntity<byte[]> item(
            @PathVariable String slug,
            @PathVariable String id,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            HttpServletRequest request) {
        return json(new RawValue(collections.item(access.contestViewer(slug, viewer), endpoint(request), id)));
    }

    /** The segment of the route that follows the contest's. */
    private static ClicsEndpoint endpoint(HttpServletRequest request) {
        String route = String.valueOf(request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE));
        return ClicsEndpoint.of(route.substring(CONTEST.length() + 1).replace("/{id}", ""));
    }
}
