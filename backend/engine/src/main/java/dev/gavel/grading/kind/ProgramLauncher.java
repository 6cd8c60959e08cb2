package dev.gavel.grading.kind;

import dev.gavel.blob.Bundle;
import dev.gavel.explanation.Reason;
import dev.gavel.grading.checker.JuryFault;
import dev.gavel.grading.checker.JuryPrograms;
import dev.gavel.grading.checker.ProducedOutput;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestMode;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.result.RunFailure;
import dev.gavel.grading.result.TestOutcome;
import dev.gavel.grading.result.Verdict;
import dev.gavel.language.Executable;
import dev.gavel.language.Language;
import dev.gavel.language.Toolchains;
import dev.gavel.sandbox.Command;
import dev.gavel.sandbox.Ending;
import dev.gavel.sandbox.Limits;
import dev.gavel.sandbox.Report;
import dev.gavel.sandbox.Slot;
import java.time.Duration;
import java.util.function.Function;
import org.apache.commons.lang3.function.FailableSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Starts one built program on tests, with streams or files as the mode says.
 *
 * @param limits as the problem states them for its language
 * @param included what it finds in its work folder on every test
 * @param rerunPercent how far past its time limit it is left to run, to tell a near miss from a clear one
 */
public record ProgramLauncher(Executable program, TestMode mode, Limits limits, Bundle included, int rerunPercent) {
    /**
     * A run that has ended.
     *
     * @param output null if the program did not write the file that it should
     * @param failure null if it ended well
     */
    public record Run(
            Report report,
            @Nullable ProducedOutput output,
            @Nullable RunFailure failure) {}

    public static ProgramLauncher of(TestPlan plan, Executable program, Toolchains toolchains) {
        Language language = program.language();
        return new ProgramLauncher(
                program,
                plan.mode(),
                plan.limits().forRun(language),
                IncludedFiles.of(plan, language, toolchains.languages()).data(),
                toolchains.sandboxes().rerunPercent());
    }

    public Run run(Slot slot, TestCase test) {
        String inputFile = mode.inputFile();
        String outputFile = mode.outputFile();
        Command command = inputFile == null
                ? command(test, test.files()).withStdin(test.input())
                : command(test, test.files().with(inputFile, test.input()));
        Report report = slot.run(outputFile == null ? command : command.collecting(outputFile));
        RunFailure failure = failure(report);
        if (outputFile == null) return new Run(report, ProducedOutput.by(report.stdout()), failure);
        Report.File file = report.files().get(outputFile);
        if (file == null) {
            return new Run(
                    report,
                    null,
                    failure != null ? failure : new RunFailure(Verdict.WA, Reason.NO_OUTPUT_FILE.with(outputFile)));
        }
        if (failure == null && file.content().size() > limits.output()) {
            failure = new RunFailure(Verdict.OLE, Reason.OUTPUT_FILE_LIMIT.with(outputFile, limits.output()));
        }
        return new Run(report, ProducedOutput.by(file.content()), failure);
    }

    Command command(TestCase test, Bundle given) {
        Bundle work = included.overlaidWith(given);
        Limits allowed = mode.outputFile() == null ? limits : limits.withFiles(limits.files() + limits.output());
        return program.command(JuryPrograms.withRoomFor(work, allowed.withCpu(cutOff())), test.arguments())
                .withWork(work);
    }

    @Nullable
    RunFailure failure(Report report) {
        Ending ending =
                report.cpu().compareTo(limits.cpu()) > 0 ? new Ending.Exceeded(Ending.Limit.CPU) : report.ending();
        return RunFailure.of(ending, limits, program.ranOutOfMemory(report)).orElse(null);
    }

    /** Runs again if the first run only just missed its time limit, and keeps the faster. */
    <T> T withSecondChance(FailableSupplier<T, JuryFault> run, Function<T, TestOutcome> outcomeOf) throws JuryFault {
        T first = run.get();
        TestOutcome outcome = outcomeOf.apply(first);
        if (outcome.verdict() != Verdict.TLE || !nearMiss(outcome.cpu())) return first;
        T second = run.get();
        return outcomeOf.apply(second).cpu().compareTo(outcome.cpu()) < 0 ? second : first;
    }

    private boolean nearMiss(Duration cpu) {
        return cpu.compareTo(limits.cpu()) > 0 && cpu.compareTo(cutOff()) <= 0;
    }

    Duration cutOff() {
        return limits.cpu().multipliedBy(100L + rerunPercent).dividedBy(100);
    }
}
