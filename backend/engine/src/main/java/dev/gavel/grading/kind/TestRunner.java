package dev.gavel.grading.kind;

import dev.gavel.blob.Blob;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.checker.JuryFault;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.JudgingListener;
import dev.gavel.grading.result.TestOutcome;
import dev.gavel.grading.result.TestOutcome.Finding;
import dev.gavel.grading.result.Verdict;
import dev.gavel.grading.score.Scorecard;
import dev.gavel.sandbox.Slot;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;

/** Runs one built program on tests of one plan, and remembers each outcome. */
public final class TestRunner {
    /** Subtasks often share tests, and what the program and the checker are given is all that decides an outcome. */
    record Identity(
            Blob input, Blob answer, List<String> flags, List<String> arguments, Bundle files, boolean scoresIgnored) {}

    private final TestPlan plan;
    private final Slot slot;
    private final Function<Slot, SingleTestRunner> methods;
    private final SingleTestRunner method;
    private final Scorecard.CustomGraders graders;
    private final Duration spreadAfter;
    private final boolean validatorMayScore;
    private final Map<Identity, TestOutcome> outcomes = new HashMap<>();
    private long timeouts;

    /** @param spreadAfter how long tests must have taken before idle slots are borrowed for the rest */
    TestRunner(
            TestPlan plan,
            Slot slot,
            Function<Slot, SingleTestRunner> methods,
            Scorecard.CustomGraders graders,
            Duration spreadAfter) {
        this.plan = plan;
        this.slot = slot;
        this.methods = methods;
        this.method = methods.apply(slot);
        this.spreadAfter = spreadAfter;
        this.graders = graders;
        this.validatorMayScore = plan.byPoints() && !plan.checker().programs().isEmpty();
    }

    Judgement judge(String compilerMessages, JudgingListener listener) {
        try (TestSpreader spreader = spreader()) {
            return Scorecard.judge(
                    plan,
                    compilerMessages,
                    test -> run(test, spreader::outcome),
                    (grader, children) -> {
                        spreader.freeOwnSlot();
                        return graders.grade(grader, children);
                    },
                    listener);
        }
    }

    /** Goes through the plan's tests, and tells the outcome of each that is wanted when its turn comes, by its number. */
    public void runEach(Predicate<TestCase> wanted, ObjIntConsumer<TestOutcome> told) {
        List<TestCase> tests = plan.tests();
        for (int number = 1; number <= tests.size(); number++) {
            TestCase test = tests.get(number - 1);
            if (wanted.test(test)) told.accept(run(test), number);
        }
    }

    public TestOutcome run(TestCase test) {
        return run(test, _ -> runAnew(method, test));
    }

    private TestOutcome run(TestCase test, Function<TestCase, TestOutcome> anew) {
        return outcomes.computeIfAbsent(identity(test), _ -> {
            TestOutcome outcome = anew.apply(test);
            if (outcome.verdict() == Verdict.TLE) timeouts++;
            return outcome;
        });
    }

    private TestSpreader spreader() {
        return new TestSpreader(
                plan.tests(),
                this::identity,
                slot,
                test -> runAnew(method, test),
                other -> {
                    SingleTestRunner there = methods.apply(other);
                    return test -> runAnew(there, test);
                },
                spreadAfter);
    }

    public boolean hasRun(TestCase test) {
        return outcomes.containsKey(identity(test));
    }

    /** How many runs have been too slow so far. */
    public long timeouts() {
        return timeouts;
    }

    private Identity identity(TestCase test) {
        return new Identity(
                test.input(),
                test.answer(),
                test.flags(),
                test.arguments(),
                test.files(),
                validatorMayScore && test.sample());
    }

    TestOutcome runUnchecked(Blob input) {
        return method.runUnchecked(input);
    }

    /** The most real time that any test has taken so far. */
    public Duration longestWall() {
        return outcomes.values().stream()
                .map(TestOutcome::wall)
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    private static TestOutcome runAnew(SingleTestRunner method, TestCase test) {
        try {
            return method.run(test);
        } catch (JuryFault fault) {
            return TestOutcome.of(Finding.judgeError(fault.forStaff()));
        }
    }
}
