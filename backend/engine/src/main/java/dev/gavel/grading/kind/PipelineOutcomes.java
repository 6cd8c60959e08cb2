package dev.gavel.grading.kind;

import dev.gavel.explanation.Reason;
import dev.gavel.explanation.Sentence;
import dev.gavel.grading.result.Excerpt;
import dev.gavel.grading.result.RunFailure;
import dev.gavel.grading.result.TestOutcome;
import dev.gavel.grading.result.TestOutcome.Finding;
import dev.gavel.grading.result.Verdict;
import dev.gavel.pipeline.PipelineResult;
import dev.gavel.pipeline.PipelineStep;
import dev.gavel.pipeline.document.TaskAction;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import tools.jackson.databind.JsonNode;

/** Reads verdicts out of a pipeline's steps, which are given in the written order with all that is nested in them. */
final class PipelineOutcomes {
    private PipelineOutcomes() {}

    private static Optional<PipelineStep> firstFailure(List<PipelineStep> steps) {
        return failures(steps).findFirst();
    }

    static Stream<PipelineStep> failures(List<PipelineStep> steps) {
        return steps.stream()
                .filter(step -> step.task().body() instanceof TaskAction
                        && step.state().status() == PipelineStep.Status.FAILED);
    }

    /** A test that has run. */
    static TestOutcome of(List<PipelineStep> steps, boolean sample) {
        List<JsonNode> runs = steps.stream()
                .filter(step -> PipelineRole.of(step.task()).runsTheSubmission())
                .<JsonNode>flatMap(step -> Stream.ofNullable(step.state().report()))
                .toList();
        Optional<PipelineStep> failed = firstFailure(steps);
        return new TestOutcome(
                failed.map(PipelineOutcomes::finding).orElse(Finding.of(Verdict.AC)),
                Duration.ofMillis(most(runs, "cpu_user_time_ms")),
                Duration.ofMillis(most(runs, "wall_time_ms")),
                most(runs, "memory_usage_kib") * 1024,
                failed.map(PipelineOutcomes::explanation).orElse(List.of()),
                embeds(steps, sample ? CheckerRunner.SHOWN_OF_SAMPLE : CheckerRunner.SHOWN_OF_SECRET),
                Excerpt.EMPTY);
    }

    /** A test that was skipped fails as the step before it did. If that did not, the document is at fault. */
    static TestOutcome skipped(PipelineStep before) {
        Finding finding = firstFailure(before.withNested().toList())
                .map(PipelineOutcomes::finding)
                .orElse(Finding.judgeError("It was skipped though nothing had failed. Look at its when."));
        return TestOutcome.of(finding, Reason.NOT_RUN.sentence());
    }

    /** Nothing if the test had ended before the run did. */
    static Optional<TestOutcome> cutShort(List<PipelineStep> steps, PipelineResult.Allowance spent) {
        if (steps.stream()
                .allMatch(step ->
                        step.state().report() != null || step.skippedAfter().isPresent())) return Optional.empty();
        return Optional.of(
                switch (spent) {
                    case TIME -> TestOutcome.of(Finding.of(Verdict.TLE), Reason.ALL_TESTS_TOO_SLOW.sentence());
                    case SPACE -> TestOutcome.of(Finding.of(Verdict.OLE), Reason.ALL_TESTS_TOO_BIG.sentence());
                });
    }

    /** What the steps have embedded, one text after another. */
    static Excerpt embeds(List<PipelineStep> steps, int limit) {
        String text = steps.stream()
                .flatMap(step -> step.state().embeds().valueStream())
                .map(embed -> embed.asString().stripTrailing())
                .filter(embed -> !embed.isEmpty())
                .collect(Collectors.joining("\n"));
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return new Excerpt(Excerpt.text(Arrays.copyOf(bytes, Math.min(bytes.length, limit))), bytes.length > limit);
    }

    /** For staff. */
    static String describe(PipelineStep failed) {
        return Excerpt.storable(StringUtils.abbreviate(
                "Task \"%s\" (line %d) %s."
                        .formatted(
                                failed.task().name(),
                                failed.task().line(),
                                PipelineRole.failure(failed).what()),
                CheckerRunner.SHOWN_OF_SECRET));
    }

    /** A build inside a test is that test's alone, and so costs only that test. */
    private static Finding finding(PipelineStep failed) {
        Verdict verdict = PipelineRole.failure(failed).verdict();
        return new Finding(verdict == Verdict.CE ? Verdict.WA : verdict, null, null, "", describe(failed));
    }

    private static List<Sentence> explanation(PipelineStep failed) {
        RunFailure failure = PipelineRole.failure(failed);
        return switch (failure.verdict()) {
            case CE -> List.of(Reason.TEST_DOES_NOT_BUILD.sentence());
            case TLE, MLE, OLE, RTE -> List.of(failure.sentence());
            case AC, PE, WA, JE -> List.of();
        };
    }

    private static long most(List<JsonNode> reports, String field) {
        return reports.stream()
                .mapToLong(report -> report.path(field).asLong(0))
                .max()
                .orElse(0);
    }
}
