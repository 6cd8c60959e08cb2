package dev.gavel.verify;

import dev.gavel.grading.Grader;
import dev.gavel.grading.checker.LanguageCandidates;
import dev.gavel.grading.kind.KindJudge;
import dev.gavel.grading.kind.TestRunner;
import dev.gavel.grading.plan.JurySolution;
import dev.gavel.grading.plan.Promise;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.plan.TimeRule;
import dev.gavel.grading.result.Excerpt;
import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.JudgingListener;
import dev.gavel.grading.result.TestOutcome;
import dev.gavel.grading.result.TestResult;
import dev.gavel.grading.result.Verdict;
import dev.gavel.language.Language;
import dev.gavel.language.Source;
import dev.gavel.language.Toolchains;
import dev.gavel.sandbox.Slot;
import dev.gavel.units.DurationText;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges jury solutions against their promises.
 *
 * <p>A package does not say which Python a solution was written for, or timed on. One that fails in a way that it does
 * not promise is therefore tried on the other interpreters that its files fit, and likewise one that does not compile.
 */
public final class SolutionExaminer {
    /** After this many, a solution is run on no more tests than its verdict and promise need. */
    public static final int MAX_TIMEOUTS = 3;

    private final Toolchains toolchains;
    private final Grader grader;
    private final JudgingListener listener;

    /** One judging in one language. Its runner is null if nothing was built, and good while the slot is. */
    record Attempt(
            Language language,
            Judgement judgement,
            PromiseCheck.Result result,
            @Nullable TestRunner runner) {
        /** The most real time that any test took. */
        Duration longestWall() {
            return runner == null ? Duration.ZERO : runner.longestWall();
        }

        boolean crashed() {
            return LanguageCandidates.isInterpreted(language)
                    && judgement.tests().stream().anyMatch(test -> test.verdict() == Verdict.RTE);
        }

        long passed() {
            return judgement.tests().stream()
                    .filter(test -> test.verdict() == Verdict.AC)
                    .count();
        }

        ExaminedSolution examined(Language named, List<String> remarks) {
            return examined(named, remarks, judgement.tests());
        }

        ExaminedSolution examined(Language named, List<String> remarks, List<TestResult> tests) {
            List<String> notes = new ArrayList<>();
            if (!result.note().isEmpty()) notes.add(result.note());
            if (!language.equals(named)) notes.add("Judged as " + language.name() + ", not " + named.name() + ".");
            notes.addAll(remarks);
            return new ExaminedSolution(language.id(), judgement, result.verdict(), result.kept(), notes, tests);
        }
    }

    public SolutionExaminer(Toolchains toolchains) {
        this(toolchains, JudgingListener.NONE);
    }

    /** The listener hears of a test again if the solution is tried in another language. */
    public SolutionExaminer(Toolchains toolchains, JudgingListener listener) {
        this.listener = listener;
        this.toolchains = toolchains;
        this.grader = new Grader(toolchains);
    }

    /**
     * Returns nothing if the solution's language is not installed.
     *
     * @param rule gives the margin by which a solution that promises to be too slow should be
     */
    public Optional<ExaminedSolution> examine(Slot slot, TestPlan plan, TimeRule rule, JurySolution solution) {
        return language(solution)
                .flatMap(named -> settle(slot, plan, solution, named)
                        .map(attempt -> attempt.examined(
                                named,
                                marginNotes(slot, plan, rule, solution, attempt),
                                withSkippedTests(plan, attempt))));
    }

    Optional<Language> language(JurySolution solution) {
        return toolchains.languages().find(solution.source().language());
    }

    /** The attempt in the first language that suits the solution, or nothing if that may be one that is missing. */
    Optional<Attempt> settle(Slot slot, TestPlan plan, JurySolution solution, Language named) {
        if (!toolchains.isInstalled(slot, named)) return Optional.empty();
        Attempt best = attempt(slot, plan, solution, named);
        for (Language other : LanguageCandidates.alternatives(toolchains, solution.source())) {
            boolean failed = mayBeInTheWrongLanguage(best);
            // Where failed tests only cost points, a crash in the wrong dialect can pass for a kept promise.
            boolean otherDialect = !LanguageCandidates.alike(other, named);
            boolean crashed = otherDialect && best.crashed() && !promisesCrash(solution.promise());
            if (!failed && !crashed) continue;
            boolean blamed = otherDialect && blamesPython2(plan, best);
            if (!toolchains.isInstalled(slot, other)) {
                // Source that only the missing interpreter could read says nothing about the promise.
                if (blamed) return Optional.empty();
                continue;
            }
            Attempt next = attempt(slot, plan, solution, other);
            if (next.judgement().verdict() == Verdict.CE) continue;
            boolean passesMore = next.passed() > best.passed();
            boolean cured = crashed && passesMore && !next.crashed();
            boolean better = cured || (next.result().kept() && (failed || passesMore));
            if (better || blamed || best.judgement().verdict() == Verdict.CE) best = next;
        }
        return Optional.of(best);
    }

    /** An installed interpreter of the same dialect, such as PyPy for Python 3. */
    Optional<Language> otherInterpreter(Slot slot, JurySolution solution, Language language) {
        return LanguageCandidates.alternatives(toolchains, solution.source()).stream()
                .filter(other -> LanguageCandidates.isInterpreted(other) && LanguageCandidates.alike(other, language))
                .filter(other -> toolchains.isInstalled(slot, other))
                .findFirst();
    }

    Attempt attempt(Slot slot, TestPlan plan, JurySolution solution, Language language) {
        Source source = new Source(language.id(), solution.source().files());
        KindJudge.Judged judged = grader.judgeAndKeepRunner(slot, plan, source, listener);
        TestRunner runner = judged.runner();
        // Without a runner the judgement has every test that can be run, so no other could still keep a promise.
        Function<TestCase, TestOutcome> run =
                runner == null ? _ -> TestOutcome.of(TestOutcome.Finding.of(Verdict.AC)) : runner::run;
        PromiseCheck.Result result = PromiseCheck.of(solution.promise(), plan, judged.judgement(), run);
        return new Attempt(language, judged.judgement(), result, runner);
    }

    /** Goes on with the tests that judging skipped, until the solution has cost too many time limits. */
    private List<TestResult> withSkippedTests(TestPlan plan, Attempt attempt) {
        Judgement judgement = attempt.judgement();
        TestRunner runner = attempt.runner();
        if (runner == null || judgement.verdict() == Verdict.JE) return judgement.tests();
        Map<Integer, TestResult> results = new TreeMap<>();
        judgement.tests().forEach(result -> results.put(result.number(), result));
        List<TestCase> tests = plan.tests();
        runner.runEach(test -> runner.hasRun(test) || runner.timeouts() < MAX_TIMEOUTS, (outcome, number) -> {
            if (results.containsKey(number)) return;
            TestCase test = tests.get(number - 1);
            TestResult result = outcome.result(number, test.name(), test.sample(), null, true);
            results.put(number, result);
            listener.tested(result);
        });
        return List.copyOf(results.values());
    }

    /** Passing where failure was promised is never the language's fault, and another compiler would only hide a bug. */
    private static boolean mayBeInTheWrongLanguage(Attempt attempt) {
        Judgement judgement = attempt.judgement();
        if (judgement.verdict() == Verdict.CE)
            return !attempt.result().kept() || LanguageCandidates.isInterpreted(attempt.language());
        return !attempt.result().kept()
                && LanguageCandidates.isInterpreted(attempt.language())
                && judgement.verdict() != Verdict.JE
                && judgement.tests().stream().anyMatch(test -> test.verdict() != Verdict.AC);
    }

    private static boolean promisesCrash(Promise promise) {
        return promise instanceof Promise.Fails fails && fails.required().equals(Set.of(Verdict.RTE));
    }

    /** Asks the runner, because a judgement keeps the details of only some tests. */
    static boolean blamesPython2(TestPlan plan, Attempt attempt) {
        TestRunner runner = attempt.runner();
        Stream<Excerpt> errors = runner == null
                ? attempt.judgement().tests().stream()
                        .flatMap(test -> Stream.ofNullable(test.details()))
                        .map(TestResult.Details::stderr)
                : plan.tests().stream()
                        .filter(runner::hasRun)
                        .map(runner::run)
                        .filter(outcome -> outcome.verdict() == Verdict.RTE)
                        .map(TestOutcome::stderr);
        return LanguageCandidates.blamesPython2(attempt.judgement().compilerMessages())
                || errors.map(Excerpt::text).anyMatch(LanguageCandidates::blamesPython2);
    }

    private List<String> marginNotes(Slot slot, TestPlan plan, TimeRule rule, JurySolution solution, Attempt attempt) {
        if (!(solution.promise() instanceof Promise.Fails)
                || !attempt.result().kept()
                || attempt.judgement().verdict() != Verdict.TLE) {
            return List.of();
        }
        Duration wider = Duration.ofNanos(Math.round(plan.limits().time().toNanos() * rule.safetyMargin()));
        Judgement relaxed = new SolutionExaminer(toolchains)
                .attempt(
                        slot,
                        plan.withTimeLimit(wider).withReportScript(null),
                        new JurySolution(solution.name(), solution.source(), new Promise.None()),
                        attempt.language())
                .judgement();
        return relaxed.solved()
                ? List.of("It is only just too slow: it passes every test within " + DurationText.seconds(relaxed.cpu())
                        + ".")
                : List.of();
    }
}
