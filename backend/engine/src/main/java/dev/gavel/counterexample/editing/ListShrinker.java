package dev.gavel.counterexample.editing;

import dev.gavel.counterexample.editing.InputCut.Dimension;
import dev.gavel.counterexample.format.InputRow;
import java.util.List;

/** Cuts ever smaller pieces out of an input's lists: halves first, and single rows last. */
final class ListShrinker {
    /** Of a long list no more pieces are tried at one size, so that a list that must stay long is soon left alone. */
    private static final int MAX_PIECES = 48;

    private static final int MAX_OWNERS = 30;
    private static final int SHORT_LIST = 24;

    private final ShrinkState state;
    private final InputCut cuts;
    private final List<Dimension> dimensions;

    ListShrinker(ShrinkState state) {
        this.state = state;
        this.cuts = new InputCut(state.rules());
        this.dimensions = cuts.dimensionsOf(state.input().block());
    }

    void shrink() {
        for (int pieces = 2; !state.isOutOfTime(); pieces *= 2) {
            boolean divisible = false;
            for (Dimension dimension : dimensions) {
                for (int owner = 0; owner < Math.min(MAX_OWNERS, owners(dimension).size()); owner++) {
                    divisible |= divide(dimension, owner, pieces);
                }
            }
            if (!divisible) return;
        }
    }

    /** For failures that depend on whether a place or a length is odd. */
    void cutPairs() {
        for (Dimension dimension : dimensions) {
            for (int owner = 0; owner < Math.min(MAX_OWNERS, owners(dimension).size()); owner++) {
                if (size(dimension, owner) > SHORT_LIST) continue;
                for (int from = size(dimension, owner) - 2; from >= 0; from--) cut(dimension, owner, from, from + 2);
            }
        }
    }

    /** Returns whether there are smaller pieces to try. */
    private boolean divide(Dimension dimension, int owner, int pieces) {
        int before;
        do {
            before = size(dimension, owner);
            if (before <= pieces / 2 && pieces > 2) return false;
            int piece = Math.max(1, Math.ceilDiv(before, pieces));
            int stride = piece * Math.ceilDiv(Math.min(pieces, Math.max(1, before)), MAX_PIECES);
            for (int to = before; to > 0; to -= stride) cut(dimension, owner, Math.max(0, to - piece), to);
        } while (size(dimension, owner) <= before * 2 / 3 && size(dimension, owner) > 0);
        return size(dimension, owner) > pieces;
    }

    private void cut(Dimension dimension, int owner, int from, int to) {
        if (to > size(dimension, owner)) return;
        for (InputCut.Dangling way : cuts.waysToCut(dimension)) {
            boolean smaller = state.improves(
                    input -> cuts.cut(input, input.rowsOf(dimension.ownerBlock()).get(owner), dimension, from, to, way));
            if (smaller) return;
        }
    }

    private int size(Dimension dimension, int owner) {
        List<InputRow> owners = owners(dimension);
        return owner < owners.size() ? dimension.size(owners.get(owner)) : 0;
    }

    private List<InputRow> owners(Dimension dimension) {
        return state.input().rowsOf(dimension.ownerBlock());
    }
}
