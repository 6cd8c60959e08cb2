package dev.gavel.site.contest.clics.writing;

import static dev.gavel.site.contest.clics.ClicsPaths.CONTEST;
import static dev.gavel.site.contest.clics.ClicsPaths.DOMJUDGE_CONTEST;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.clics.ClicsReplies;
import dev.gavel.site.platform.admission.RequestArrival;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.Throttle;
import dev.gavel.site.submission.SubmissionConfiguration;
import dev.gavel.site.submission.intake.IdempotencyKeys;
import dev.gavel.site.submission.intake.ProgramRequest;
import dev.gavel.site.submission.intake.ProgramRequest.ProgramFile;
import dev.gavel.site.submission.intake.SubmissionIntake;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.multipart.MultipartHttpServletRequest;

/** Takes a team's submission, as the specification's JSON or as DOMjudge's form. Only one that counts is taken. */
@Controller
@RequestMapping({CONTEST + "/submissions", DOMJUDGE_CONTEST + "/submissions"})
class SubmissionPostController {
    private static final long MOST_MIB = 8;

    private final ContestAccess access;
    private final ActingTeams teams;
    private final SubmissionIntake intake;
    private final ContestRuns runs;
    private final ClicsReplies replies;
    private final AuditLog audit;
    private final Throttle throttle;

    SubmissionPostController(
            ContestAccess access,
            ActingTeams teams,
            SubmissionIntake intake,
            ContestRuns runs,
            ClicsReplies replies,
            AuditLog audit,
            @Qualifier(SubmissionConfiguration.SUBMITTING) Throttle throttle) {
        this.access = access;
        this.teams = teams;
        this.intake = intake;
        this.runs = runs;
        this.replies = replies;
        this.audit = audit;
        this.throttle = throttle;
    }

    @PostMapping
    ResponseEntity<byte[]> json(
            @PathVariable String slug,
            @RequestBody PostedSubmission posted,
            @RequestHeader(name = IdempotencyKeys.HEADER, required = false) @Nullable String key,
            @RequestAttribute(RequestArrival.TIME) Instant receivedAt,
            @AuthenticationPrincipal Viewer viewer) {
        ContestViewer sender = sender(slug, viewer, receivedAt);
        ActingTeams.Team team = team(sender, posted.teamId());
        if (ObjectUtils.anyNotNull(posted.id(), posted.time(), posted.contestTime())) throw ownTime();
        return take(sender, team, posted.problemId(), program(posted.languageId(), posted.unpacked()), key);
    }

    @PostMapping(consumes = MediaType.MULTIPART_FORM_DATA_VALUE)
    ResponseEntity<byte[]> form(
            @PathVariable String slug,
            @RequestHeader(name = IdempotencyKeys.HEADER, required = false) @Nullable String key,
            @RequestAttribute(RequestArrival.TIME) Instant receivedAt,
            @AuthenticationPrincipal Viewer viewer,
            MultipartHttpServletRequest form)
            throws IOException {
        ContestViewer sender = sender(slug, viewer, receivedAt);
        ActingTeams.Team team = team(sender, field(form, "team"));
        if (ObjectUtils.anyNotNull(form.getParameter("id"), form.getParameter("time"))) throw ownTime();
        List<MultipartFile> parts = new ArrayList<>(form.getFiles("code[]"));
        parts.addAll(form.getFiles("code"));
        if (parts.isEmpty()) throw RefusedException.invalid("Send each file as a part named 'code[]'.");
        // An author's upload may be as large as a package.
        if (parts.stream().mapToLong(MultipartFile::getSize).sum() > MOST_MIB << 20)
            throw RefusedException.tooLarge("The files may have " + MOST_MIB + " MiB.");
        List<@Nullable ProgramFile> files = new ArrayList<>();
        for (MultipartFile part : parts) {
            files.add(new ProgramFile(
                    part.getOriginalFilename(), null, Base64.getEncoder().encodeToString(part.getBytes())));
        }
        return take(sender, team, field(form, "problem"), program(field(form, "language"), files), key);
    }

    private ContestViewer sender(String slug, Viewer viewer, Instant receivedAt) {
        return access.contestViewer(access.contestViewer(slug, viewer).contest(), viewer, receivedAt);
    }

    /** The limit is the team's, since one proxy may send for a whole hall. */
    private ActingTeams.Team team(ContestViewer sender, @Nullable String teamId) {
        ActingTeams.Team team = teams.of(sender, teamId);
        throttle.take(team.member().account().username());
        if (!team.member().competing())
            throw RefusedException.conflict(team.member().whyNoSubmitting());
        return team;
    }

    private ResponseEntity<byte[]> take(
            ContestViewer sender,
            ActingTeams.Team team,
            @Nullable String problemId,
            ProgramRequest program,
            @Nullable String key) {
        if (problemId == null) throw RefusedException.invalid("Name the problem with 'problem_id'.");
        ContestProblem problem = replies.problem(team.member(), problemId);
        String problemSlug = problem.slug();
        if (problemSlug == null) throw RefusedException.conflict("That problem has no tests yet.");
        SubmissionIntake.Receipt taken = intake.submit(
                problemSlug, sender.contest().slug(), program, team.member().account(), sender.now(), key);
        // The jury has changed the times or the team meanwhile.
        ContestRun run = runs.ofSubmission(taken.id())
                .filter(it -> it.entrantId() == team.entrant().id())
                .orElseThrow(() -> RefusedException.conflict("It is stored, but does not count here. " + taken.note()));
        if (sender.jury()) audit.record(sender, "Submitted for a team", "Run " + run.id());
        return replies.submission(sender, team.entrant(), run);
    }

    /** The outputs for an output-only problem are in no language, for which the API has {@code other}. */
    private static ProgramRequest program(@Nullable String language, List<@Nullable ProgramFile> files) {
        return new ProgramRequest("other".equals(language) ? null : language, null, files, null);
    }

    private static @Nullable String field(MultipartHttpServletRequest form, String name) {
        String value = form.getParameter(name);
        return value != null ? value : form.getParameter(name + "_id");
    }

    private static RefusedException ownTime() {
        return RefusedException.invalid("Leave out 'id', 'time' and 'contest_time'. The site sets them.");
    }
}
