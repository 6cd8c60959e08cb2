package dev.gavel.counterexample.trial;

import dev.gavel.grading.checker.LanguageCandidates;
import dev.gavel.grading.plan.JurySolution;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.result.Verdict;
import dev.gavel.language.Source;
import dev.gavel.language.Toolchains;
import dev.gavel.sandbox.Slot;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The jury's accepted solutions, each built when it is first needed. One that fails the smallest test has no say. */
final class AcceptedSolutions {
    /** One that starts this fast is a good enough source of answers. */
    private static final Duration QUICK = Duration.ofMillis(15);

    private static final Duration LEAST_TIME = Duration.ofSeconds(2);
    /** A solution that ends so has not said that the answer is another. */
    private static final Set<Verdict> NO_OPINION = Set.of(Verdict.TLE, Verdict.MLE, Verdict.OLE);

    record Solution(String name, BuiltProgram program) {}

    private final Toolchains toolchains;
    private final TestPlan plan;
    private final TestCase smallest;
    private final OutputChecker checker;
    private final Consumer<String> remarks;
    private final Deque<JurySolution> unbuilt;
    private final List<Solution> built = new ArrayList<>();

    AcceptedSolutions(
            Toolchains toolchains,
            TestPlan plan,
            List<JurySolution> solutions,
            TestCase smallest,
            Consumer<String> remarks) {
        this.toolchains = toolchains;
        this.plan = plan;
        this.smallest = smallest;
        this.checker = new OutputChecker(toolchains, plan);
        this.remarks = remarks;
        this.unbuilt = new ArrayDeque<>(solutions.stream()
                .sorted(Comparator.comparing(this::isInterpreted))
                .toList());
    }

    /** The time that a solution gets where it is not hurried. */
    static Duration fullTime(TestPlan plan) {
        return Collections.max(List.of(plan.limits().time(), LEAST_TIME));
    }

    /** The one to ask for answers; nothing if none works. */
    Optional<Solution> quickest(SearchBudget budget) {
        while (!unbuilt.isEmpty() && !budget.isOverdrawn() && built.stream().noneMatch(AcceptedSolutions::isQuick)) {
            buildNext(budget);
        }
        return built.stream()
                .filter(AcceptedSolutions::isQuick)
                .findFirst()
                .or(() -> built.stream()
                        .min(Comparator.comparing(each -> each.program().startUp())));
    }

    /** The first that crashes on the test, or whose output the checker does not accept. It gives up once the budget is overdrawn. */
    Optional<Solution> firstToDisagree(SearchBudget budget, TestCase test) {
        while (!unbuilt.isEmpty() && !budget.isOverdrawn()) buildNext(budget);
        return built.stream()
                .takeWhile(_ -> !budget.isOverdrawn())
                .filter(solution -> budget.inSlot(slot -> disagrees(slot, solution, test, fullTime(plan))))
                .findFirst();
    }

    boolean disagrees(Slot slot, Solution solution, TestCase test, Duration time) {
        Verdict verdict = checker.verdict(slot, test, solution.program().run(slot, test, time));
        return verdict != Verdict.AC && !NO_OPINION.contains(verdict);
    }

    private void buildNext(SearchBudget budget) {
        JurySolution solution = unbuilt.remove();
        List<String> faults = new ArrayList<>();
        inWorkingDialect(budget, solution.source(), faults)
                .ifPresentOrElse(
                        program -> built.add(new Solution(solution.name(), program)),
                        () -> remarks.accept(solution.name() + " is not asked for answers. " + faults.getFirst()));
    }

    private Optional<BuiltProgram> inWorkingDialect(SearchBudget budget, Source named, List<String> faults) {
        for (Source source : LanguageCandidates.inEachDialect(toolchains, named)) {
            try {
                BuiltProgram program = BuiltProgram.of(budget, toolchains, plan, source, smallest);
                Verdict verdict = budget.inSlot(
                        slot -> checker.verdict(slot, smallest, program.run(slot, smallest, fullTime(plan))));
                if (verdict == Verdict.AC) return Optional.of(program);
                faults.add("It fails the test " + smallest.name() + ".");
            } catch (BuiltProgram.DoesNotBuild fault) {
                faults.add(String.valueOf(fault.getMessage()));
            }
        }
        return Optional.empty();
    }

    private static boolean isQuick(Solution solution) {
        return solution.program().startUp().compareTo(QUICK) <= 0;
    }

    private boolean isInterpreted(JurySolution solution) {
        return toolchains
                .languages()
                .of(solution.source())
                .filter(LanguageCandidates::isInterpreted)
                .isPresent();
    }
}
