package dev.gavel.grading.plan;

import static dev.gavel.sandbox.Limits.MIB;

import dev.gavel.language.Language;
import dev.gavel.sandbox.Limits;
import java.time.Duration;

/**
 * A problem's limits. Times are CPU time and sizes are bytes.
 *
 * @param time for one test, before the language's time factor
 * @param code the size of a submission's own files together
 */
public record ProblemLimits(
        Duration time,
        long memory,
        long output,
        long code,
        Duration compilationTime,
        long compilationMemory,
        Duration validationTime,
        long validationMemory,
        long validationOutput) {

    /** What the package format gives a problem that sets nothing. It has no default for time; this has one second. */
    public static final ProblemLimits DEFAULT = new ProblemLimits(
            Duration.ofSeconds(1),
            2048 * MIB,
            8 * MIB,
            128 << 10,
            Duration.ofSeconds(60),
            2048 * MIB,
            Duration.ofSeconds(60),
            2048 * MIB,
            8 * MIB);

    public ProblemLimits {
        if (!time.isPositive() || !compilationTime.isPositive() || !validationTime.isPositive()) {
            throw new IllegalArgumentException("Every time limit must be positive");
        }
        if (memory <= 0
                || output <= 0
                || code <= 0
                || compilationMemory <= 0
                || validationMemory <= 0
                || validationOutput <= 0) {
            throw new IllegalArgumentException("Every size limit must be positive");
        }
    }

    public ProblemLimits withTime(Duration time) {
        return with(time, memory, output);
    }

    public ProblemLimits withMemory(long memory) {
        return with(time, memory, output);
    }

    public ProblemLimits withOutput(long output) {
        return with(time, memory, output);
    }

    public ProblemLimits withValidationTime(Duration changed) {
        return new ProblemLimits(
                time,
                memory,
                output,
                code,
                compilationTime,
                compilationMemory,
                changed,
                validationMemory,
                validationOutput);
    }

    /** What a program in this language may use on one test. */
    public Limits forRun(Language language) {
        return Limits.of(language.timeLimit(time), memory).withOutput(output);
    }

    private ProblemLimits with(Duration time, long memory, long output) {
        return new ProblemLimits(
                time,
                memory,
                output,
                code,
                compilationTime,
                compilationMemory,
                validationTime,
                validationMemory,
                validationOutput);
    }
}
