package dev.gavel.counterexample;

import dev.gavel.counterexample.SearchResult.Ending;
import dev.gavel.counterexample.trial.ProgramTrial;
import dev.gavel.counterexample.trial.SearchBudget;
import dev.gavel.counterexample.trial.SearchJury;
import dev.gavel.language.Source;
import dev.gavel.language.Toolchains;
import dev.gavel.verify.SlotProvider;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Searches for small failing inputs of one problem, for one program after another, on one platform thread. The
 * problem's blobs and the programs' files must be in the sandboxes' cache. It asks for a slot for each input that it
 * tries.
 */
public final class CounterexampleSearch {
    private final Toolchains toolchains;
    private final SlotProvider slots;
    private final ProblemToSearch problem;
    private final Set<String> remarksOnJury = new LinkedHashSet<>();
    private @Nullable PreparedProblem prepared;

    public CounterexampleSearch(Toolchains toolchains, SlotProvider slots, ProblemToSearch problem) {
        this.toolchains = toolchains;
        this.slots = slots;
        this.problem = problem;
    }

    /** Tells {@code progress} after every input, which may throw to stop the search. */
    public SearchResult search(Source program, SearchOptions options, Consumer<SearchProgress> progress) {
        if (!ProblemToSearch.isBatch(problem.plan())) {
            return new SearchResult(Ending.NOT_BATCH, null, 0, Duration.ZERO, List.of());
        }
        SearchBudget budget = new SearchBudget(slots, options.budget());
        Set<String> remarks = new LinkedHashSet<>();
        PreparedProblem ready = prepare(budget).orElse(null);
        if (ready == null) return result(Ending.JURY_UNUSABLE, null, 0, budget, remarks);
        ProgramTrial trial = ProgramTrial.of(ready.jury(), budget, program, options.guessesLanguage(), remarks::add)
                .orElse(null);
        if (trial == null) return result(Ending.PROGRAM_DOES_NOT_BUILD, null, 0, budget, remarks);
        Counterexample found = new ProgramSearch(ready, options, budget, trial, progress).run();
        if (found == null && trial.wasMostlyStopped()) {
            remarks.add("The program ran out of time, memory or output on most inputs. That is not searched for.");
        } else if (found == null && ready.shape() != null && !ready.jury().validates()) {
            remarks.add("Only inputs like the tests were tried. With an input validator, the search could go further.");
        }
        return result(found == null ? Ending.NOTHING_FOUND : Ending.FOUND, found, trial.tried(), budget, remarks);
    }

    private Optional<PreparedProblem> prepare(SearchBudget budget) {
        if (prepared != null) return Optional.of(prepared);
        prepared = SearchJury.of(
                        toolchains, problem.plan(), problem.accepted(), problem.materials(), budget, remarksOnJury::add)
                .map(jury -> PreparedProblem.of(toolchains, problem, jury, budget))
                .orElse(null);
        if (prepared != null && prepared.shape() == null && !prepared.jury().validates()) {
            remarksOnJury.add("The tests do not show the format of the input for sure, and no validator checks it."
                    + " So only the tests themselves are tried.");
        }
        return Optional.ofNullable(prepared);
    }

    private SearchResult result(
            Ending ending, @Nullable Counterexample found, long tried, SearchBudget budget, Set<String> remarks) {
        remarks.addAll(remarksOnJury);
        return new SearchResult(ending, found, tried, budget.spent(), List.copyOf(remarks));
    }
}
