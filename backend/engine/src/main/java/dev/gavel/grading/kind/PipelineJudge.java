package dev.gavel.grading.kind;

import dev.gavel.blob.Blob;
import dev.gavel.blob.Bundle;
import dev.gavel.blob.DiskCache;
import dev.gavel.explanation.Reason;
import dev.gavel.explanation.Sentence;
import dev.gavel.grading.checker.JuryFault;
import dev.gavel.grading.plan.Checker;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.JudgingListener;
import dev.gavel.grading.result.RunFailure;
import dev.gavel.grading.result.TestOutcome;
import dev.gavel.grading.result.TestResult;
import dev.gavel.grading.result.Verdict;
import dev.gavel.grading.score.Scorecard;
import dev.gavel.language.Language;
import dev.gavel.language.Source;
import dev.gavel.language.Toolchains;
import dev.gavel.pipeline.PipelineResult;
import dev.gavel.pipeline.PipelineRunner;
import dev.gavel.pipeline.PipelineStep;
import dev.gavel.pipeline.SlotSource;
import dev.gavel.pipeline.document.PipelineException;
import dev.gavel.pipeline.document.PipelineSettings;
import dev.gavel.pipeline.document.TaskDocument;
import dev.gavel.sandbox.Limits;
import dev.gavel.sandbox.Slot;
import dev.gavel.script.ReportScript;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Judges a submission by handing it to the problem's pipeline. */
public final class PipelineJudge implements KindJudge {
    private static final Logger log = LoggerFactory.getLogger(PipelineJudge.class);

    private final Toolchains toolchains;
    private final PipelineRunner pipeline;
    private final DiskCache cache;
    private final Slot slot;
    private final TestPlan plan;
    private final Checker.Pipelined rules;
    private final TaskDocument document;
    private final PipelineTests tests;

    public PipelineJudge(Toolchains toolchains, Slot slot, TestPlan plan, Checker.Pipelined rules) {
        this(toolchains, slot, plan, rules, PipelineSettings.fromEnvironment());
    }

    PipelineJudge(Toolchains toolchains, Slot slot, TestPlan plan, Checker.Pipelined rules, PipelineSettings settings) {
        this.pipeline = new PipelineRunner(toolchains.sandboxes(), settings);
        this.toolchains = toolchains;
        this.cache = toolchains.sandboxes().cache();
        this.slot = slot;
        this.plan = plan;
        this.rules = rules;
        TaskDocument written = TaskDocument.read(cache.head(rules.document(), TaskDocument.MAX_BYTES));
        this.tests = new PipelineTests(written);
        this.document =
                plan.reportScript() == null ? written : written.withReporter(new ReportScript(plan.reportScript()));
    }

    @Override
    public Optional<String> juryFault() {
        try {
            pipeline.check(document);
            return Optional.empty();
        } catch (PipelineException e) {
            return Optional.of("The pipeline cannot run. " + e.reason());
        }
    }

    /** Its judgement has every test, so there is none left for a runner. */
    @Override
    public Judged judge(Source source, JudgingListener listener) {
        Judgement judgement = run(document, source, listener, (completion, messages) -> {
            Map<String, TestOutcome> outcomes = outcomes(completion);
            return Scorecard.judge(
                    plan,
                    messages,
                    test -> Objects.requireNonNull(outcomes.get(test.name())),
                    (_, _) -> {
                        throw new JuryFault("A pipeline has no custom grader.");
                    },
                    JudgingListener.NONE);
        });
        return new Judged(judgement, null);
    }

    /** A pipeline has no place for an input, so the source is built and run as any other program is. */
    @Override
    public Judgement tryInput(Source source, Blob input, JudgingListener listener) {
        return ProgramJudge.byChecker(toolchains, slot, plan, false).tryInput(source, input, listener);
    }

    @Override
    public Judgement trySamples(Source source, JudgingListener listener) {
        return run(tests.forSamples(), source, JudgingListener.NONE, (completion, messages) -> {
            Map<String, TestOutcome> outcomes = outcomes(completion);
            List<TestResult> results = new ArrayList<>();
            for (TestCase sample : plan.samples()) {
                results.add(Objects.requireNonNull(outcomes.get(sample.name()))
                        .result(results.size() + 1, sample.name(), true, null, true));
            }
            return Judgement.trial(messages, results);
        });
    }

    private Judgement run(
            TaskDocument steps,
            Source source,
            JudgingListener listener,
            BiFunction<PipelineResult, String, Judgement> grade) {
        Optional<Sentence> unfit = unfit(source);
        if (unfit.isPresent()) return Judgement.compileError(unfit.get());
        PipelineResult completion = pipeline.run(
                steps, files(source), SlotSource.inTurn(() -> slot), new PipelineProgress(tests.all(), listener));
        JsonNode report = completion.report();
        // An endless loop or a flood can use up what the whole run has, and that is no fault of the problem.
        if (completion.isError() && completion.spent().isEmpty())
            return Judgement.judgeError(
                    "The pipeline ended in an error. " + report.path("error").asString());
        completion.upload(failure -> log.warn("A problem's pipeline: {}", failure));

        List<PipelineStep> common = outsideTheTests(completion.steps());
        List<PipelineStep> builds = common.stream()
                .filter(step -> PipelineRole.of(step.task()) == PipelineRole.BUILD)
                .toList();
        String messages = PipelineOutcomes.embeds(builds, Limits.STDERR_KEPT).marked();
        Judgement judgement = PipelineOutcomes.failures(common)
                .flatMap(failed -> settledBy(failed, messages).stream())
                .findFirst()
                .orElseGet(() -> grade.apply(completion, messages));
        if (judgement.verdict() == Verdict.JE) return judgement;
        if (report.has("report_error"))
            return judgement.reportFailed(report.path("report_error").asString());
        return report.path("report") instanceof ObjectNode made ? judgement.reported(made) : judgement;
    }

    private static Optional<Judgement> settledBy(PipelineStep failed, String messages) {
        RunFailure failure = PipelineRole.failure(failed);
        if (failure.verdict() == Verdict.JE)
            return Optional.of(Judgement.judgeError(PipelineOutcomes.describe(failed)));
        if (failure.verdict() != Verdict.CE) return Optional.empty();
        return Optional.of(
                messages.isEmpty()
                        ? Judgement.compileError(Sentence.buildStepFailed(failure.sentence()))
                        : Judgement.compileError(messages, List.of()));
    }

    private static List<PipelineStep> outsideTheTests(List<PipelineStep> steps) {
        Set<PipelineStep> inside = steps.stream()
                .filter(step -> step.task().tag(PipelineTests.TEST).isPresent())
                .flatMap(PipelineStep::withNested)
                .collect(Collectors.toSet());
        return steps.stream().filter(step -> !inside.contains(step)).toList();
    }

    /** By the names that the plan has for the tests. */
    private Map<String, TestOutcome> outcomes(PipelineResult completion) {
        Map<String, PipelineStep> byName = new HashMap<>();
        completion
                .steps()
                .forEach(step -> step.task().tag(PipelineTests.TEST).ifPresent(name -> byName.put(name, step)));
        Map<String, TestOutcome> outcomes = new HashMap<>();
        for (PipelineTests.Test test : tests.all()) {
            PipelineStep own = byName.get(test.name());
            // For Run, the other tests have been taken out.
            if (own == null && tests.tagged()) continue;
            List<PipelineStep> steps =
                    own == null ? completion.steps() : own.withNested().toList();
            outcomes.put(
                    test.path(),
                    Optional.ofNullable(own)
                            .flatMap(PipelineStep::skippedAfter)
                            .map(PipelineOutcomes::skipped)
                            .or(() -> completion.spent().flatMap(spent -> PipelineOutcomes.cutShort(steps, spent)))
                            .orElseGet(() -> PipelineOutcomes.of(steps, test.sample())));
        }
        return outcomes;
    }

    /** Why the pipeline cannot be handed this source. */
    private Optional<Sentence> unfit(Source source) {
        if (!plan.takes(source.language())) {
            return Optional.of(Reason.LANGUAGE_NOT_TAKEN.with(rules.languages().stream()
                    .map(id ->
                            toolchains.languages().find(id).map(Language::name).orElse(id))
                    .collect(Collectors.joining(", "))));
        }
        Set<String> names = source.files().files().keySet();
        return Optional.ofNullable(rules.submitAs())
                .filter(name -> names.size() > 1 && !names.contains(name))
                .map(Reason.FILE_NAME_NEEDED::with);
    }

    private Bundle files(Source source) {
        Map<String, Bundle.File> submitted = source.files().files();
        Map<String, Bundle.File> files = new HashMap<>(rules.files().files());
        submitted.forEach((name, file) -> files.put(
                Checker.Pipelined.SUBMISSION + "/"
                        + (submitted.size() == 1 && rules.submitAs() != null ? rules.submitAs() : name),
                file));
        return new Bundle(files).with(Checker.Pipelined.LANGUAGE, cache.put(source.language() + "\n"));
    }
}
