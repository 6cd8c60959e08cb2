package dev.gavel.counterexample.editing;

import dev.gavel.counterexample.editing.InputCut.Dimension;
import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputRow;
import dev.gavel.counterexample.rules.InputRules;
import dev.gavel.counterexample.rules.ValueRange;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Changes an input a little, at random. What its author built into a test mostly survives that. */
final class InputMutation {
    private final InputRules rules;
    private final Random random;
    private final InputCut cuts;

    InputMutation(InputRules rules, Random random) {
        this.rules = rules;
        this.random = random;
        this.cuts = new InputCut(rules);
    }

    /** Cuts every list down to about so many rows. */
    void shorten(InputRow input, int rows) {
        for (Dimension dimension : cuts.dimensionsOf(input.block())) {
            for (int owner = 0; owner < input.rowsOf(dimension.ownerBlock()).size(); owner++) {
                InputRow row = input.rowsOf(dimension.ownerBlock()).get(owner);
                int extra = dimension.size(row) - rows;
                if (extra <= 0) continue;
                int front = pick(List.of(0, extra, random.nextInt(extra + 1)));
                cut(input, row, dimension, front + rows, rows + extra);
                cut(input, row, dimension, 0, front);
            }
        }
    }

    /** One change, after which the input needs repair. */
    void change(InputRow input) {
        List<InputField> fields = List.copyOf(rules.ranges().keySet());
        if (fields.isEmpty()) return;
        InputField field = pick(fields);
        List<InputRow> rows = input.rowsOf(field.block());
        if (rows.isEmpty()) return;
        InputRow row = pick(rows);
        long value = row.get(field);
        if (field.isCount()) {
            int at = random.nextInt(Math.max(1, new Dimension.OfCount(field).size(row)));
            if (random.nextBoolean()) row.set(field, ValueRange.plus(value, 1));
            else cut(input, row, new Dimension.OfCount(field), at, at + 1);
            return;
        }
        switch (random.nextInt(8)) {
            case 0, 1 -> row.unset(field);
            case 2 -> row.set(field, ValueRange.plus(value, random.nextBoolean() ? 1 : -1));
            case 3 -> row.set(field, pick(rows).get(field));
            case 4 -> row.set(field, random.nextBoolean() ? value / 2 : ValueRange.plus(value, value));
            case 5 -> rows.forEach(each -> each.unset(field));
            default -> rearrange(row);
        }
    }

    /** Moves the row, or adds or removes one in a list that has no count. */
    private void rearrange(InputRow row) {
        InputBlock block = row.block().isForTag() ? row.block().parent() : row.block();
        if (block.isFile()) return;
        InputRow owner = row.enclosing(block.parent());
        List<InputRow> list = owner.list(block);
        switch (random.nextInt(3)) {
            case 0 -> Collections.swap(list, row.index(), random.nextInt(list.size()));
            case 1 -> list.add(random.nextInt(list.size()), row.enclosing(block).copy());
            default -> list.remove(row.index());
        }
    }

    private void cut(InputRow input, InputRow owner, Dimension dimension, int from, int to) {
        int end = Math.min(to, dimension.size(owner));
        if (from < end) cuts.cut(input, owner, dimension, from, end, pick(cuts.waysToCut(dimension)));
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
