package dev.gavel.site.contest.clics;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.standings.feed.RelativeTime;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** The API's words for what a request has just made or changed, and for the problem that it names. */
@Component
public class ClicsReplies {
    private final ClicsViews views;
    private final ClicsTeamReader teamReader;
    private final ClicsCollections collections;

    ClicsReplies(ClicsViews views, ClicsTeamReader teamReader, ClicsCollections collections) {
        this.views = views;
        this.teamReader = teamReader;
        this.collections = collections;
    }

    static ResponseEntity<byte[]> json(Object body) {
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_JSON)
                .body(ClicsObjects.JSON.writeValueAsBytes(body));
    }

    public static ResponseEntity<byte[]> contest(Contest contest) {
        return json(ClicsView.describe(contest));
    }

    /** For one that was thawed at another time than the caller asked for. */
    public static ResponseEntity<byte[]> thawed(Contest contest, Instant moment) {
        ObjectNode described = ClicsObjects.JSON.valueToTree(ClicsView.describe(contest));
        return json(described.put("scoreboard_thaw_time", ClicsObjects.time(moment)));
    }

    /** The one with this id, or else this label, among those that the viewer may know. Refuses with 400 if there is none. */
    public ContestProblem problem(ContestViewer contestViewer, String id) {
        ClicsView view = views.openOwn(contestViewer);
        return view.problems().stream()
                .filter(problem -> view.problemId(problem).equals(id))
                .findFirst()
                .or(() -> view.problems().stream()
                        .filter(problem -> problem.label().equalsIgnoreCase(id))
                        .findFirst())
                .orElseThrow(() -> RefusedException.invalid("The contest has no such problem."));
    }

    /** It does not wait for the log, since a crowd may be submitting. */
    public ResponseEntity<byte[]> submission(ContestViewer sender, Entrant team, ContestRun run) {
        ClicsView view = views.openOwn(sender);
        String id = Long.toString(run.id());
        var submission = new ClicsObjects.Submission(
                id,
                views.languages(view).stream()
                        .map(ClicsObjects.Language::id)
                        .filter(ClicsViews.languageId(run.language())::equals)
                        .findFirst()
                        .orElse(ClicsViews.OTHER_LANGUAGE),
                view.problemId(run.problemId()).orElse(""),
                teamReader.idOf(team),
                ClicsObjects.time(run.receivedAt()),
                RelativeTime.format(Duration.between(
                        Objects.requireNonNull(sender.contest().timeOf(team).start()), run.receivedAt())),
                null,
                sender.jury() ? List.of(ClicsSubmissions.zipOf(sender.contest(), run)) : List.of());
        return created(sender, "submissions/" + id, ClicsObjects.JSON.writeValueAsString(submission));
    }

    /** For the question of the clarification with this id. */
    public ResponseEntity<byte[]> question(ContestViewer sender, long id) {
        return clarification(sender, "q" + id);
    }

    /** For what the jury says in the clarification with this id. */
    public ResponseEntity<byte[]> answer(ContestViewer sender, long id) {
        return clarification(sender, "a" + id);
    }

    private ResponseEntity<byte[]> clarification(ContestViewer sender, String id) {
        return created(sender, "clarifications/" + id, collections.item(sender, ClicsEndpoint.CLARIFICATIONS, id));
    }

    private static ResponseEntity<byte[]> created(ContestViewer sender, String path, String json) {
        return ResponseEntity.created(URI.create("/api" + sender.contest().path() + "/" + path))
                .contentType(MediaType.APPLICATION_JSON)
                .body(json.getBytes(StandardCharsets.UTF_8));
    }
}
