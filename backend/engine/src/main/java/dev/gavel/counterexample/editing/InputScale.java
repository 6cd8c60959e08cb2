package dev.gavel.counterexample.editing;

/**
 * The sort of input to make.
 *
 * @param rows about how long its lists are at most
 * @param loose whether it may break rules that the tests keep, which only a validator can allow
 */
public record InputScale(int rows, Values values, boolean loose) {
    public enum Values {
        /** Close to zero, so that many are equal or next to each other. */
        SMALL,
        MIXED,
        /** Close to their limits, where sums overflow. */
        EXTREME
    }
}
