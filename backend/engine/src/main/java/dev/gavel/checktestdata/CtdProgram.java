package dev.gavel.checktestdata;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.units.SizeText;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A parsed Checktestdata program. Threads may share it. */
public final class CtdProgram {
    public static final int MAX_BYTES = 128 << 10;

    private final List<CtdCommand> commands;
    private final int variables;
    private final int constants;

    CtdProgram(List<CtdCommand> commands, int variables, int constants) {
        this.commands = commands;
        this.variables = variables;
        this.constants = constants;
    }

    /** Throws a {@link CtdSyntaxException} if it is no program, or too big a one. */
    public static CtdProgram parse(Blob source, BlobStore store) {
        if (source.size() > MAX_BYTES)
            throw new CtdSyntaxException("It has more than " + SizeText.exact(MAX_BYTES) + ".");
        return new CtdParser(CtdLexer.tokens(store.head(source, MAX_BYTES))).program();
    }

    /**
     * Returns why the input is not accepted, or nothing if it is. A program that fails or exceeds a limit accepts nothing.
     *
     * @param time elapsed, since the JVM does not measure the CPU time of virtual threads
     * @param memory bytes for the input and the variables; it gets less if the heap is small
     * @param checkpoint called often; it stops the run by throwing
     */
    public Optional<String> check(Blob input, BlobStore store, Duration time, long memory, Runnable checkpoint) {
        try (CtdBudget budget = new CtdBudget(time, memory, checkpoint)) {
            return new CtdInterpreter(CtdInput.load(input, store, budget), budget, variables, constants).run(commands);
        } catch (CtdFailure tooBig) {
            return Optional.of("The validator cannot read the input: " + tooBig.getMessage() + ".");
        }
    }
}
