package dev.gavel.site.counterexample;

import dev.gavel.counterexample.SearchOptions;
import dev.gavel.counterexample.trial.Attempt;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.result.GroupResult;
import dev.gavel.grading.result.TestResult;
import dev.gavel.packaging.AuthoringMaterials;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestQueries;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemAccess;
import dev.gavel.site.problem.ProblemVersion;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.problem.Problems;
import dev.gavel.site.submission.Judgings;
import dev.gavel.site.submission.ResultAudience;
import dev.gavel.site.submission.Submission;
import dev.gavel.site.submission.SubmissionAccess;
import dev.gavel.site.submission.VisibleJudging;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * Who may have a failing input of which submission, and what they may know of a search. Every reason to refuse gets the
 * same answer, since one of them is a contest that the viewer may not know of.
 */
@Component
class CounterexampleAccess {
    /**
     * What a viewer may do with a submission at this moment.
     *
     * @param maxBytes the size of the biggest input that they may be shown
     */
    record Grant(SubmissionAccess.VisibleSubmission seen, Problem problem, SearchPurpose purpose, long maxBytes) {
        Submission submission() {
            return seen.submission();
        }
    }

    /** What Run takes. */
    private static final long STAFF_BYTES = 1 << 20;

    private final SubmissionAccess submissions;
    private final Judgings judgings;
    private final Problems problems;
    private final ProblemAccess problemAccess;
    private final ProblemVersions versions;
    private final ContestQueries contests;
    private final ContestAccess contestAccess;
    private final StoredSearches searches;
    private final Clock clock;

    CounterexampleAccess(
            SubmissionAccess submissions,
            Judgings judgings,
            Problems problems,
            ProblemAccess problemAccess,
            ProblemVersions versions,
            ContestQueries contests,
            ContestAccess contestAccess,
            StoredSearches searches,
            Clock clock) {
        this.submissions = submissions;
        this.judgings = judgings;
        this.problems = problems;
        this.problemAccess = problemAccess;
        this.versions = versions;
        this.contests = contests;
        this.contestAccess = contestAccess;
        this.searches = searches;
        this.clock = clock;
    }

    /** What the engine may report to a search of this purpose. */
    static SearchOptions limit(SearchOptions options, SearchPurpose purpose, AuthoringMaterials materials) {
        SearchOptions sized = options.withMaxBytes(maxBytes(purpose, materials));
        return purpose == SearchPurpose.SOLVER ? sized.hidingSecretTests() : sized;
    }

    /** The searches whose finds this one may start from. Those of staff may be secret tests, or be about to become so. */
    static List<SearchPurpose> lendingTo(SearchPurpose purpose) {
        return purpose == SearchPurpose.SOLVER ? List.of(SearchPurpose.SOLVER) : List.of(SearchPurpose.values());
    }

    /** Answers 404 unless there is a grant. */
    Grant require(long submissionId, Viewer viewer) {
        return find(submissions.submission(submissionId, viewer), viewer, true)
                .orElseThrow(() -> RefusedException.notFound(Messages.text("counterexample.refusal.unavailable")));
    }

    Optional<Grant> find(long submissionId, Viewer viewer) {
        return seen(submissionId, viewer).flatMap(seen -> find(seen, viewer, true));
    }

    /** What the viewer would have if they were not of the problem's staff. */
    Optional<Grant> findAsSolver(long submissionId, Viewer viewer) {
        return seen(submissionId, viewer).flatMap(seen -> find(seen, viewer, false));
    }

    VisibleSearch visible(Grant grant) {
        return searches.latestOf(grant.submission().id(), grant.purpose())
                .flatMap(search ->
                        searches.programsOf(search).stream().findFirst().map(program -> cut(grant, search, program)))
                .orElse(VisibleSearch.NONE);
    }

    /** Whether the viewer has this search's progress before them, with its Stop. */
    boolean mayFollow(StoredSearch search, Viewer viewer) {
        return Optional.ofNullable(search.submissionId())
                .flatMap(id -> find(id, viewer))
                .filter(grant -> grant.purpose() == search.purpose())
                .filter(grant -> visible(grant).underWay())
                .isPresent();
    }

    private VisibleSearch cut(Grant grant, StoredSearch search, SearchedProgram program) {
        FoundInput found = program.found();
        // The engine kept back the secret tests of the version that it searched. Another's may include what it found,
        // and another's validators or solutions may disown it.
        boolean outdated =
                !versions.sameProofOfInputs(search.versionId(), grant.problem().versionId())
                        || (found != null && found.input().size() > grant.maxBytes());
        boolean staff = grant.purpose() == SearchPurpose.STAFF;
        if (outdated && !staff) return VisibleSearch.WITHHELD;
        return new VisibleSearch(
                VisibleSearch.Stage.of(search, program),
                program.tried(),
                program.percent(),
                found == null ? null : staff ? ShownInput.forStaff(found) : ShownInput.forSolver(found),
                outdated,
                staff ? program.remarks() : List.of());
    }

    private Optional<SubmissionAccess.VisibleSubmission> seen(long submissionId, Viewer viewer) {
        try {
            return Optional.of(submissions.submission(submissionId, viewer));
        } catch (RefusedException _) {
            return Optional.empty();
        }
    }

    private Optional<Grant> find(SubmissionAccess.VisibleSubmission seen, Viewer viewer, boolean mayBeStaff) {
        Submission submission = seen.submission();
        boolean staff = mayBeStaff && seen.audience() == ResultAudience.STAFF;
        if (submission.solved() || submission.erased() || !(staff || submission.accountId() == viewer.id()))
            return Optional.empty();
        Problem problem = problems.get(submission.problemId());
        ProblemVersion version = versions.currentOf(problem);
        if (!version.searchable()) return Optional.empty();
        SearchPurpose purpose = staff ? SearchPurpose.STAFF : SearchPurpose.SOLVER;
        long maxBytes = maxBytes(purpose, versions.materialsOf(version));
        if (maxBytes == 0 || !(staff || openToSolver(problem, version, viewer)) || !isSeenToFail(seen))
            return Optional.empty();
        return Optional.of(new Grant(seen, problem, purpose, maxBytes));
    }

    /** Zero where the author has not turned it on. */
    private static long maxBytes(SearchPurpose purpose, AuthoringMaterials materials) {
        return purpose == SearchPurpose.SOLVER
                ? Objects.requireNonNullElse(materials.counterexampleBytes(), 0)
                : STAFF_BYTES;
    }

    private boolean openToSolver(Problem problem, ProblemVersion version, Viewer viewer) {
        return version.plan().tests().stream().noneMatch(CounterexampleAccess::hasSecretSurroundings)
                && contests.withProblem(problem.id()).stream().noneMatch(this::holdsBack)
                && contests.withProblemInvolving(problem.id(), viewer).stream()
                        .noneMatch(contest ->
                                contestAccess.contestViewer(contest, viewer).replaying())
                && problemAccess.mayRead(problem, viewer)
                && !versions.draftOf(version).toSearch().accepted().isEmpty();
    }

    /** A found input is run with some test's files and arguments, and the program could print them. */
    private static boolean hasSecretSurroundings(TestCase test) {
        return !test.sample()
                && !(test.arguments().isEmpty() && test.files().files().isEmpty());
    }

    /** For everyone, since an entrant could use a second account. */
    private boolean holdsBack(Contest contest) {
        return !contest.settled(clock.instant()) && !contest.allowsCounterexamples();
    }

    /** By no more of the result than the viewer is told, or the offer itself would tell them more. */
    private boolean isSeenToFail(SubmissionAccess.VisibleSubmission seen) {
        return judgings.visible(seen.submission().judgingId(), seen.audience()).map(VisibleJudging::judgement).stream()
                .flatMap(judgement -> Stream.of(
                                Stream.of(judgement.verdict()),
                                judgement.groups().stream().map(GroupResult::verdict),
                                judgement.tests().stream().map(TestResult::verdict))
                        .flatMap(verdicts -> verdicts))
                .anyMatch(Attempt::isFailure);
    }
}
