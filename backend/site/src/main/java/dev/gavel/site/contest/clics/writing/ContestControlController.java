package dev.gavel.site.contest.clics.writing;

import static dev.gavel.site.contest.clics.ClicsPaths.CONTEST;
import static dev.gavel.site.contest.clics.ClicsPaths.DOMJUDGE_CONTEST;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.clics.ClicsReplies;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.standings.feed.RelativeTime;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestBody;
import tools.jackson.databind.JsonNode;

/** The PATCH of a contest. Its body is read as a tree, since a property that is null differs from one that is absent. */
@Controller
class ContestControlController {
    private static final String START = "start_time";
    private static final String PAUSE = "countdown_pause_time";
    private static final String THAW = "scoreboard_thaw_time";
    private static final Duration FURTHEST = Duration.ofDays(3653);

    private final ContestAccess access;
    private final ContestControl control;

    ContestControlController(ContestAccess access, ContestControl control) {
        this.access = access;
        this.control = control;
    }

    @PatchMapping({CONTEST, CONTEST + "/", DOMJUDGE_CONTEST, DOMJUDGE_CONTEST + "/"})
    ResponseEntity<byte[]> change(
            @PathVariable String slug,
            @RequestBody(required = false) @Nullable JsonNode body,
            @AuthenticationPrincipal Viewer viewer) {
        ContestViewer juror = access.jury(slug, viewer);
        // ICPC's tools take the id from the address that they were given, with any slash at its end.
        if (body == null || !body.path("id").asString("").replaceFirst("/$", "").equals(slug))
            throw RefusedException.invalid("Send a JSON object whose 'id' is the contest's.");
        if (body.has(START) == body.has(THAW))
            throw RefusedException.invalid("Send either '" + START + "' or '" + THAW + "'.");
        return body.has(START) ? start(juror, body) : thaw(juror, body);
    }

    private ResponseEntity<byte[]> start(ContestViewer juror, JsonNode body) {
        Instant start = moment(body, START, juror.now());
        Duration left = countdown(body);
        if (start != null && left != null)
            throw RefusedException.invalid("'" + PAUSE + "' goes only with a '" + START + "' that is null.");
        return ClicsReplies.contest(start == null ? control.pause(juror, left) : control.startAt(juror, start));
    }

    private ResponseEntity<byte[]> thaw(ContestViewer juror, JsonNode body) {
        Contest contest = control.thawAt(juror, moment(body, THAW, juror.now()));
        Instant thawed = contest.unfrozenAt();
        return thawed == null ? ResponseEntity.noContent().build() : ClicsReplies.thawed(contest, thawed);
    }

    private static @Nullable Instant moment(JsonNode body, String name, Instant now) {
        if (!body.hasNonNull(name)) return null;
        try {
            Instant moment = OffsetDateTime.parse(body.path(name).asString("")).toInstant();
            if (moment.isAfter(now.plus(FURTHEST)))
                throw RefusedException.invalid("'" + name + "' may be at most ten years away.");
            return moment.truncatedTo(ChronoUnit.MILLIS);
        } catch (DateTimeParseException _) {
            throw RefusedException.invalid("'" + name + "' must be null, or a time such as 2030-04-18T10:00:00+02:00.");
        }
    }

    private static @Nullable Duration countdown(JsonNode body) {
        if (!body.hasNonNull(PAUSE)) return null;
        return RelativeTime.parse(body.path(PAUSE).asString(""))
                .filter(left -> !left.isNegative() && left.compareTo(FURTHEST) <= 0)
                .orElseThrow(() -> RefusedException.invalid("'" + PAUSE + "' must be null, or a time such as 0:05:00."))
                .truncatedTo(ChronoUnit.SECONDS);
    }
}
