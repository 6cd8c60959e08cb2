package dev.gavel.counterexample.format;

import java.util.ArrayList;
import java.util.List;

/**
 * How many of something there are: {@code times * variable * factor + plus + perRow * row}.
 *
 * @param variable its place among the tokens that have been read and are still in scope; -1 for none, like the factor
 * @param perRow for triangles, whose rows grow or shrink
 */
record SizeFormula(int variable, int factor, int times, int plus, int perRow) {
    /** Nothing says: they go on to the end of the token, the line or the file. */
    static final SizeFormula FREE = new SizeFormula(-1, -1, 0, -1, 0);

    private static final int MAX_VARIABLES = 12;

    static SizeFormula constant(int size) {
        return new SizeFormula(-1, -1, 0, size, 0);
    }

    /** All that are worth trying, the likeliest first. */
    static List<SizeFormula> over(int variables, boolean inRepeat) {
        List<SizeFormula> all = new ArrayList<>();
        int first = Math.max(0, variables - MAX_VARIABLES);
        for (int[] form : new int[][] {{1, 0}, {1, -1}, {1, 1}, {2, 0}, {2, -1}, {2, 1}}) {
            for (int v = first; v < variables; v++) all.add(new SizeFormula(v, -1, form[0], form[1], 0));
        }
        for (int v = first; v < variables; v++) {
            for (int w = v; w < Math.min(variables, v + 3); w++) all.add(new SizeFormula(v, w, 1, 0, 0));
        }
        if (!inRepeat) return all;
        all.add(new SizeFormula(-1, -1, 0, 1, 1));
        for (int v = first; v < variables; v++) {
            all.add(new SizeFormula(v, -1, 1, 0, -1));
            all.add(new SizeFormula(v, -1, 1, -1, -1));
        }
        return all;
    }

    boolean isFree() {
        return equals(FREE);
    }

    /** How much less likely it is than a plain count. */
    int cost() {
        return (plus == 0 ? 0 : plus < 0 ? 4 : 10) + (times > 1 ? 16 : 0) + (factor < 0 ? 0 : 14) + (perRow == 0 ? 0 : 14);
    }

    /** Negative if the numbers give no size. */
    long size(List<Long> known, int row) {
        return sizeFor(variable < 0 ? 0 : known.get(variable), factor < 0 ? 1 : known.get(factor), row);
    }

    long sizeFor(long count, long otherCount, int row) {
        if (count < 0 || otherCount < 0 || count > Integer.MAX_VALUE || otherCount > Integer.MAX_VALUE) return -1;
        return times * count * otherCount + plus + (long) perRow * row;
    }
}
