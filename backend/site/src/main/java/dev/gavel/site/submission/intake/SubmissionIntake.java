package dev.gavel.site.submission.intake;

import dev.gavel.grading.plan.TestPlan;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.judge.Job;
import dev.gavel.site.judge.JobPriority;
import dev.gavel.site.judge.JobQueue;
import dev.gavel.site.platform.admission.SubmissionRush;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemAccess;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.submission.ContestSubmissionPolicy;
import dev.gavel.site.submission.LanguageMenu;
import dev.gavel.site.submission.SubmissionJob;
import dev.gavel.site.submission.Submissions;
import dev.gavel.site.submission.SubmittedProgram;
import dev.gavel.site.submission.TrialJob;
import dev.gavel.site.submission.TrialRuns;
import java.time.Instant;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Takes in programs. Once it has returned an id, the program and its job are on the database's disk. */
@Component
public class SubmissionIntake {
    /**
     * A submission that has been stored.
     *
     * @param note what a contest has to say of it; may be empty
     */
    public record Receipt(long id, String note) {}

    private final ProblemAccess access;
    private final ProblemVersions versions;
    private final LanguageMenu languages;
    private final Submissions submissions;
    private final TrialRuns trials;
    private final ContestSubmissionPolicy contestPolicy;
    private final IdempotencyKeys keys;
    private final JobQueue queue;
    private final TransactionTemplate transaction;
    private final SubmissionRush rush;

    SubmissionIntake(
            ProblemAccess access,
            ProblemVersions versions,
            LanguageMenu languages,
            Submissions submissions,
            TrialRuns trials,
            ContestSubmissionPolicy contestPolicy,
            IdempotencyKeys keys,
            JobQueue queue,
            TransactionTemplate transaction,
            SubmissionRush rush) {
        this.access = access;
        this.versions = versions;
        this.languages = languages;
        this.submissions = submissions;
        this.trials = trials;
        this.contestPolicy = contestPolicy;
        this.keys = keys;
        this.queue = queue;
        this.transaction = transaction;
        this.rush = rush;
    }

    /**
     * Checks and stores a submission, and queues its judging.
     *
     * @param receivedAt the request's {@link dev.gavel.site.platform.admission.RequestArrival}
     * @param idempotencyKey with the same one, the same request gets the same answer and makes nothing new
     */
    public Receipt submit(
            String slug,
            @Nullable String contest,
            ProgramRequest request,
            Viewer viewer,
            Instant receivedAt,
            @Nullable String idempotencyKey) {
        if (idempotencyKey == null) return take(slug, contest, request, viewer, receivedAt, _ -> {});
        var key = IdempotencyKeys.Key.of(viewer.id(), idempotencyKey, slug, contest, request);
        try {
            return keys.find(key)
                    .orElseGet(() -> take(slug, contest, request, viewer, receivedAt, taken -> keys.spend(key, taken)));
        } catch (DuplicateKeyException e) {
            return keys.find(key).orElseThrow(() -> e);
        }
    }

    private Receipt take(
            String slug,
            @Nullable String contest,
            ProgramRequest request,
            Viewer viewer,
            Instant receivedAt,
            Consumer<Receipt> inTransaction) {
        Problem problem = access.visible(slug, viewer);
        TestPlan plan = versions.currentOf(problem).plan();
        boolean outputs = !plan.kind().takesProgram();
        SubmittedProgram program = outputs ? OutputRequestReader.outputs(request, plan) : program(problem, request);
        ContestSubmissionPolicy.Placement place = contestPolicy.place(
                contest, problem, outputs ? null : languages.choose(program.language()), viewer, receivedAt);
        rush.noteSubmission(viewer.id());
        return transaction.execute(_ -> {
            Submissions.Stored stored = submissions.add(viewer.id(), problem, program, receivedAt, place);
            var taken = new Receipt(stored.id(), place.note());
            inTransaction.accept(taken);
            queue.enqueue(
                    new Job(SubmissionJob.KIND, stored.judgingId(), place.priority(), viewer.id(), program.language()));
            // Last, since it takes a lock that all of a contest's submissions wait for.
            place.stored().accept(stored.id());
            return taken;
        });
    }

    public long run(String slug, ProgramRequest request, Viewer viewer) {
        Problem problem = access.visible(slug, viewer);
        SubmittedProgram program = program(problem, request);
        byte[] input = request.input() == null ? null : ProgramRequestReader.input(request.input());
        if (input == null && versions.currentOf(problem).plan().samples().isEmpty()) {
            throw RefusedException.invalid(Messages.text("submission.refused.no-samples"));
        }
        return transaction.execute(_ -> {
            Submissions.Stored stored = trials.add(viewer.id(), problem, program, input);
            queue.enqueue(
                    new Job(TrialJob.KIND, stored.judgingId(), JobPriority.PRACTICE, viewer.id(), program.language()));
            return stored.id();
        });
    }

    private SubmittedProgram program(Problem problem, ProgramRequest request) {
        TestPlan plan = versions.currentOf(problem).plan();
        if (!plan.kind().takesProgram())
            throw RefusedException.invalid(Messages.text("submission.refused.nothing-to-run"));
        return ProgramRequestReader.program(
                request, languages.chooseFor(plan, request.language()), ProgramRequestReader.mostBytes(plan));
    }
}
