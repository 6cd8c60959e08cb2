package dev.gavel.site.contest.submitting;

import dev.gavel.language.Language;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.problem.ContestProblemAccess;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.submission.ContestSubmissionPolicy;
import dev.gavel.site.submission.FeedbackLevel;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Tells the rest of the site what a submission is to a contest, and who may read a hidden problem through one. */
@Component
class ContestVisibility implements ContestSubmissionPolicy, ContestProblemAccess {
    private final SubmissionPlacement placement;
    private final Contests contests;
    private final ContestAccess access;
    private final ContestProblems problems;
    private final ContestRuns runs;
    private final Entrants entrants;
    private final ContestEntrance entrance;

    ContestVisibility(
            SubmissionPlacement placement,
            Contests contests,
            ContestAccess access,
            ContestProblems problems,
            ContestRuns runs,
            Entrants entrants,
            ContestEntrance entrance) {
        this.placement = placement;
        this.contests = contests;
        this.access = access;
        this.problems = problems;
        this.runs = runs;
        this.entrants = entrants;
        this.entrance = entrance;
    }

    @Override
    public Optional<String> pageOf(Problem problem, @Nullable Viewer viewer) {
        return placement
                .readableThrough(problem, viewer)
                .map(contestViewer ->
                        placement.contestProblem(contestViewer, problem).path(contestViewer.contest()));
    }

    @Override
    public Placement place(
            @Nullable String slug, Problem problem, @Nullable Language language, Viewer viewer, Instant receivedAt) {
        return placement.place(slug, problem, language, viewer, receivedAt);
    }

    @Override
    public Optional<ContestContext> contextOf(
            long contestId, long submissionId, long problemId, long submitterId, Viewer viewer) {
        ContestViewer contestViewer = access.contestViewer(contests.get(contestId), viewer);
        if (entrance.objection(contestViewer).isPresent()) return Optional.empty();
        Contest contest = contestViewer.contest();
        ContestRun run = runs.ofSubmission(submissionId).orElse(null);
        if (!contestViewer.jury() && viewer.id() != submitterId && !sentByTeamOf(contestViewer, run))
            return Optional.empty();
        Optional<ContestProblem> problem = problems.find(contestId, problemId);
        return Optional.of(new ContestContext(
                contestViewer.jury(),
                contestViewer.jury() && problem.filter(problems::entrusted).isPresent(),
                contestViewer.staff() ? FeedbackLevel.FULL : contest.policy().feedback(),
                contest.title(),
                contest.path(),
                problem.map(it -> it.path(contest)).orElse(contest.path()),
                contestViewer.jury() && run != null ? contest.path() + "/jury/runs/" + run.id() : null,
                note(
                        contestViewer,
                        run,
                        contestViewer.staff()
                                || contest.resultsPublic(contestViewer.now())
                                || contest.policy().feedback() != FeedbackLevel.VERDICT)));
    }

    private boolean sentByTeamOf(ContestViewer contestViewer, @Nullable ContestRun run) {
        return run != null
                && entrantOf(run, contestViewer)
                        .filter(team -> team.has(contestViewer.account().id()))
                        .isPresent();
    }

    /** Most who look at a run have sent it, and then its entrant has been read already. */
    private Optional<Entrant> entrantOf(ContestRun run, ContestViewer contestViewer) {
        return Optional.ofNullable(contestViewer.entrant())
                .filter(own -> own.id() == run.entrantId())
                .or(() -> entrants.find(contestViewer.contest().id(), run.entrantId()));
    }

    private String note(ContestViewer contestViewer, @Nullable ContestRun run, boolean seesGroups) {
        Contest contest = contestViewer.contest();
        if (run == null) return Messages.text("contest.run.off-board-note");
        if (run.ignored()) return Messages.text("contest.run.ignored-note");
        if (entrantOf(run, contestViewer)
                .filter(it -> contest.timeOf(it).includes(run.receivedAt()))
                .isEmpty()) {
            return Messages.text("contest.run.outside-note");
        }
        ContestRun.Ruling ruling = run.ruling();
        if (ruling == null || ruling.subtasks().isEmpty() || !seesGroups) return "";
        return Messages.text("contest.run.subtasks", ruling.subtasksInWords(Messages.text("contest.run.other-tests")));
    }
}
