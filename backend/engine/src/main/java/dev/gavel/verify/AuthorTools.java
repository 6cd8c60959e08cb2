package dev.gavel.verify;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.checker.JuryFault;
import dev.gavel.grading.checker.JuryPrograms;
import dev.gavel.grading.checker.KattisConvention;
import dev.gavel.grading.checker.ProducedOutput;
import dev.gavel.grading.kind.IncludedFiles;
import dev.gavel.grading.kind.ProgramLauncher;
import dev.gavel.grading.plan.InputValidator;
import dev.gavel.grading.plan.ProblemLimits;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.result.Excerpt;
import dev.gavel.grading.result.RunFailure;
import dev.gavel.language.Executable;
import dev.gavel.language.Source;
import dev.gavel.language.Start;
import dev.gavel.language.Toolchains;
import dev.gavel.sandbox.Limits;
import dev.gavel.sandbox.Report;
import dev.gavel.sandbox.Slot;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Runs an author's tools: input validators, generators and the model solution. Each is built once. The blobs that it is
 * given must be in the sandboxes' cache, and those that it returns are.
 */
public final class AuthorTools {
    /** The most that a generator may print. */
    public static final long MAX_GENERATED = 256 * Limits.MIB;

    /** A tool does not build, or did not do its work. The message is for the author. */
    public static final class Fault extends RuntimeException {
        private static final long serialVersionUID = 1;

        Fault(String message) {
            super(Excerpt.storable(message));
        }
    }

    private final Slot slot;
    private final Toolchains toolchains;
    private final BlobStore store;
    private final JuryPrograms tools;

    public AuthorTools(Slot slot, Toolchains toolchains) {
        this(slot, toolchains, ProblemLimits.DEFAULT);
    }

    /** The tools get the limits of validation. */
    public AuthorTools(Slot slot, Toolchains toolchains, ProblemLimits limits) {
        this.slot = slot;
        this.toolchains = toolchains;
        this.store = toolchains.sandboxes().cache();
        this.tools = new JuryPrograms(slot, toolchains, limits);
    }

    /** Whether this judge has the validator's language. */
    public boolean canRun(InputValidator validator) {
        return validator.inChecktestdata() || toolchains.canBuild(slot, validator.program());
    }

    /** Builds the validator, so that its first use is as quick as the others. Returns {@link #canRun}. */
    public boolean prepare(InputValidator validator) {
        if (!canRun(validator)) return false;
        if (!validator.inChecktestdata()) build(validator);
        return true;
    }

    /** Returns the validator's complaint, or nothing if the input is valid. Checktestdata takes no arguments. */
    public Optional<String> validate(InputValidator validator, TestCase test, List<String> arguments) {
        if (validator.inChecktestdata())
            return new ChecktestdataRunner(slot, store, tools.limits()).validate(validator, test.input());
        Executable program = build(validator);
        List<String> all =
                Stream.concat(arguments.stream(), test.arguments().stream()).toList();
        Bundle work = validator.program().files().overlaidWith(test.files());
        Report report = slot.runJury(
                JuryPrograms.command(program, tools.limits(), all, work).withStdin(test.input()));
        if (report.exitedWith(validator.testlib() ? 0 : KattisConvention.ACCEPTED)) return Optional.empty();
        String rule = report.exitedWith(0) ? "It must exit with 42 to accept." : "";
        String printed = Excerpt.of(report.stdout(), JuryPrograms.MESSAGE_BYTES).marked();
        return Optional.of(
                (JuryPrograms.misbehaviour("validator", report, tools.limits(), rule) + "\n" + printed).strip());
    }

    /** What the generator prints. */
    public Blob generate(Source generator, List<String> arguments) {
        Limits limits = tools.limits().withOutput(MAX_GENERATED);
        Report report = slot.runJury(
                build(generator, "generator").command(limits, arguments).asTool());
        if (!report.exitedWith(0))
            throw new Fault(JuryPrograms.misbehaviour("generator", report, limits, "It must exit with 0."));
        return ProducedOutput.by(report.stdout()).keep(store);
    }

    /**
     * A solution's output for a test, whose own answer plays no part. It may take longer than the plan allows. An
     * interactive or multi-pass problem has no such thing, and gets an empty answer.
     */
    public Blob answer(TestPlan plan, Source solution, TestCase test) {
        if (plan.kind().steered()) return store.put("");
        IncludedFiles included = IncludedFiles.of(plan, solution, toolchains.languages());
        Executable program = build(included.over(solution), included.start(), "model solution");
        Duration timeLimit = Collections.max(List.of(plan.limits().time(), TimeLimitFinder.LONGEST_RUN));
        ProgramLauncher.Run run = ProgramLauncher.of(plan.withTimeLimit(timeLimit), program, toolchains)
                .run(slot, test);
        RunFailure failure = run.failure();
        if (failure == null) return Objects.requireNonNull(run.output()).keep(store);
        String stderr =
                Excerpt.of(run.report().stderr(), JuryPrograms.MESSAGE_BYTES).marked();
        throw new Fault(("The model solution " + failure.what() + ".\n" + stderr).strip());
    }

    private Executable build(InputValidator validator) {
        return build(validator.program(), "input validator " + validator.name());
    }

    private Executable build(Source source, String role) {
        return build(source, new Start.EvidentOrFirst(), role);
    }

    private Executable build(Source source, Start start, String role) {
        try {
            return tools.build(source, start, role);
        } catch (JuryFault fault) {
            throw new Fault(fault.forStaff());
        }
    }
}
