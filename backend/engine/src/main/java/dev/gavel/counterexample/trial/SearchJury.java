package dev.gavel.counterexample.trial;

import dev.gavel.grading.Grader;
import dev.gavel.grading.plan.JurySolution;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.language.Toolchains;
import dev.gavel.packaging.AuthoringMaterials;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The programs of a problem's jury, ready to say whether an input is valid and what its answer is. */
public final class SearchJury {
    final Toolchains toolchains;
    final TestPlan plan;
    final InputValidators validators;
    final AcceptedSolutions solutions;
    final AcceptedSolutions.Solution reference;
    private final List<TestCase> tests;

    private SearchJury(
            Toolchains toolchains,
            TestPlan plan,
            List<TestCase> tests,
            InputValidators validators,
            AcceptedSolutions solutions,
            AcceptedSolutions.Solution reference) {
        this.toolchains = toolchains;
        this.plan = plan;
        this.tests = tests;
        this.validators = validators;
        this.solutions = solutions;
        this.reference = reference;
    }

    /**
     * Nothing if the jury cannot tell a right output from a wrong one.
     *
     * @param remarks hears why, and of each program that is left out, now or later
     */
    public static Optional<SearchJury> of(
            Toolchains toolchains,
            TestPlan plan,
            List<JurySolution> accepted,
            AuthoringMaterials materials,
            SearchBudget budget,
            Consumer<String> remarks) {
        List<TestCase> tests = plan.tests().stream()
                .sorted(Comparator.comparingLong(test -> test.input().size()))
                .toList();
        Optional<String> fault = tests.isEmpty()
                ? Optional.of("The problem has no tests.")
                : budget.free(slot -> new Grader(toolchains).juryFault(slot, plan));
        fault.ifPresent(remarks);
        if (fault.isPresent()) return Optional.empty();
        var solutions = new AcceptedSolutions(toolchains, plan, accepted, easiest(tests), remarks);
        Optional<AcceptedSolutions.Solution> reference = solutions.quickest(budget);
        if (reference.isEmpty()) {
            remarks.accept("The problem has no accepted solution to give the right answers.");
            return Optional.empty();
        }
        var validators = new InputValidators(toolchains, materials, tests, budget, remarks);
        boolean useless = validators.rejectAll(tests, budget);
        if (budget.isOverdrawn()) remarks.accept("The jury's programs took the whole budget on the smallest tests.");
        return Optional.of(new SearchJury(toolchains, plan, tests, validators, solutions, reference.get()))
                .filter(_ -> !useless && !budget.isOverdrawn());
    }

    /** The smallest first. */
    public List<TestCase> tests() {
        return tests;
    }

    /** Whether validators have the last word on an input. If not, only what the tests show can be trusted. */
    public boolean validates() {
        return validators.areComplete();
    }

    /** The test like which a new input is judged. */
    public TestCase usualTest() {
        return validators.usual();
    }

    TestCase easiest() {
        return easiest(tests);
    }

    /** A secret test may be a few bytes and still be hard, such as the greatest number allowed. */
    private static TestCase easiest(List<TestCase> tests) {
        return tests.stream().filter(TestCase::sample).findFirst().orElse(tests.getFirst());
    }
}
