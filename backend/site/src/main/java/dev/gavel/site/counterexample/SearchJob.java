package dev.gavel.site.counterexample;

import dev.gavel.blob.BlobStore;
import dev.gavel.blob.DiskCache;
import dev.gavel.counterexample.ProblemToSearch;
import dev.gavel.counterexample.SearchOptions;
import dev.gavel.language.Source;
import dev.gavel.site.judge.Job;
import dev.gavel.site.judge.JobAttempt;
import dev.gavel.site.judge.JobHandler;
import dev.gavel.site.judge.JobPriority;
import dev.gavel.site.judge.JobQueue;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.problem.Problems;
import dev.gavel.site.submission.Submissions;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Takes a search's programs in turn. Each outcome is stored at once, so a second attempt repeats only one of them. */
@Component
class SearchJob implements JobHandler {
    private static final String KIND = "search";
    private static final int EARLIER_INPUTS = 20;

    private final StoredSearches searches;
    private final SearchBudgets budgets;
    private final Submissions submissions;
    private final Problems problems;
    private final ProblemVersions versions;
    private final JobQueue queue;
    private final BlobStore blobs;

    SearchJob(
            StoredSearches searches,
            SearchBudgets budgets,
            Submissions submissions,
            Problems problems,
            ProblemVersions versions,
            JobQueue queue,
            BlobStore blobs) {
        this.searches = searches;
        this.budgets = budgets;
        this.submissions = submissions;
        this.problems = problems;
        this.versions = versions;
        this.queue = queue;
        this.blobs = blobs;
    }

    static Job of(long searchId, long accountId, @Nullable String language) {
        return new Job(KIND, searchId, JobPriority.BACKGROUND, accountId, language);
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public boolean lengthy() {
        return true;
    }

    @Override
    public void run(JobAttempt attempt) {
        searches.find(attempt.subjectId()).filter(StoredSearch::underWay).ifPresent(search -> run(attempt, search));
    }

    private void run(JobAttempt attempt, StoredSearch search) {
        attempt.report(() -> searches.advance(search, StoredSearch.State.RUNNING));
        ProblemToSearch problem =
                versions.draftOf(versions.get(search.versionId())).toSearch();
        var searcher = new ProgramSearcher(attempt, search, problem, searches, blobs);
        for (Optional<SearchedProgram> next = nextOf(search); next.isPresent(); ) {
            SearchedProgram program = next.get();
            searcher.search(program, sourceOf(program.program(), problem, attempt.cache()), options(search, problem));
            next = nextOf(search);
            if (next.isPresent() && othersWait(search)) {
                attempt.finish(() -> queue.enqueue(of(search.id(), search.accountId(), null)));
                return;
            }
        }
        attempt.finish(() -> searches.advance(search, StoredSearch.State.DONE));
    }

    /** Nothing once the search has been stopped. */
    private Optional<SearchedProgram> nextOf(StoredSearch search) {
        return searches.find(search.id()).filter(StoredSearch::underWay).stream()
                .flatMap(it -> searches.programsOf(it).stream())
                .filter(program -> program.outcome() == null)
                .findFirst();
    }

    /** A search of many programs then goes to the back of the queue, although it loses the jury's answers by that. */
    private boolean othersWait(StoredSearch search) {
        return searches.underWay().stream()
                .anyMatch(other -> other.id() != search.id() && other.state() == StoredSearch.State.WAITING);
    }

    private SearchOptions options(StoredSearch search, ProblemToSearch problem) {
        SearchOptions options =
                CounterexampleAccess.limit(SearchOptions.DEFAULT, search.purpose(), problem.materials());
        return options.withBudget(budgets.of(search.purpose()))
                // So searching again tries other inputs.
                .withSeed(search.id())
                .tryingFirst(searches.earlierInputs(
                        search.problemId(),
                        CounterexampleAccess.lendingTo(search.purpose()),
                        options.maxBytes(),
                        EARLIER_INPUTS));
    }

    /** Null if it has been erased. */
    private @Nullable Source sourceOf(ProgramToSearch program, ProblemToSearch problem, DiskCache cache) {
        Long submissionId = program.submissionId();
        if (submissionId != null)
            return submissions
                    .findProgram(submissionId)
                    .map(it -> it.putIn(cache))
                    .orElse(null);
        Source source = problem.solutions().stream()
                .filter(solution -> solution.name().equals(program.solution()))
                .findFirst()
                .orElseThrow()
                .source();
        source.files().blobs().forEach(blob -> cache.fetch(blob, blobs));
        return source;
    }

    @Override
    public void setAside(long subjectId, String reason) {
        searches.find(subjectId).ifPresent(search -> searches.advance(search, StoredSearch.State.FAILED));
    }

    /** The search has ended by then, and so does the job: whoever wants it searches again. */
    @Override
    public void requeued(long subjectId) {}

    @Override
    public String page(long subjectId) {
        return searches.find(subjectId)
                .map(search -> search.submissionId() == null
                        ? "/authoring/problems/"
                                + problems.get(search.problemId()).slug() + "/weak-tests"
                        : "/submissions/" + search.submissionId())
                .orElse("/submissions");
    }
}
