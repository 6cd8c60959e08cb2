package dev.gavel.site.submission;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemAccess;
import dev.gavel.site.problem.Problems;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Who may see which submission or trial, and how much of it. What is hidden answers as what does not exist. */
@Component
public class SubmissionAccess {
    public record VisibleSubmission(
            Submission submission,
            ResultAudience audience,
            ContestSubmissionPolicy.@Nullable ContestContext inContest) {
        public WatchedJudging watch() {
            return watch(submission.judgingId());
        }

        public WatchedJudging watch(long judgingId) {
            return new WatchedJudging(judgingId, audience, submission.language(), WatchedJudging.Kind.SUBMISSION);
        }

        /** Whether they see its other judgings. */
        public boolean staff() {
            return audience == ResultAudience.STAFF || (inContest != null && inContest.jury());
        }

        public boolean mayRejudge() {
            if (submission.erased()) return false;
            return submission.contestId() == null ? staff() : inContest != null && inContest.jury();
        }
    }

    private final Submissions submissions;
    private final TrialRuns trials;
    private final Problems problems;
    private final ProblemAccess access;
    private final ContestSubmissionPolicy contestPolicy;

    SubmissionAccess(
            Submissions submissions,
            TrialRuns trials,
            Problems problems,
            ProblemAccess access,
            ContestSubmissionPolicy contestPolicy) {
        this.submissions = submissions;
        this.trials = trials;
        this.problems = problems;
        this.access = access;
        this.contestPolicy = contestPolicy;
    }

    public VisibleSubmission submission(long id, @Nullable Viewer viewer) {
        Submission submission = submissions.find(id).orElseThrow(() -> missing("submission.missing"));
        Problem problem = problems.get(submission.problemId());
        Long contest = submission.contestId();
        ContestSubmissionPolicy.ContestContext inContest = contest == null || viewer == null
                ? null
                : contestPolicy
                        .contextOf(contest, id, problem.id(), submission.accountId(), viewer)
                        .orElse(null);
        if (inContest != null) {
            if (inContest.secrets() || access.mayManage(problem, viewer))
                return new VisibleSubmission(submission, ResultAudience.STAFF, inContest);
            if (submission.privateSource() && !isSubmitter(viewer, submission.accountId()))
                return new VisibleSubmission(submission, ResultAudience.PUBLIC, inContest);
            return new VisibleSubmission(
                    submission,
                    ResultAudience.of(submission.listed() ? FeedbackLevel.FULL : inContest.feedback()),
                    inContest);
        }
        if (!submission.listed() || !access.maySee(problem, viewer)) throw missing("submission.missing");
        return new VisibleSubmission(submission, audience(problem, submission.accountId(), viewer), null);
    }

    /** A trial is for its owner alone. */
    public WatchedJudging trial(long id, Viewer viewer) {
        TrialRuns.Trial trial = trials.find(id)
                .filter(it -> it.accountId() == viewer.id())
                .orElseThrow(() -> missing("submission.missing.run"));
        Problem problem = problems.get(trial.problemId());
        if (!access.mayRead(problem, viewer)) throw missing("submission.missing.run");
        return new WatchedJudging(
                trial.judgingId(),
                audience(problem, trial.accountId(), viewer),
                trial.language(),
                trial.scriptPreview()
                        ? WatchedJudging.Kind.SUBMISSION
                        : trial.ownInput() ? WatchedJudging.Kind.OWN_INPUT : WatchedJudging.Kind.SAMPLES);
    }

    public SubmittedProgram program(long id, Viewer viewer) {
        VisibleSubmission seen = submission(id, viewer);
        if (!seen.audience().seesSource()) {
            throw RefusedException.forbidden(Messages.text("submission.source.forbidden"));
        }
        return submissions.programOf(seen.submission());
    }

    private ResultAudience audience(Problem problem, long submitter, @Nullable Viewer viewer) {
        if (access.mayManage(problem, viewer)) return ResultAudience.STAFF;
        return isSubmitter(viewer, submitter) ? ResultAudience.SUBMITTER : ResultAudience.PUBLIC;
    }

    private static boolean isSubmitter(@Nullable Viewer viewer, long submitter) {
        return viewer != null && viewer.id() == submitter;
    }

    public static RefusedException missing(String messageKey) {
        return RefusedException.notFound(Messages.text(messageKey));
    }
}
