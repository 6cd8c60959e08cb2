package dev.gavel.site.submission;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.judge.Job;
import dev.gavel.site.judge.JobPriority;
import dev.gavel.site.judge.JobQueue;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/**
 * Shows staff what a past submission would get under a report script that is not saved. It is judged afresh, as a trial:
 * its stored results may be of older tests, or end at the first failure.
 */
@Component
public class ScriptPreviews {
    /** A submission to offer, with a few words that tell it from the others. */
    public record Candidate(long id, String description) {}

    private static final Paging LATEST = new Paging(1, 30);

    private final SubmissionAccess access;
    private final SubmissionList list;
    private final Submissions submissions;
    private final LanguageMenu languages;
    private final TrialRuns trials;
    private final JobQueue queue;

    ScriptPreviews(
            SubmissionAccess access,
            SubmissionList list,
            Submissions submissions,
            LanguageMenu languages,
            TrialRuns trials,
            JobQueue queue) {
        this.access = access;
        this.list = list;
        this.submissions = submissions;
        this.languages = languages;
        this.trials = trials;
        this.queue = queue;
    }

    public List<Candidate> candidates(Problem problem, Viewer viewer) {
        return list
                .page(new SubmissionFilter(problem.slug(), null, null, null, null, null), viewer, LATEST)
                .items()
                .stream()
                .filter(it -> !it.erased())
                .map(it -> new Candidate(
                        it.id(),
                        String.join(
                                " · ",
                                it.username(),
                                languages.nameOf(it.language()),
                                it.resultName().title())))
                .toList();
    }

    /** Returns the address from which the result streams. The submission itself stays as it is. */
    @Transactional
    public String start(Problem problem, long submissionId, String script, Viewer viewer) {
        SubmissionAccess.VisibleSubmission seen = access.submission(submissionId, viewer);
        if (seen.audience() != ResultAudience.STAFF || seen.submission().problemId() != problem.id()) {
            throw RefusedException.notFound("This problem has no such submission.");
        }
        SubmittedProgram program = submissions.programOf(seen.submission());
        Submissions.Stored stored = trials.addScriptPreview(viewer.id(), problem, program, script);
        queue.enqueue(
                new Job(TrialJob.KIND, stored.judgingId(), JobPriority.PRACTICE, viewer.id(), program.language()));
        return "/runs/" + stored.id() + "/events";
    }
}
