package dev.gavel.counterexample.rules;

import dev.gavel.counterexample.format.InputRow;
import java.util.List;
import java.util.Random;

/** A rule that is broken by certain rows, and holds again without them. */
public interface RowRule extends ListRule {
    List<InputRow> offenders(InputRow owner);

    @Override
    default boolean holds(InputRow owner) {
        return offenders(owner).isEmpty();
    }

    @Override
    default void mend(InputRow owner, Random random) {
        offenders(owner).forEach(InputRow::clear);
    }
}
