package dev.gavel.counterexample.trial;

import dev.gavel.grading.checker.LanguageCandidates;
import dev.gavel.grading.checker.ProducedOutput;
import dev.gavel.grading.kind.IncludedFiles;
import dev.gavel.grading.kind.ProgramLauncher;
import dev.gavel.grading.plan.ProblemLimits;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.result.RunFailure;
import dev.gavel.grading.result.Verdict;
import dev.gavel.language.Build;
import dev.gavel.language.BuildLimits;
import dev.gavel.language.Executable;
import dev.gavel.language.Source;
import dev.gavel.language.Toolchains;
import dev.gavel.sandbox.Limits;
import dev.gavel.sandbox.Slot;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A solution that is ready to run on inputs.
 *
 * @param startUp its CPU time on the smallest test, but no more than its language could need to start
 */
record BuiltProgram(Toolchains toolchains, TestPlan plan, Source source, Executable executable, Duration startUp) {
    private static final Duration LONGEST_START_UP = Duration.ofMillis(300);
    private static final Duration SHORTEST_LIMIT = Duration.ofMillis(100);
    private static final int START_UPS_IN_A_LIMIT = 4;
    /** An output is held in memory. */
    private static final long MAX_OUTPUT = 16 * Limits.MIB;

    /** It does not build, or its language is not installed. The message is for its author. */
    static final class DoesNotBuild extends Exception {
        private static final long serialVersionUID = 1;

        DoesNotBuild(String message) {
            super(message);
        }
    }

    /**
     * A run that has ended.
     *
     * @param verdict AC if it ended well, whatever it printed
     * @param output can be read until the slot's next run; null if there is none
     */
    record Run(Verdict verdict, @Nullable ProducedOutput output, Duration cpu, boolean blamesPython2) {
        byte[] bytes() {
            return output == null ? new byte[0] : output.head(Integer.MAX_VALUE);
        }
    }

    /** Runs it on the smallest test too. */
    static BuiltProgram of(SearchBudget budget, Toolchains toolchains, TestPlan plan, Source source, TestCase smallest)
            throws DoesNotBuild {
        boolean installed = budget.free(slot -> toolchains.canBuild(slot, source));
        if (!installed) throw new DoesNotBuild("Its language, " + source.language() + ", is not installed.");
        IncludedFiles included = IncludedFiles.of(plan, source, toolchains.languages());
        var limits =
                new BuildLimits(plan.limits().compilationTime(), plan.limits().compilationMemory());
        Build build = budget.free(slot -> toolchains.build(slot, included.over(source), included.start(), limits));
        if (!(build instanceof Build.Built(var executable, var _)))
            throw new DoesNotBuild(build.messages().strip());
        var untimed = new BuiltProgram(toolchains, plan, source, executable, LONGEST_START_UP);
        Duration startUp = budget.inSlot(slot -> untimed.run(slot, smallest, Duration.ZERO))
                .cpu();
        return new BuiltProgram(
                toolchains, plan, source, executable, Collections.min(List.of(startUp, LONGEST_START_UP)));
    }

    /** @param time how long it may take at least; it always gets enough to start */
    Run run(Slot slot, TestCase test, Duration time) {
        Duration limit = Collections.max(List.of(time, SHORTEST_LIMIT, startUp.multipliedBy(START_UPS_IN_A_LIMIT)));
        ProblemLimits limits =
                plan.limits().withTime(limit).withOutput(Math.min(plan.limits().output(), MAX_OUTPUT));
        ProgramLauncher.Run run = ProgramLauncher.of(plan.withLimits(limits), executable, toolchains)
                .run(slot, test);
        RunFailure failure = run.failure();
        return new Run(
                failure == null ? Verdict.AC : failure.verdict(),
                run.output(),
                run.report().cpu(),
                failure != null
                        && LanguageCandidates.blamesPython2(
                                run.report().stderr().text(Limits.STDERR_KEPT)));
    }
}
