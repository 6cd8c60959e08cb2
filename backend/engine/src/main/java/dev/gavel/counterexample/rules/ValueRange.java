package dev.gavel.counterexample.rules;

import static dev.gavel.counterexample.format.TokenLines.NO_NUMBER;

import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputRow;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The values that a field may have.
 *
 * @param only all that there are, the plainest first; empty if any within the limits will do
 * @param indexOf the number up to which it counts things, as a vertex does those of its graph; null if it counts none
 * @param examples some that the tests have
 */
public record ValueRange(
        long min,
        long max,
        List<Long> only,
        Gap gap,
        List<Bound> bounds,
        @Nullable InputField indexOf,
        List<Long> examples) {
    /** Values within the limits that are left out. */
    public enum Gap {
        NONE,
        ZERO,
        EVEN,
        ODD;

        boolean has(long value) {
            return switch (this) {
                case NONE -> false;
                case ZERO -> value == 0;
                case EVEN -> value % 2 == 0;
                case ODD -> value % 2 != 0;
            };
        }
    }

    /**
     * The value is at most, or at least, another plus {@code slack}.
     *
     * @param other null for the row's place in its list
     */
    public record Bound(@Nullable InputField other, int slack, boolean upper) {
        long in(InputRow row) {
            return plus(other == null ? row.index() : row.get(other), slack);
        }

        boolean allows(InputRow row, long value) {
            return upper ? value <= in(row) : value >= in(row);
        }
    }

    /** A sum that stops at the ends of a {@code long}. */
    public static long plus(long one, long other) {
        long sum = one + other;
        if (((one ^ sum) & (other ^ sum)) < 0) return one < 0 ? -Long.MAX_VALUE : Long.MAX_VALUE;
        return Math.max(sum, -Long.MAX_VALUE);
    }

    public long lowest(InputRow row) {
        long lowest = min;
        for (Bound bound : bounds) lowest = bound.upper() ? lowest : Math.max(lowest, bound.in(row));
        return lowest;
    }

    public long highest(InputRow row) {
        long highest = max;
        for (Bound bound : bounds) highest = bound.upper() ? Math.min(highest, bound.in(row)) : highest;
        return highest;
    }

    /** The allowed value that is nearest to this one; {@code NO_NUMBER} if the row's other values allow none. */
    public long nearest(InputRow row, long wanted) {
        long lowest = lowest(row);
        long highest = highest(row);
        if (lowest > highest) return NO_NUMBER;
        long value = Math.clamp(wanted, lowest, highest);
        if (only.isEmpty()) {
            if (!gap.has(value)) return value;
            return value > lowest && value != 0 ? value - 1 : value < highest ? value + 1 : NO_NUMBER;
        }
        if (only.contains(value)) return value;
        return only.stream()
                .filter(each -> each >= lowest && each <= highest)
                .min(Comparator.comparingDouble(each -> Math.abs((double) each - value)))
                .orElse(NO_NUMBER);
    }

    /** The plainest value, then the next plainest, and so on. It may be past the limits. */
    public long plain(int rank) {
        if (!only.isEmpty()) return only.get(Math.min(rank, only.size() - 1));
        return max < 0 ? max - rank : plus(Math.max(min, gap == Gap.ZERO ? 1 : 0), rank);
    }

    /** How far a value is from the plainest. */
    public double weight(long value) {
        return only.isEmpty() ? Math.abs((double) value) + (value < 0 ? 0.5 : 0) : only.indexOf(value);
    }

    /** The number that the first of the things it counts has. */
    public int firstIndex() {
        return bounds.contains(new Bound(indexOf, -1, true)) && min <= 0 ? 0 : 1;
    }

    /** With room for the field's values in these rows. */
    ValueRange stretchedTo(InputField field, List<InputRow> rows) {
        List<Long> values = rows.stream().map(row -> row.get(field)).distinct().toList();
        return new ValueRange(
                values.stream().reduce(min, Math::min),
                values.stream().reduce(max, Math::max),
                only.isEmpty()
                        ? only
                        : Stream.concat(only.stream(), values.stream()).distinct().toList(),
                values.stream().anyMatch(gap::has) ? Gap.NONE : gap,
                bounds.stream()
                        .filter(bound -> rows.stream().allMatch(row -> bound.allows(row, row.get(field))))
                        .toList(),
                indexOf,
                examples);
    }

    /** Any number between these limits, within those of its bounds that are kept. */
    ValueRange widened(long newMin, long newMax, Predicate<Bound> kept) {
        return new ValueRange(
                Math.min(min, newMin),
                Math.max(max, newMax),
                List.of(),
                Gap.NONE,
                bounds.stream()
                        .filter(bound -> (indexOf != null && indexOf.equals(bound.other())) || kept.test(bound))
                        .toList(),
                indexOf,
                examples);
    }
}
