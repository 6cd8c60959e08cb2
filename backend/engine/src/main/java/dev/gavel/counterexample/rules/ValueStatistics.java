package dev.gavel.counterexample.rules;

import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputRow;
import dev.gavel.counterexample.rules.ValueRange.Bound;
import dev.gavel.counterexample.rules.ValueRange.Gap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gathers what the tests have in one field. */
final class ValueStatistics {
    private static final int MAX_CHOICES = 12;
    private static final int USES_OF_A_CHOICE = 50;
    /** Fewer are too often all odd, or all even, by chance. */
    private static final int VALUES_FOR_PARITY = 6;

    private static final int SMALL_ALPHABET = 6;
    private static final int EXAMPLES_PER_TEST = 3;
    /** An index is seldom tiny next to its limit, as a number that only happens to be smaller is. */
    private static final double MEAN_SHARE_OF_INDEX = 0.15;

    /** How the field compares with an earlier one, or with its row's place if that is null. */
    private static final class Comparison {
        final @Nullable InputField other;
        long least = Long.MAX_VALUE;
        long most = Long.MIN_VALUE;
        double shares;

        Comparison(@Nullable InputField other) {
            this.other = other;
        }

        void add(InputRow row, long value) {
            long against = other == null ? row.index() : row.get(other);
            long difference = ValueRange.plus(value, -against);
            least = Math.min(least, difference);
            most = Math.max(most, difference);
            if (against > 0) shares += (double) value / against;
        }
    }

    private final InputField field;
    private final List<Comparison> comparisons = new ArrayList<>();
    private final Map<Long, Long> uses = new HashMap<>();
    private final List<Long> examples = new ArrayList<>();
    private long seen;
    private long odd;
    private boolean zero;
    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;

    ValueStatistics(InputField field) {
        this.field = field;
        if (!field.notation().isNumber()) return;
        field.block().fieldsBefore(field).stream()
                .filter(other -> other.notation().equals(field.notation()))
                .forEach(other -> comparisons.add(new Comparison(other)));
        if (!field.block().isFile() && field.notation().unit() == 1) comparisons.add(new Comparison(null));
    }

    void add(InputRow test) {
        List<InputRow> rows = test.rowsOf(field.block());
        for (InputRow row : rows) {
            long value = row.get(field);
            seen++;
            odd += value & 1;
            zero |= value == 0;
            min = Math.min(min, value);
            max = Math.max(max, value);
            if (uses.size() <= MAX_CHOICES || !field.notation().isNumber()) uses.merge(value, 1L, Long::sum);
            for (Comparison comparison : comparisons) comparison.add(row, value);
        }
        int wanted = Math.min(EXAMPLES_PER_TEST, rows.size());
        for (int i = 0; i < wanted; i++)
            examples.add(rows.get(i * rows.size() / wanted).get(field));
    }

    ValueRange range() {
        InputField indexOf = indexOf();
        return new ValueRange(
                min, max, indexOf == null ? only() : List.of(), gap(), bounds(), indexOf, List.copyOf(examples));
    }

    private List<Long> only() {
        boolean number = field.notation().isNumber();
        if (number && (field.isCount() || uses.size() > MAX_CHOICES || seen < (long) uses.size() * USES_OF_A_CHOICE)) {
            return List.of();
        }
        // A grid is plainest when it is mostly what the tests' grids mostly are.
        Comparator<Map.Entry<Long, Long>> order = number
                ? Comparator.comparingLong(use -> Math.abs(use.getKey()))
                : Comparator.comparingLong(use -> uses.size() <= SMALL_ALPHABET ? -use.getValue() : 0);
        return uses.entrySet().stream()
                .sorted(order.thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey)
                .toList();
    }

    private Gap gap() {
        if (!field.notation().isNumber()) return Gap.NONE;
        if (uses.size() >= VALUES_FOR_PARITY && field.notation().unit() == 1 && odd % seen == 0)
            return odd == 0 ? Gap.ODD : Gap.EVEN;
        return min < 0 && max > 0 && !zero ? Gap.ZERO : Gap.NONE;
    }

    private List<Bound> bounds() {
        List<Bound> bounds = new ArrayList<>();
        if (seen == 0) return bounds;
        for (Comparison each : comparisons) {
            // The second vertex has the first row of a list of parents, and a tree has an edge fewer than vertices.
            int reach = each.other == null ? 2 : each.other.isCount() ? 1 : 0;
            if (each.most <= reach) bounds.add(new Bound(each.other, (int) Math.max(each.most, -1), true));
            if (each.least >= (field.isCount() ? -1 : 0)) {
                bounds.add(new Bound(each.other, (int) Math.min(each.least, 1), false));
            }
        }
        return bounds;
    }

    private @Nullable InputField indexOf() {
        if (field.isCount() || field.notation().unit() != 1 || min < -1 || seen == 0) return null;
        return comparisons.stream()
                .filter(each -> each.other != null && each.most <= 0 && each.shares >= MEAN_SHARE_OF_INDEX * seen)
                .filter(each -> each.other != null && (each.other.isCount() || isAround(each.other)))
                // In a connected graph, no vertex is greater than the number of edges either.
                .max(Comparator.comparingDouble(each -> each.shares * (isOwnCount(each.other) ? 0.7 : 1)))
                .map(each -> each.other)
                .orElse(null);
    }

    private boolean isOwnCount(@Nullable InputField other) {
        return Objects.equals(other, field.block().count());
    }

    private boolean isAround(InputField other) {
        return !other.block().equals(field.block());
    }
}
