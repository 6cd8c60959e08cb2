package dev.gavel.site.contest.clics.writing;

import static dev.gavel.site.contest.clics.ClicsPaths.CONTEST;
import static dev.gavel.site.contest.clics.ClicsPaths.DOMJUDGE_CONTEST;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.clics.ClicsReplies;
import dev.gavel.site.contest.jury.Clarification;
import dev.gavel.site.contest.jury.ClarificationSender;
import dev.gavel.site.contest.jury.Clarifications;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.RefusedException;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.annotation.JsonNaming;

/** Takes a team's question, or the jury's answer or message. A client that repeats a request makes nothing new. */
@Controller
class ClarificationPostController {
    /** The jury's client must send a time, by the specification. It is not used. */
    @JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
    @JsonIgnoreProperties(ignoreUnknown = true)
    record PostedClarification(
            @Nullable String id,
            @Nullable String time,
            @Nullable String fromTeamId,
            @Nullable String toTeamId,
            @Nullable String replyToId,
            @Nullable String problemId,
            @Nullable String text) {
        String cleanText() {
            return Cleaning.TEXT.apply(Objects.requireNonNullElse(text, ""));
        }
    }

    private final ContestAccess access;
    private final ActingTeams teams;
    private final Clarifications clarifications;
    private final ClarificationSender clarificationSender;
    private final ClicsReplies replies;

    ClarificationPostController(
            ContestAccess access,
            ActingTeams teams,
            Clarifications clarifications,
            ClarificationSender clarificationSender,
            ClicsReplies replies) {
        this.access = access;
        this.teams = teams;
        this.clarifications = clarifications;
        this.clarificationSender = clarificationSender;
        this.replies = replies;
    }

    @PostMapping({CONTEST + "/clarifications", DOMJUDGE_CONTEST + "/clarifications"})
    ResponseEntity<byte[]> post(
            @PathVariable String slug,
            @RequestBody PostedClarification posted,
            @AuthenticationPrincipal Viewer viewer) {
        ContestViewer sender = access.contestViewer(slug, viewer);
        if (posted.id() != null) throw RefusedException.invalid("Leave out 'id'. The site sets it.");
        return sender.jury() && posted.fromTeamId() == null
                ? replies.answer(sender, write(sender, posted))
                : replies.question(sender, ask(sender, posted));
    }

    private long ask(ContestViewer sender, PostedClarification posted) {
        ContestViewer member = teams.of(sender, posted.fromTeamId()).member();
        if (ObjectUtils.anyNotNull(posted.toTeamId(), posted.time()))
            throw RefusedException.invalid("A team's question has no 'to_team_id' and no 'time'.");
        ContestProblem problem = problem(member, posted);
        String text = posted.cleanText();
        return clarifications.all(member).stream()
                .filter(it -> it.answer() == null && text.equals(it.question()) && isAbout(it, problem))
                .map(Clarification::id)
                .findFirst()
                .orElseGet(() -> clarificationSender.ask(member, problem == null ? "" : problem.label(), text));
    }

    /** A reply to a question that has its answer is a message of its own, so that it replaces nothing. */
    private long write(ContestViewer juror, PostedClarification posted) {
        Entrant to = posted.toTeamId() == null ? null : teams.named(juror, posted.toTeamId());
        Clarification question = posted.replyToId() == null ? null : repliedTo(juror, posted.replyToId());
        ContestProblem problem = problem(juror, posted);
        String text = posted.cleanText();
        if (question != null && question.answer() == null && (to == null || isOf(question, to))) {
            clarificationSender.answer(juror, question, question.version(), text, to == null);
            return question.id();
        }
        Optional<Clarification> latest = question != null && text.equals(question.answer())
                ? Optional.of(question)
                : clarifications.all(juror).reversed().stream()
                        .filter(it -> it.question() == null)
                        .findFirst()
                        .filter(it -> text.equals(it.answer()) && isAbout(it, problem));
        return latest.filter(it -> to == null ? it.forEveryone() : !it.forEveryone() && isOf(it, to))
                .map(Clarification::id)
                .orElseGet(() -> clarificationSender.send(juror, to, problem == null ? "" : problem.label(), text));
    }

    private Clarification repliedTo(ContestViewer juror, String id) {
        return Optional.of(id)
                .filter(it -> it.matches("[qa][0-9]{1,18}"))
                .flatMap(it -> clarifications.find(juror, Long.parseLong(it.substring(1))))
                .orElseThrow(() -> RefusedException.invalid("There is no clarification with that 'reply_to_id'."));
    }

    private @Nullable ContestProblem problem(ContestViewer sender, PostedClarification posted) {
        return posted.problemId() == null ? null : replies.problem(sender, posted.problemId());
    }

    private static boolean isAbout(Clarification clarification, @Nullable ContestProblem problem) {
        return Objects.equals(clarification.problemId(), problem == null ? null : problem.id());
    }

    private static boolean isOf(Clarification clarification, Entrant entrant) {
        return Objects.equals(clarification.entrantId(), entrant.id());
    }
}
