package dev.gavel.checktestdata;

import java.util.BitSet;
import java.util.List;

/**
 * Finds the longest match by following all ways through a pattern at once, so it never backtracks and never recurses. A
 * state is a step's number in the low bits, and the counts above them.
 */
final class PosixMatcher {
    static final int NO_MATCH = -1;

    private static final int STEP_MASK = (1 << PosixPattern.STEP_BITS) - 1;

    private final CtdBudget budget;
    private PosixStates current;
    private PosixStates next;

    PosixMatcher(CtdBudget budget) {
        this.budget = budget;
        this.current = new PosixStates(budget);
        this.next = new PosixStates(budget);
    }

    /** Where the longest match that begins at {@code start} ends, or {@link #NO_MATCH}. */
    int longestMatch(PosixPattern pattern, byte[] input, int start) {
        return switch (pattern.syntax()) {
            case PosixSyntax.OneOf(var bytes) -> longestRun(bytes, 1, 1, input, start);
            case PosixSyntax.Repetition(PosixSyntax.OneOf(var bytes), int min, int max) ->
                longestRun(bytes, min, max, input, start);
            default -> simulate(pattern.steps(), input, start);
        };
    }

    /** Most of what validators match is a run of one class, which needs no automaton. */
    private int longestRun(BitSet bytes, int min, int max, byte[] input, int start) {
        int rest = input.length - start;
        int limit = start + (max == PosixSyntax.UNBOUNDED ? rest : Math.min(max, rest));
        int end = start;
        while (end < limit && bytes.get(input[end] & 0xFF)) end++;
        budget.spend(end - start);
        return end - start >= min ? end : NO_MATCH;
    }

    private int simulate(List<PosixPattern.Step> steps, byte[] input, int start) {
        int longest = NO_MATCH;
        current.clear();
        current.add(0);
        for (int at = start; current.size() > 0; at++) {
            next.clear();
            // The set grows meanwhile, by the states that are reached without reading.
            for (int i = 0; i < current.size(); i++) {
                budget.spend(1);
                long state = current.get(i);
                int number = (int) (state & STEP_MASK);
                if (number == steps.size()) longest = at;
                else follow(steps.get(number), state, at == start, at < input.length ? input[at] & 0xFF : -1);
            }
            PosixStates done = current;
            current = next;
            next = done;
        }
        return longest;
    }

    /** @param ahead the next byte, or -1 */
    private void follow(PosixPattern.Step step, long state, boolean atStart, int ahead) {
        int following = (int) (state & STEP_MASK) + 1;
        long counts = state >>> PosixPattern.STEP_BITS;
        switch (step) {
            case PosixPattern.Consume(var bytes) -> {
                if (ahead >= 0 && bytes.get(ahead)) next.add(state(following, counts));
            }
            case PosixPattern.Require(boolean start) -> {
                if (start ? atStart : ahead < 0) current.add(state(following, counts));
            }
            case PosixPattern.Fork(int other) -> {
                current.add(state(following, counts));
                current.add(state(other, counts));
            }
            case PosixPattern.Jump(int target) -> current.add(state(target, counts));
            case PosixPattern.Enter(int radix) -> current.add(state(following, counts * radix));
            case PosixPattern.Decide(int min, int max, int radix, int exit) -> {
                long rounds = counts % radix;
                if (max == PosixSyntax.UNBOUNDED || rounds < max) current.add(state(following, counts));
                if (rounds >= min) current.add(state(exit, counts / radix));
            }
            case PosixPattern.Again(int radix, int decision) ->
                current.add(state(decision, counts % radix == radix - 1 ? counts : counts + 1));
        }
    }

    private static long state(int step, long counts) {
        return (counts << PosixPattern.STEP_BITS) | step;
    }
}
