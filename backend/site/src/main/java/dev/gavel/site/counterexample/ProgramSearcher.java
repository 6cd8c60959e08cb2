package dev.gavel.site.counterexample;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.counterexample.Counterexample;
import dev.gavel.counterexample.CounterexampleSearch;
import dev.gavel.counterexample.ProblemToSearch;
import dev.gavel.counterexample.SearchOptions;
import dev.gavel.counterexample.SearchResult;
import dev.gavel.grading.Grader;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.JudgingListener;
import dev.gavel.grading.result.Verdict;
import dev.gavel.language.Source;
import dev.gavel.site.judge.JobAttempt;
import dev.gavel.site.judge.PacedAttempt;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the engine's search for one attempt at a job, and stores how it goes. */
final class ProgramSearcher {
    /** About what a submission may wait for a search, beyond the step that is under way. */
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(50);

    private final JobAttempt attempt;
    private final PacedAttempt paced;
    private final StoredSearch search;
    private final ProblemToSearch problem;
    private final StoredSearches searches;
    private final BlobStore database;
    private final CounterexampleSearch engine;
    private @Nullable Counterexample copied;
    private @Nullable FoundInput copy;

    ProgramSearcher(
            JobAttempt attempt,
            StoredSearch search,
            ProblemToSearch problem,
            StoredSearches searches,
            BlobStore database) {
        this.attempt = attempt;
        this.paced = new PacedAttempt(attempt, BETWEEN_LOOKS);
        this.search = search;
        this.problem = problem;
        this.searches = searches;
        this.database = database;
        this.engine = new CounterexampleSearch(attempt.toolchains(), paced, problem);
    }

    /** Stores the program's outcome, unless the search is stopped first. A null source has been erased. */
    void search(SearchedProgram program, @Nullable Source source, SearchOptions options) {
        try {
            SearchedProgram ended = source == null
                    ? unsearched(program, SearchedProgram.Outcome.UNSEARCHABLE, List.of("Its source has been erased."))
                    : outcomeOf(program, source, options);
            attempt.report(() -> searches.store(search, ended));
        } catch (PacedAttempt.Stopped _) {
            // The job finds out for itself whether another program is still wanted.
        }
    }

    private SearchedProgram outcomeOf(SearchedProgram program, Source source, SearchOptions options) {
        if (!paced.inSlot(slot -> attempt.toolchains().canBuild(slot, source)))
            return unsearched(
                    program, SearchedProgram.Outcome.UNSEARCHABLE, List.of("The judge does not have its language."));
        Stream.concat(problem.blobs().stream(), options.triedFirst().stream()).forEach(this::fetch);
        List<String> failed = program.program().failedTests();
        if (failed == null && search.purpose() == SearchPurpose.WEAK_TESTS) {
            Optional<Judgement> failure = firstFailure(program, source);
            if (failure.isPresent()) return rejected(program, failure.get());
            failed = List.of();
        }
        SearchResult result = run(program, source, failed == null ? options : options.withFailedTests(failed));
        SearchedProgram.Outcome outcome = switch (result.ending()) {
            case FOUND -> SearchedProgram.Outcome.FOUND;
            case NOTHING_FOUND -> SearchedProgram.Outcome.NOTHING_FOUND;
            case NOT_BATCH, PROGRAM_DOES_NOT_BUILD, JURY_UNUSABLE -> SearchedProgram.Outcome.UNSEARCHABLE;
        };
        return new SearchedProgram(
                program.id(),
                program.program(),
                outcome,
                result.tried(),
                100,
                stored(result.found()),
                result.remarks());
    }

    private SearchResult run(SearchedProgram program, Source source, SearchOptions options) {
        return engine.search(
                source,
                options,
                progress -> paced.reportIfDue(() -> {
                    int percent = Math.clamp(
                            100 * progress.spent().toNanos() / options.budget().toNanos(), 0, 100);
                    var soFar = new SearchedProgram(
                            program.id(),
                            program.program(),
                            null,
                            progress.tried(),
                            percent,
                            stored(progress.best()),
                            List.of());
                    return () -> searches.store(search, soFar);
                }));
    }

    /** One test at a time, so that it can give way between them. */
    private Optional<Judgement> firstFailure(SearchedProgram program, Source source) {
        TestPlan plan = problem.plan();
        Grader grader = new Grader(attempt.toolchains());
        for (TestCase test : plan.tests()) {
            TestPlan alone = plan.withOnly(test);
            Judgement judgement = paced.inSlot(slot -> grader.judge(slot, alone, source, JudgingListener.NONE));
            if (judgement.verdict() != Verdict.AC) return Optional.of(judgement);
            paced.reportIfDue(() -> () -> searches.store(search, program));
        }
        return Optional.empty();
    }

    /** A program that could not be run says nothing for the tests. */
    private static SearchedProgram rejected(SearchedProgram program, Judgement judgement) {
        if (judgement.verdict() != Verdict.CE && judgement.verdict() != Verdict.JE)
            return unsearched(program, SearchedProgram.Outcome.FAILS_A_TEST, List.of());
        String why = judgement.verdict() == Verdict.CE ? judgement.compilerMessages() : judgement.judgeMessage();
        return unsearched(program, SearchedProgram.Outcome.UNSEARCHABLE, List.of(why.strip()));
    }

    /** A big problem's tests take a while to arrive, so each is a step of its own. */
    private void fetch(Blob blob) {
        if (!attempt.cache().contains(blob)) attempt.giveWay();
        attempt.cache().fetch(blob, database);
    }

    private @Nullable FoundInput stored(@Nullable Counterexample found) {
        if (!Objects.equals(found, copied)) {
            copy = found == null ? null : FoundInput.store(found, search.purpose(), attempt.cache(), database);
            copied = found;
        }
        return copy;
    }

    private static SearchedProgram unsearched(
            SearchedProgram program, SearchedProgram.Outcome outcome, List<String> remarks) {
        return new SearchedProgram(program.id(), program.program(), outcome, 0, 100, null, remarks);
    }
}
