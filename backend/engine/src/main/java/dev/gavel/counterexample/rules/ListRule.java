package dev.gavel.counterexample.rules;

import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputRow;
import java.util.Optional;
import java.util.Random;

/** Something that is true of several values together, within each row of its scope. */
public interface ListRule {
    InputBlock scope();

    /** @param owner a row of the scope */
    boolean holds(InputRow owner);

    /** Makes the broken rule likelier to hold, by changing values or leaving them to be chosen again. */
    void mend(InputRow owner, Random random);

    /** What is left of the rule once it must also hold in this row. */
    default Optional<ListRule> including(InputRow owner) {
        return holds(owner) ? Optional.of(this) : Optional.empty();
    }
}
