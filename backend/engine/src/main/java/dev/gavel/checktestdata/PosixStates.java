package dev.gavel.checktestdata;

import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/** A set of a matcher's states, in the order in which they came. Emptying it costs nothing, as each byte does that. */
final class PosixStates {
    private static final int BYTES_PER_STATE = Long.BYTES + 3 * Integer.BYTES;

    /** Random, so that no pattern can be made to collide. */
    private final long multiplier = ThreadLocalRandom.current().nextLong() | 1;

    private final CtdBudget budget;
    private long[] states = new long[16];

    /** Where in {@link #table} each state is. An entry there counts only if it is pointed back to. */
    private int[] places = new int[states.length];

    /** Open addressing; an entry is an index of {@link #states}. */
    private int[] table = new int[2 * states.length];

    private int size;

    PosixStates(CtdBudget budget) {
        this.budget = budget;
    }

    int size() {
        return size;
    }

    long get(int index) {
        return states[index];
    }

    void clear() {
        size = 0;
    }

    void add(long state) {
        if (size == states.length) grow();
        long mixed = state * multiplier;
        int mask = table.length - 1;
        int place = (int) (((mixed ^ (mixed >>> 32)) * multiplier) >>> 32) & mask;
        while (table[place] < size && places[table[place]] == place) {
            if (states[table[place]] == state) return;
            place = (place + 1) & mask;
        }
        table[place] = size;
        places[size] = place;
        states[size++] = state;
    }

    private void grow() {
        int count = size;
        budget.hold(2L * count * BYTES_PER_STATE);
        states = Arrays.copyOf(states, 2 * count);
        places = new int[states.length];
        table = new int[2 * states.length];
        size = 0;
        for (int i = 0; i < count; i++) add(states[i]);
    }
}
