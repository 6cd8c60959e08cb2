package dev.gavel.grading.kind;

import dev.gavel.explanation.Reason;
import dev.gavel.grading.result.RunFailure;
import dev.gavel.grading.result.Verdict;
import dev.gavel.pipeline.ContainerStatus;
import dev.gavel.pipeline.PipelineStep;
import dev.gavel.pipeline.document.PipelineTask;
import dev.gavel.pipeline.document.TaskAction;
import dev.gavel.sandbox.Ending;
import java.util.Objects;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What an action does for a problem, which decides whose fault it is when it fails. The tag {@code role} names it. */
enum PipelineRole {
    /** Builds the submission: any failure is a compile error. */
    BUILD,
    /** Runs the submission, with the usual verdicts. */
    RUN,
    /** Runs tests and the submission together: the same, but an exit code other than 0 is a wrong answer. */
    UNIT,
    /** Looks at an output: an exit code other than 0 is a wrong answer, and any other failure is the problem's. */
    CHECK,
    /** Has nothing to do with the submission: any failure is the problem's. */
    JURY;

    private static final int SIGNALLED = 128;

    static PipelineRole of(PipelineTask task) {
        if (!(task.body() instanceof TaskAction.Container step)) {
            if (task.tag("role").isPresent()) throw task.fault("Only an action that runs a command can have a role.");
            return JURY;
        }
        return task.tag("role")
                .map(name -> Stream.of(values())
                        .filter(role -> role.name().equalsIgnoreCase(name))
                        .findFirst()
                        .orElseThrow(() -> task.fault("The tag role must be one of build, run, unit, check and jury.")))
                .orElse(step.kind() == TaskAction.Container.Kind.COMPILE ? BUILD : RUN);
    }

    boolean runsTheSubmission() {
        return this == RUN || this == UNIT;
    }

    /** The verdict of an action that has failed, and why. */
    static RunFailure failure(PipelineStep step) {
        JsonNode report = Objects.requireNonNull(step.state().report());
        if (!(step.task().body() instanceof TaskAction.Container container)) {
            return new RunFailure(Verdict.JE, Reason.FILES_NOT_ADDED.with(report.path("files")));
        }
        Ending ending = ending(report);
        RunFailure plain = RunFailure.of(
                        ending, container.limits().forSandbox(container.limits().wall()), false)
                .orElseThrow();
        boolean exited = ending instanceof Ending.Exited;
        Verdict verdict = switch (of(step.task())) {
            case BUILD -> Verdict.CE;
            case RUN -> plain.verdict();
            case UNIT -> exited ? Verdict.WA : plain.verdict();
            case CHECK -> exited ? Verdict.WA : Verdict.JE;
            case JURY -> Verdict.JE;
        };
        boolean tooSlow = ending.equals(new Ending.Exceeded(Ending.Limit.CPU));
        return new RunFailure(
                verdict,
                tooSlow ? Reason.CPU_LIMIT.with(container.limits().time().toMillis()) : plain.sentence());
    }

    private static Ending ending(JsonNode report) {
        int code = report.path("exit_code").asInt();
        return switch (ContainerStatus.valueOf(report.path("status").asString())) {
            case MEMORY_LIMIT_EXCEEDED -> new Ending.Exceeded(Ending.Limit.MEMORY);
            case OUTPUT_LIMIT_EXCEEDED -> new Ending.Exceeded(Ending.Limit.OUTPUT);
            case USER_TIME_LIMIT_EXCEEDED -> new Ending.Exceeded(Ending.Limit.CPU);
            case WALL_TIME_LIMIT_EXCEEDED -> new Ending.Exceeded(Ending.Limit.WALL);
            case SIGNAL_TERMINATE -> new Ending.Signalled(code - SIGNALLED);
            case RUNTIME_ERROR, NORMAL -> new Ending.Exited(code);
            case UNKNOWN -> new Ending.Cancelled();
        };
    }
}
