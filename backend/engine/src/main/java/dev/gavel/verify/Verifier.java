package dev.gavel.verify;

import dev.gavel.grading.Grader;
import dev.gavel.grading.plan.JurySolution;
import dev.gavel.grading.plan.Promise;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.JudgingListener;
import dev.gavel.grading.result.TestResult;
import dev.gavel.grading.result.Verdict;
import dev.gavel.language.Toolchains;
import dev.gavel.units.DurationText;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Verifies one problem, once. The problem's blobs must be in the sandboxes' cache. */
public final class Verifier {
    private record Timing(SolutionRow row, SolutionRow.Cell cell) {
        Duration cost() {
            return Duration.ofMillis(Math.round(cell.millis() / row.timeFactor()));
        }
    }

    /** Follows a {@link TimeLimitFinder} from one solution to the next. */
    private final class TimingProgress implements JudgingListener {
        private final Function<JurySolution, String> passOf;
        private @Nullable JurySolution current;

        TimingProgress(Function<JurySolution, String> passOf) {
            this.passOf = passOf;
        }

        void start(JurySolution solution) {
            finish();
            current = solution;
            progress("Timing " + solution.name());
        }

        @Override
        public void tested(TestResult result) {
            JurySolution solution = Objects.requireNonNull(current);
            done.reach(passOf.apply(solution), result.number());
            progress("Timing " + solution.name());
        }

        void finish() {
            if (current != null) done.finish(passOf.apply(current));
        }
    }

    private final Toolchains toolchains;
    private final SlotProvider slots;
    private final ProblemToVerify problem;
    private final List<TestCase> tests;
    private final InputValidation inputs;
    private final List<SolutionCheck> checks;
    private final WorkDone done;
    private final List<String> faults = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private TestPlan plan;
    private String basis = "";

    public Verifier(Toolchains toolchains, SlotProvider slots, ProblemToVerify problem) {
        this.toolchains = toolchains;
        this.slots = slots;
        this.problem = problem;
        this.plan = problem.plan();
        this.tests = plan.tests();
        this.inputs = new InputValidation(toolchains, slots, tests);
        this.checks = problem.solutions().stream()
                .map(solution -> new SolutionCheck(solution, toolchains.languages()))
                .toList();
        this.done = new WorkDone(tests.size());
        done.plan((long) problem.validations().size() + checks.size());
    }

    /** Under the plan's own time limit. */
    public VerificationReport verify() {
        inspect();
        slots.forEach(checks, this::judge);
        return report(suggestion().orElse(null));
    }

    /** Under the time limit that follows from the solutions, for a package that gives none. */
    VerificationReport verifyUnderDerivedLimit() {
        // The run that times an accepted solution usually judges it too.
        Predicate<JurySolution> once = solution -> solution.promise() instanceof Promise.Accepted;
        done.plan(timed().filter(once.negate()).count());
        inspect();
        TimeLimitFinder.Derived derived =
                derive(solution -> once.test(solution) ? solution.name() : timingOf(solution));
        plan = plan.withTimeLimit(derived.limit());
        basis = derived.basis();
        warnings.addAll(derived.warnings());
        Map<String, ExaminedSolution> examined = derived.examined();
        slots.forEach(checks, check -> {
            ExaminedSolution known = examined.get(check.solution().name());
            if (known == null) judge(check);
            else check.finish(known);
        });
        return report(null);
    }

    private void inspect() {
        if (tests.isEmpty()) faults.add("It has no tests.");
        if (checks.isEmpty()) warnings.add("It has no jury solutions, so nothing was judged.");
        else if (checks.stream().noneMatch(check -> SolutionRow.mustPass(check.solution().promise()))) {
            warnings.add("No jury solution promises to be accepted, so nothing shows that the problem can be solved.");
        }
        warnings.addAll(TestWarnings.about(plan, toolchains.sandboxes().cache()));
        for (ProblemToVerify.Validation validation : problem.validations()) {
            String pass = "validator " + validation.validator().name();
            inputs.run(validation, (step, validated) -> {
                done.reach(pass, validated);
                progress(step);
            });
            done.finish(pass);
        }
        progress("Trying the checker");
        slots.inSlot(slot -> new Grader(toolchains).juryFault(slot, plan))
                .ifPresentOrElse(
                        faults::add,
                        () -> warnings.addAll(slots.inSlot(slot -> CheckerProbe.warnings(slot, toolchains, plan))));
    }

    private void judge(SolutionCheck check) {
        String name = check.solution().name();
        String step = "Judging " + name;
        JudgingListener listener = result -> {
            check.tested(result);
            done.reach(name, result.number());
            progress(step);
        };
        try {
            check.finish(slots.inSlot(slot -> {
                        check.start();
                        progress(step);
                        return new SolutionExaminer(toolchains, listener)
                                .examine(slot, plan, problem.timeRule(), check.solution());
                    })
                    .orElse(null));
        } catch (SlotProvider.GaveUp e) {
            String cause = "The judge failed, not the solution: " + e.getMessage();
            check.finish(new ExaminedSolution(
                    check.solution().source().language(),
                    Judgement.judgeError(cause),
                    Verdict.JE,
                    false,
                    List.of(cause),
                    List.of()));
        }
        done.finish(name);
    }

    private Optional<VerificationReport.Suggestion> suggestion() {
        if (!plan.kind().underTimeLimit()) return Optional.empty();
        List<Timing> timings = checks.stream().flatMap(this::timings).toList();
        if (timings.stream().noneMatch(timing -> timing.cell().verdict() == Verdict.TLE)) {
            return timings.stream()
                    .max(Comparator.comparing(Timing::cost))
                    .map(slowest -> suggest(slowest.row().name(), slowest.cost()));
        }
        // The limit has cut a run short, so how long it would take is not known yet.
        done.plan(timed().count());
        progress("Timing the solutions without the limit");
        TimeLimitFinder.Derived derived = derive(Verifier::timingOf);
        return derived.limit().compareTo(plan.limits().time()) <= 0
                        || derived.slowest().isEmpty()
                ? Optional.empty()
                : Optional.of(suggest(derived.slowest(), derived.cost()));
    }

    private VerificationReport.Suggestion suggest(String solution, Duration cost) {
        Duration limit = problem.timeRule().limitFor(cost);
        return new VerificationReport.Suggestion(
                limit,
                "A limit of %s is suggested: at least %s times the %s of %s, the slowest that must be in time."
                        .formatted(
                                DurationText.seconds(limit),
                                BigDecimal.valueOf(problem.timeRule().multiplier())
                                        .stripTrailingZeros()
                                        .toPlainString(),
                                DurationText.seconds(cost),
                                solution));
    }

    private Stream<Timing> timings(SolutionCheck check) {
        Set<String> timed = problem.timeRule().timedTests(plan, check.solution().promise()).stream()
                .map(TestCase::name)
                .collect(Collectors.toSet());
        SolutionRow row = check.row();
        return row.cells().stream()
                .filter(cell -> timed.contains(tests.get(cell.test() - 1).name()))
                .filter(cell -> cell.verdict() != Verdict.TLE
                        || (row.state() == SolutionRow.State.BROKEN
                                && SolutionRow.mustPass(check.solution().promise())))
                .map(cell -> new Timing(row, cell));
    }

    private static String timingOf(JurySolution solution) {
        return "timing " + solution.name();
    }

    private Stream<JurySolution> timed() {
        return problem.solutions().stream()
                .filter(solution ->
                        !problem.timeRule().timedTests(plan, solution.promise()).isEmpty());
    }

    private TimeLimitFinder.Derived derive(Function<JurySolution, String> passOf) {
        TimingProgress timing = new TimingProgress(passOf);
        TimeLimitFinder finder = new TimeLimitFinder(toolchains, timing);
        TimeLimitFinder.Derived derived =
                slots.inSlot(slot -> finder.derive(slot, plan, problem.timeRule(), problem.solutions(), solution -> {
                    timing.start(solution);
                    return slot;
                }));
        timing.finish();
        return derived;
    }

    private void progress(String step) {
        slots.progressed(step, done.share(), () -> report(null));
    }

    private VerificationReport report(VerificationReport.@Nullable Suggestion suggestion) {
        return new VerificationReport(
                plan.limits().time(),
                basis,
                suggestion,
                IntStream.range(0, tests.size())
                        .mapToObj(i -> new VerificationReport.Test(tests.get(i).name(), inputs.validityOf(i)))
                        .toList(),
                checks.stream().map(SolutionCheck::row).toList(),
                Stream.concat(inputs.faults().stream(), faults.stream()).toList(),
                Stream.concat(warnings.stream(), inputs.warnings().stream()).toList());
    }
}
