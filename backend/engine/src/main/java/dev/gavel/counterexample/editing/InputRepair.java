package dev.gavel.counterexample.editing;

import dev.gavel.counterexample.format.BlockSize;
import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputPart;
import dev.gavel.counterexample.format.InputRow;
import dev.gavel.counterexample.rules.InputRules;
import dev.gavel.counterexample.rules.ListRule;
import dev.gavel.counterexample.rules.ValueRange;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes an input keep the rules again after a rough edit. */
final class InputRepair {
    private static final int MAX_ROUNDS = 150;
    private static final int TRIES_OF_A_ROW = 10;
    /** Rows that one repair may look at and make, where it chooses values. */
    private static final int MAX_WORK = 60_000;

    private final InputRules rules;
    private final @Nullable RandomValues values;
    private int work;

    private InputRepair(InputRules rules, @Nullable RandomValues values) {
        this.rules = rules;
        this.values = values;
    }

    /** Only shortens lists and moves values into their ranges. Returns whether the input then keeps all rules. */
    static boolean trim(InputRow input, InputRules rules) {
        InputRepair repair = new InputRepair(rules, null);
        return repair.fill(input) && repair.brokenRule(input).isEmpty();
    }

    /** Also chooses what is missing, and mends broken rules. Returns whether that worked. */
    static boolean complete(InputRow input, InputRules rules, RandomValues values) {
        InputRepair repair = new InputRepair(rules, values);
        for (int round = 0; round < MAX_ROUNDS && repair.fill(input); round++) {
            Optional<ListRule> broken = repair.brokenRule(input);
            if (broken.isEmpty()) return true;
            // One owner at a time, since a mend may leave values unset that the others share.
            input.rowsOf(broken.get().scope()).stream()
                    .filter(owner -> !broken.get().holds(owner))
                    .findFirst()
                    .ifPresent(owner -> broken.get().mend(owner, values.random()));
            values.setBack();
        }
        return false;
    }

    private Optional<ListRule> brokenRule(InputRow input) {
        return rules.lists().stream()
                .filter(rule -> !input.rowsOf(rule.scope()).stream().allMatch(rule::holds))
                .findFirst();
    }

    private boolean fill(InputRow row) {
        for (int tries = 0; tries < TRIES_OF_A_ROW; tries++) {
            if (values != null && ++work > MAX_WORK) return false;
            if (fillOnce(row)) return true;
            // Only a row that has no lists is cheap to begin again.
            if (values == null || row.block().children().stream().anyMatch(child -> !child.isForTag())) return false;
            row.clear();
        }
        return false;
    }

    private boolean fillOnce(InputRow row) {
        for (InputPart part : row.block().parts()) {
            if (part instanceof InputField field && !fill(row, field)) return false;
            if (part instanceof InputBlock block && !fill(row, block)) return false;
        }
        return true;
    }

    private boolean fill(InputRow row, InputField field) {
        ValueRange range = rules.range(field);
        if (!row.has(field)) {
            if (values == null) return false;
            row.set(field, values.value(field, range, row));
        }
        row.set(field, range.nearest(row, row.get(field)));
        return row.has(field);
    }

    private boolean fill(InputRow owner, InputBlock block) {
        List<InputRow> rows = owner.list(block);
        long size = sizeOf(owner, block);
        if (size < 0 || size - rows.size() > (values == null ? 0 : MAX_WORK - work)) return false;
        if (size < rows.size()) rows.subList((int) size, rows.size()).clear();
        while (rows.size() < size) owner.append(block);
        owner.number(block);
        for (InputRow row : rows) {
            if (!fill(row)) return false;
        }
        return true;
    }

    private long sizeOf(InputRow owner, InputBlock block) {
        return switch (block.size()) {
            case BlockSize.Counted counted -> counted.in(owner);
            case BlockSize.ForTag(var tag, long value) -> owner.get(tag) == value ? 1 : 0;
            case BlockSize.Free() -> {
                InputRules.Sizes sizes = rules.sizes(block);
                yield values != null && owner.list(block).isEmpty()
                        ? values.size(sizes.fewest(), sizes.most(), RandomValues.holdsCases(block))
                        : Math.clamp(owner.list(block).size(), sizes.fewest(), sizes.most());
            }
        };
    }
}
