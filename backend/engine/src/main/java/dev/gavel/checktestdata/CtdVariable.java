package dev.gavel.checktestdata;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All values under one name, such as {@code a}, {@code a[3]} and {@code a[1,2]}. It keeps them in trees and not in hash
 * tables, which a program could fill with collisions.
 */
final class CtdVariable {
    static final long[] NO_INDEX = {};

    /** Includes the copy that a growing list makes. */
    private static final int LIST_ENTRY_BYTES = 16;

    private static final int TREE_ENTRY_BYTES = 80;

    private final CtdBudget budget;
    private @Nullable CtdValue plain;

    /** The values at consecutive single indices from {@link #rowStart}, which is how most arrays are filled. */
    private final List<CtdValue> row = new ArrayList<>();

    private long rowStart;
    private final Map<long[], CtdValue> scattered = new TreeMap<>(Arrays::compare);

    /** How often each value occurs. Null until {@code INARRAY} first asks. */
    private @Nullable NavigableMap<CtdValue, Integer> occurrences;

    private long held;

    CtdVariable(CtdBudget budget) {
        this.budget = budget;
    }

    @Nullable
    CtdValue get(long[] index) {
        if (index.length == 0) return plain;
        long offset = offsetInRow(index);
        return offset >= 0 && offset < row.size() ? row.get((int) offset) : scattered.get(index);
    }

    void put(long[] index, CtdValue value) {
        CtdValue before = replace(index, value);
        hold(value.footprint() - (before == null ? 0 : before.footprint()));
        if (occurrences == null) return;
        count(occurrences, value);
        if (before != null) discount(occurrences, before);
    }

    private @Nullable CtdValue replace(long[] index, CtdValue value) {
        if (index.length == 0) {
            CtdValue before = plain;
            plain = value;
            return before;
        }
        if (row.isEmpty()) rowStart = index[0];
        long offset = offsetInRow(index);
        if (offset >= 0 && offset < row.size()) return row.set((int) offset, value);
        if (offset == row.size() && !scattered.containsKey(index)) {
            hold(LIST_ENTRY_BYTES);
            row.add(value);
            return null;
        }
        CtdValue before = scattered.put(index, value);
        if (before == null) hold(TREE_ENTRY_BYTES + (long) Long.BYTES * index.length);
        return before;
    }

    private long offsetInRow(long[] index) {
        return index.length == 1 ? index[0] - rowStart : -1;
    }

    int size() {
        return (plain == null ? 0 : 1) + row.size() + scattered.size();
    }

    Stream<long[]> indices() {
        return Stream.concat(
                Stream.concat(
                        Stream.ofNullable(plain).map(_ -> NO_INDEX),
                        LongStream.range(0, row.size()).mapToObj(offset -> new long[] {rowStart + offset})),
                scattered.keySet().stream());
    }

    boolean contains(CtdValue value) {
        if (occurrences == null) {
            NavigableMap<CtdValue, Integer> counts = new TreeMap<>((a, b) -> CtdArithmetic.compare(a, b, budget));
            if (plain != null) count(counts, plain);
            row.forEach(each -> count(counts, each));
            scattered.values().forEach(each -> count(counts, each));
            occurrences = counts;
        }
        return occurrences.containsKey(value);
    }

    private void count(NavigableMap<CtdValue, Integer> counts, CtdValue value) {
        if (counts.merge(value, 1, Integer::sum) == 1) hold(TREE_ENTRY_BYTES + value.footprint());
    }

    private void discount(NavigableMap<CtdValue, Integer> counts, CtdValue value) {
        // The key that was charged may be longer than this value, as 1.000 is than 1.
        Map.Entry<CtdValue, Integer> entry = counts.ceilingEntry(value);
        if (entry.getValue() > 1) {
            counts.put(value, entry.getValue() - 1);
        } else {
            counts.remove(value);
            hold(-TREE_ENTRY_BYTES - entry.getKey().footprint());
        }
    }

    /** Gives its memory back. It must not be used afterwards. */
    void discard() {
        hold(-held);
    }

    private void hold(long bytes) {
        held += bytes;
        budget.hold(bytes);
    }
}
