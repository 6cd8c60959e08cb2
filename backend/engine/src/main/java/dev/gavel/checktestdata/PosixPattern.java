package dev.gavel.checktestdata;

import dev.gavel.units.SizeText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A regular expression as the steps of a nondeterministic automaton. A repetition is not written out but counts its
 * rounds, so {@code a{1000000}} is as small as {@code a*}. The counts of nested repetitions are the digits of one number,
 * the innermost last, each in its own radix.
 */
record PosixPattern(CtdValue.Text source, PosixSyntax syntax, List<Step> steps) {
    static final int MAX_BYTES = 32 << 10;

    /** A step's number fits in this many bits, since no byte of a pattern makes more than three steps. */
    static final int STEP_BITS = 17;

    private static final long MAX_COUNTS = 1L << (Long.SIZE - 1 - STEP_BITS);

    /** Unless it says otherwise, it leads to the next one. The pattern has matched after the last. */
    sealed interface Step {}

    record Consume(BitSet bytes) implements Step {}

    record Require(boolean start) implements Step {}

    /** Leads also to {@code other}. */
    record Fork(int other) implements Step {}

    record Jump(int target) implements Step {}

    /** Appends a count of zero. */
    record Enter(int radix) implements Step {}

    /** Leads on if another round is allowed, and to {@code exit}, without its count, if there were enough. */
    record Decide(int min, int max, int radix, int exit) implements Step {}

    /** Counts a round, and leads back. Without a maximum, the count stays at the minimum once it is there. */
    record Again(int radix, int decision) implements Step {}

    static PosixPattern compile(CtdValue.Text source) {
        if (source.length() > MAX_BYTES)
            throw CtdFailure.error("a regular expression has more than " + SizeText.exact(MAX_BYTES));
        PosixSyntax syntax = new PosixParser(source).parse();
        List<Step> steps = new ArrayList<>();
        append(syntax, 1, steps);
        return new PosixPattern(source, syntax, List.copyOf(steps));
    }

    /** @param counts the product of the radices around it */
    private static void append(PosixSyntax syntax, long counts, List<Step> steps) {
        switch (syntax) {
            case PosixSyntax.OneOf(var bytes) -> steps.add(new Consume(bytes));
            case PosixSyntax.Anchor(boolean start) -> steps.add(new Require(start));
            case PosixSyntax.Sequence(var parts) -> parts.forEach(part -> append(part, counts, steps));
            case PosixSyntax.Choice(var options) -> {
                List<Integer> jumps = new ArrayList<>();
                for (PosixSyntax option : options.subList(0, options.size() - 1)) {
                    int fork = reserve(steps);
                    append(option, counts, steps);
                    jumps.add(reserve(steps));
                    steps.set(fork, new Fork(steps.size()));
                }
                append(options.getLast(), counts, steps);
                jumps.forEach(jump -> steps.set(jump, new Jump(steps.size())));
            }
            case PosixSyntax.Repetition(var body, int min, int max) -> {
                int radix = Math.max(min, max) + 1;
                if (counts > MAX_COUNTS / radix)
                    throw CtdFailure.error("the nested counts of a regular expression multiply to more than 10^13");
                steps.add(new Enter(radix));
                int decision = reserve(steps);
                append(body, counts * radix, steps);
                steps.add(new Again(radix, decision));
                steps.set(decision, new Decide(min, max, radix, steps.size()));
            }
        }
    }

    /** Keeps a place for a step whose target is not yet known. */
    private static int reserve(List<Step> steps) {
        steps.add(new Jump(0));
        return steps.size() - 1;
    }
}
