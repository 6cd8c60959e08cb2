package dev.gavel.counterexample.editing;

import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputRow;
import dev.gavel.counterexample.rules.ValueRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/** Makes an input's values plain: whole fields together, which keeps their order and ties, and then one by one. */
final class ValueShrinker {
    /** In a longer input, single values are not worth a run each. */
    private static final int MAX_LENGTH_FOR_SINGLES = 1500;

    private static final int MAX_TIES = 12;
    private static final List<Long> DIVISORS = List.of(1_000_000L, 1000L, 10L, 2L);

    private final ShrinkState state;
    private final List<InputField> fields;

    ValueShrinker(ShrinkState state) {
        this.state = state;
        this.fields = state.rules().ranges().keySet().stream()
                .filter(field -> !field.isCount())
                .toList();
    }

    void shrinkTogether() {
        List<InputField> free = fields.stream()
                .filter(field -> field.notation().isNumber() && !isIndexOfList(field))
                .toList();
        if (free.size() > 1) shrinkNumbers(free);
        for (InputField field : fields) {
            List<InputField> limitAndIndices = new ArrayList<>(state.rules().indicesOf(field));
            limitAndIndices.add(field);
            if (limitAndIndices.size() > 1) shrinkNumbers(limitAndIndices);
            if (field.block().isFile() || change(List.of(field), _ -> range(field).plain(0))) continue;
            if (field.notation().isNumber()) shrinkNumbers(List.of(field));
            else renameSymbols(field);
        }
    }

    void shrinkEach() {
        if (state.length() > MAX_LENGTH_FOR_SINGLES) return;
        for (InputField field : fields) {
            for (int place = 0; place < state.input().rowsOf(field.block()).size(); place++) shrink(field, place);
        }
    }

    private void shrinkNumbers(List<InputField> group) {
        ValueRange range = range(group.getFirst());
        long unit = group.getFirst().notation().unit();
        long[] sorted = values(group);
        if (sorted.length == 0) return;
        if (change(group, value -> range.plain(0) + unit * Arrays.binarySearch(sorted, value))) return;
        change(group, value -> ValueRange.plus(value, ValueRange.plus(range.plain(0), -sorted[0])));
        for (long divisor : DIVISORS) {
            boolean smaller = true;
            while (smaller) smaller = change(group, value -> Math.abs(value) < divisor ? value : value / divisor);
        }
        if (!change(group, value -> value % (10 * unit))) change(group, value -> value % (100 * unit));
        long[] left = values(group);
        if (left.length > MAX_TIES) return;
        for (long tied : left) {
            if (uses(group, tied) < 2) continue;
            for (long plainer : plainerThan(tied, group.getFirst())) {
                if (change(group, value -> value == tied ? plainer : value)) break;
            }
        }
    }

    private void renameSymbols(InputField field) {
        long[] used = values(List.of(field));
        if (change(List.of(field), value -> range(field).plain(Arrays.binarySearch(used, value)))) return;
        for (long symbol : used) change(List.of(field), value -> value == symbol ? range(field).plain(0) : value);
    }

    private void shrink(InputField field, int place) {
        boolean smaller = true;
        while (smaller && place < state.input().rowsOf(field.block()).size()) {
            long value = state.input().rowsOf(field.block()).get(place).get(field);
            smaller = Arrays.stream(plainerThan(value, field))
                    .anyMatch(plainer -> state.improves(
                            input -> input.rowsOf(field.block()).get(place).set(field, plainer)));
        }
    }

    /** The boldest first. */
    private long[] plainerThan(long value, InputField field) {
        ValueRange range = range(field);
        LongStream plainest = LongStream.of(range.plain(0), range.plain(1));
        if (!field.notation().isNumber()) return plainest.filter(other -> other != value).toArray();
        long round = Long.signum(value) * (long) Math.pow(10, Math.floor(Math.log10(Math.max(1, Math.abs(value)))));
        long unit = field.notation().unit();
        LongStream nearer = LongStream.of(
                value / 1_000_000,
                value / 1000,
                value / 10,
                round,
                value / 2,
                round == 0 ? 0 : value / round * round,
                value / unit * unit,
                Math.abs(value),
                Math.abs(value) > 20 ? value : value - Long.signum(value));
        return LongStream.concat(plainest, nearer)
                .filter(other -> other != value)
                .distinct()
                .toArray();
    }

    private boolean change(List<InputField> group, LongUnaryOperator change) {
        return state.improves(input -> {
            for (InputField field : group) {
                input.rowsOf(field.block()).forEach(row -> row.set(field, change.applyAsLong(row.get(field))));
            }
        });
    }

    /** Sorted, each once. */
    private long[] values(List<InputField> group) {
        return all(group).sorted().distinct().toArray();
    }

    private long uses(List<InputField> group, long value) {
        return all(group).filter(each -> each == value).count();
    }

    private LongStream all(List<InputField> group) {
        InputRow input = state.input();
        return group.stream()
                .flatMapToLong(field -> input.rowsOf(field.block()).stream().mapToLong(row -> row.get(field)));
    }

    private boolean isIndexOfList(InputField field) {
        InputField limit = range(field).indexOf();
        return limit != null && limit.isCount();
    }

    private ValueRange range(InputField field) {
        return state.rules().range(field);
    }
}
