package dev.gavel.counterexample.trial;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.counterexample.trial.Attempt.Other;
import dev.gavel.grading.Grader;
import dev.gavel.grading.checker.LanguageCandidates;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.result.Excerpt;
import dev.gavel.grading.result.JudgingListener;
import dev.gavel.grading.result.TestResult;
import dev.gavel.grading.result.Verdict;
import dev.gavel.language.Source;
import dev.gavel.sandbox.Slot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** One program before one jury. */
public final class ProgramTrial {
    /** How many runs a program must fail, once it has been seen to pass an input that it had failed. */
    private static final int RUNS_OF_UNSTEADY = 3;

    /** The jury's word on a failure, and the program's output and result in two more runs. */
    public record Proof(TestCase test, Blob output, TestResult result) {}

    private final SearchJury jury;
    private final SearchBudget budget;
    private final BuiltProgram program;
    private final OutputChecker checker;
    private final BlobStore store;
    private final Consumer<String> remarks;
    private final List<AcceptedSolutions.Solution> dissenters = new ArrayList<>();
    private int runsToFail = 1;
    private long tried;
    private long tooSlow;
    /** By how much validating has cost more than running, over the inputs that had both. */
    private Duration validatingExcess = Duration.ZERO;

    private ProgramTrial(SearchJury jury, SearchBudget budget, BuiltProgram program, Consumer<String> remarks) {
        this.jury = jury;
        this.budget = budget;
        this.program = program;
        this.checker = new OutputChecker(jury.toolchains, jury.plan);
        this.store = jury.toolchains.sandboxes().cache();
        this.remarks = remarks;
    }

    /**
     * Nothing if the program does not build, and then the remarks hear why.
     *
     * @param guessedLanguage whether it may be in another language that its files fit, such as Python 2
     */
    public static Optional<ProgramTrial> of(
            SearchJury jury, SearchBudget budget, Source source, boolean guessedLanguage, Consumer<String> remarks) {
        List<Source> dialects =
                guessedLanguage ? LanguageCandidates.inEachDialect(jury.toolchains, source) : List.of(source);
        List<String> faults = new ArrayList<>();
        for (Source dialect : dialects) {
            try {
                BuiltProgram built = BuiltProgram.of(budget, jury.toolchains, jury.plan, dialect, jury.easiest());
                if (dialects.size() == 1
                        || !budget.inSlot(slot -> built.run(slot, jury.easiest(), Duration.ZERO))
                                .blamesPython2()) {
                    return Optional.of(new ProgramTrial(jury, budget, built, remarks));
                }
                faults.add("It seems to be written for Python 2, which is not installed.");
            } catch (BuiltProgram.DoesNotBuild fault) {
                faults.add(String.valueOf(fault.getMessage()));
            }
        }
        remarks.accept(faults.getFirst());
        return Optional.empty();
    }

    /** On how many inputs the program has been run. */
    public long tried() {
        return tried;
    }

    /** Whether most of those runs were stopped at a limit, and so showed nothing. */
    public boolean wasMostlyStopped() {
        return tooSlow > tried / 2;
    }

    /** Tries one of the problem's own tests, against its own answer. */
    public Attempt attemptTest(TestCase test) {
        return budget.inSlot(slot -> {
            tried++;
            Duration time = jury.plan.limits().time();
            BuiltProgram.Run run = program.run(slot, test, time);
            if (isOverALimit(run)) return Other.TOO_SLOW;
            return Attempt.isFailure(checker.verdict(slot, test, run)) ? new Attempt.Failed(test, time) : Other.PASSED;
        });
    }

    /**
     * Tries a new input. A slow validator, such as a script, sees only the inputs that the program fails on.
     *
     * @param test has the input; its answer plays no part
     * @param time how long the programs may take, if that is more than they need to start
     */
    public Attempt attempt(TestCase test, Duration time) {
        Duration limit = Collections.min(List.of(time, AcceptedSolutions.fullTime(jury.plan)));
        return budget.inSlot(slot -> {
            if (validatingExcess.isPositive() && tried > 3) {
                Attempt attempt = run(slot, test, limit);
                return attempt instanceof Attempt.Failed(TestCase answered, Duration slowest)
                        ? jury.validators
                                .validated(slot, answered)
                                .<Attempt>map(valid -> new Attempt.Failed(valid, slowest))
                                .orElse(Other.UNUSABLE)
                        : attempt;
            }
            Duration start = slot.cpuUsed();
            Optional<TestCase> valid = jury.validators.validated(slot, test);
            if (valid.isEmpty()) return Other.UNUSABLE;
            Duration validating = slot.cpuUsed().minus(start);
            Attempt attempt = run(slot, valid.get(), limit);
            validatingExcess = validatingExcess
                    .plus(validating.multipliedBy(2))
                    .minus(slot.cpuUsed().minus(start));
            return attempt;
        });
    }

    private Attempt run(Slot slot, TestCase unanswered, Duration time) {
        BuiltProgram.Run right = jury.reference.program().run(slot, unanswered, time);
        if (right.verdict() != Verdict.AC) return right.verdict() == Verdict.RTE ? Other.UNUSABLE : Other.TOO_SLOW;
        byte[] answer = right.bytes();
        tried++;
        BuiltProgram.Run run = program.run(slot, unanswered, time);
        if (isOverALimit(run)) return Other.TOO_SLOW;
        if (run.verdict() == Verdict.AC && Arrays.equals(run.bytes(), answer)) return Other.PASSED;
        TestCase test = unanswered.withAnswer(budget.stored(store.put(answer)));
        if (!Attempt.isFailure(checker.verdict(slot, test, run))) return Other.PASSED;
        for (int runs = 1; runs < runsToFail; runs++) {
            if (!Attempt.isFailure(checker.verdict(slot, test, program.run(slot, test, time)))) return Other.PASSED;
        }
        if (dissenters.stream().anyMatch(other -> jury.solutions.disagrees(slot, other, test, time))) {
            return Other.UNUSABLE;
        }
        return new Attempt.Failed(test, Collections.max(List.of(run.cpu(), right.cpu())));
    }

    /** Nothing unless the input is valid, the accepted solutions agree on it, and the program fails twice more. */
    public Optional<Proof> prove(Attempt.Failed failure) {
        TestCase test = budget.inSlot(slot -> jury.validators.validated(slot, failure.test()))
                .orElse(null);
        if (test == null) {
            // Any other input was validated when it was tried.
            remarks.accept(
                    "The input validators reject the test " + failure.test().name() + ", so it is not shown.");
            return Optional.empty();
        }
        Optional<Proof> proof = budget.inSlot(slot -> failsTwice(slot, test));
        if (proof.isEmpty()) {
            runsToFail = RUNS_OF_UNSTEADY;
            return proof;
        }
        AcceptedSolutions.Solution dissenter =
                jury.solutions.firstToDisagree(budget, test).orElse(null);
        if (dissenter == null) return proof.filter(_ -> !budget.isOverdrawn());
        if (!dissenters.contains(dissenter)) {
            dissenters.add(dissenter);
            remarks.accept(
                    "On some inputs %s is not accepted either, so none of those is shown.".formatted(dissenter.name()));
        }
        return Optional.empty();
    }

    /** The second time it is judged as on a sample, which tells where the outputs differ. */
    private Optional<Proof> failsTwice(Slot slot, TestCase test) {
        BuiltProgram.Run run = program.run(slot, test, jury.plan.limits().time());
        byte[] output = run.bytes();
        if (!Attempt.isFailure(checker.verdict(slot, test, run))) return Optional.empty();
        var sample = new TestCase(
                "input", true, test.input(), test.answer(), test.flags(), null, test.arguments(), test.files());
        return new Grader(jury.toolchains)
                .trySamples(slot, jury.plan.withOnly(sample), program.source(), JudgingListener.NONE).tests().stream()
                        .filter(result -> Attempt.isFailure(result.verdict()))
                        .findFirst()
                        .map(result -> new Proof(test, budget.stored(outputOf(result, output)), result));
    }

    /** A result has only the beginning of its output. The run before has the rest, unless it printed something else. */
    private Blob outputOf(TestResult result, byte[] before) {
        Excerpt shown = Objects.requireNonNull(result.details()).output();
        String earlier = Excerpt.text(before);
        boolean same =
                shown.truncated() ? earlier.startsWith(StringUtils.chop(shown.text())) : earlier.equals(shown.text());
        return same ? store.put(before) : store.put(shown.text());
    }

    private boolean isOverALimit(BuiltProgram.Run run) {
        boolean over = run.verdict() != Verdict.AC && !Attempt.isFailure(run.verdict());
        if (over) tooSlow++;
        return over;
    }
}
