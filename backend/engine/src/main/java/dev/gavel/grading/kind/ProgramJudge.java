package dev.gavel.grading.kind;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.explanation.Reason;
import dev.gavel.grading.checker.CheckerConvention;
import dev.gavel.grading.checker.JuryFault;
import dev.gavel.grading.checker.JuryPrograms;
import dev.gavel.grading.plan.Aggregation;
import dev.gavel.grading.plan.Checker;
import dev.gavel.grading.plan.ProblemLimits;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestGroup;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.report.ReportScriptRunner;
import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.JudgingListener;
import dev.gavel.grading.result.TestResult;
import dev.gavel.grading.score.CustomGrader;
import dev.gavel.language.Build;
import dev.gavel.language.BuildLimits;
import dev.gavel.language.Source;
import dev.gavel.language.Toolchains;
import dev.gavel.sandbox.Slot;
import dev.gavel.script.ReportScript;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;

/** Judges the kinds in which a source is built once and then run on each test by a {@link SingleTestRunner}. */
public final class ProgramJudge implements KindJudge {
    /** The name of the one test of {@link #tryInput}. */
    static final String OWN_INPUT = "input";

    @FunctionalInterface
    private interface Runs {
        Judgement with(TestRunner runner, String compilerMessages);
    }

    private final Toolchains toolchains;
    private final Slot slot;
    private final BlobStore store;
    private final TestPlan plan;
    private final boolean borrows;
    private final BiFunction<Slot, ProgramLauncher, SingleTestRunner> method;

    private ProgramJudge(
            Toolchains toolchains,
            Slot slot,
            TestPlan plan,
            boolean borrows,
            BiFunction<Slot, ProgramLauncher, SingleTestRunner> method) {
        this.toolchains = toolchains;
        this.slot = slot;
        this.store = toolchains.sandboxes().cache();
        this.plan = plan;
        this.borrows = borrows;
        this.method = method;
    }

    /** The plan's checker or interactor decides each test. If it {@code borrows}, slow tests also run in idle slots. */
    public static ProgramJudge byChecker(Toolchains toolchains, Slot slot, TestPlan plan, boolean borrows) {
        BlobStore store = toolchains.sandboxes().cache();
        return new ProgramJudge(
                toolchains,
                slot,
                plan,
                borrows,
                (in, launcher) ->
                        new CheckerRunner(in, store, plan, launcher, new JuryPrograms(in, toolchains, plan.limits())));
    }

    public static ProgramJudge byDialogue(
            Toolchains toolchains, Slot slot, TestPlan plan, Checker.Dialogue rules, boolean borrows) {
        BlobStore store = toolchains.sandboxes().cache();
        return new ProgramJudge(
                toolchains, slot, plan, borrows, (in, launcher) -> new DialogueRunner(in, store, rules, launcher));
    }

    @Override
    public Judged judge(Source source, JudgingListener listener) {
        // The source decides, not the kind: a rejudge can bring outputs to a problem that has since changed its kind.
        if (source.language().equals(SubmittedOutputs.LANGUAGE)) {
            Judgement judgement = ReportScriptRunner.around(
                    plan,
                    source,
                    plan.limits().time(),
                    listener,
                    heard -> SubmittedOutputs.judge(slot, toolchains, plan, source.files(), heard));
            return new Judged(judgement, null);
        }
        IncludedFiles included = IncludedFiles.of(plan, source, toolchains.languages());
        AtomicReference<TestRunner> built = new AtomicReference<>();
        Judgement judgement = ReportScriptRunner.around(
                plan,
                source,
                included.language().timeLimit(plan.limits().time()),
                listener,
                heard -> withProgram(source, heard, (runner, messages) -> {
                    built.set(runner);
                    return runner.judge(messages, heard);
                }));
        return new Judged(judgement, built.get());
    }

    @Override
    public Judgement trySamples(Source source, JudgingListener listener) {
        return withProgram(source, listener, (runner, messages) -> {
            List<TestResult> results = new ArrayList<>();
            for (TestCase sample : plan.samples()) {
                results.add(runner.run(sample).result(results.size() + 1, sample.name(), true, null, true));
                listener.tested(results.getLast());
            }
            return Judgement.trial(messages, results);
        });
    }

    @Override
    public Judgement tryInput(Source source, Blob input, JudgingListener listener) {
        return withProgram(source, listener, (runner, messages) -> {
            TestResult result = runner.runUnchecked(input).result(1, OWN_INPUT, true, null, true);
            listener.tested(result);
            return Judgement.trial(messages, List.of(result));
        });
    }

    /** Builds the plan's validators, graders and report script, and says what is wrong with the first that fails. */
    @Override
    public Optional<String> juryFault() {
        JuryPrograms jury = new JuryPrograms(slot, toolchains, plan.limits());
        Optional<String> inSource =
                CheckerConvention.of(plan, slot, store, jury).sourceFault();
        if (inSource.isPresent()) return inSource;
        try {
            for (Source validator : plan.checker().programs()) jury.build(validator, "output validator");
            for (TestGroup group : plan.root().groups()) {
                if (group.rules().aggregation() instanceof Aggregation.Custom custom) {
                    jury.build(custom.program(), "grader");
                }
            }
            return Optional.ofNullable(plan.reportScript())
                    .flatMap(script -> new ReportScript(script).check())
                    .map(failed -> "The report script cannot be read. " + failed.describe());
        } catch (JuryFault fault) {
            return Optional.of(String.valueOf(fault.getMessage()));
        }
    }

    /** Builds the source and, if that works, leaves the rest to {@code runs}. */
    private Judgement withProgram(Source source, JudgingListener listener, Runs runs) {
        ProblemLimits limits = plan.limits();
        long size = source.files().blobs().stream().mapToLong(Blob::size).sum();
        if (size > limits.code()) {
            return Judgement.compileError(Reason.SOURCE_LIMIT.with(size, limits.code()));
        }

        IncludedFiles included = IncludedFiles.of(plan, source, toolchains.languages());
        return switch (toolchains.build(
                slot,
                included.over(source),
                included.start(),
                new BuildLimits(limits.compilationTime(), limits.compilationMemory()))) {
            case Build.Failed(String messages, var reasons) -> Judgement.compileError(messages, reasons);
            case Build.Built(var program, String messages) -> {
                listener.built();
                ProgramLauncher launcher = ProgramLauncher.of(plan, program, toolchains);
                var graders = new CustomGrader(slot, store, new JuryPrograms(slot, toolchains, limits));
                var runner = new TestRunner(
                        plan,
                        slot,
                        in -> method.apply(in, launcher),
                        graders,
                        borrows ? TestSpreader.WORTH_IT_AFTER : TestSpreader.NEVER);
                yield runs.with(runner, messages);
            }
        };
    }
}
