package dev.gavel.counterexample.format;

import org.jspecify.annotations.Nullable;

/** What decides how many rows a block has. */
public sealed interface BlockSize {
    /** Nothing does: they go on to the end of the token, the line or the file. */
    record Free() implements BlockSize {}

    /** The rest of a line of one kind: a single row where the tag has this value, and else none. */
    record ForTag(InputField tag, long value) implements BlockSize {}

    /** Numbers that came before, or the format itself. */
    final class Counted implements BlockSize {
        private final SizeFormula formula;
        private final @Nullable InputField count;
        private final @Nullable InputField factor;

        Counted(SizeFormula formula, @Nullable InputField count, @Nullable InputField factor) {
            this.formula = formula;
            this.count = count;
            this.factor = factor;
        }

        /** Negative if the owner's values give no size. */
        public long in(InputRow owner) {
            return formula.sizeFor(
                    count == null ? 0 : owner.get(count), factor == null ? 1 : owner.get(factor), owner.index());
        }

        /** The count that grows by one with each row; null if there is none. */
        public @Nullable InputField count() {
            return factor == null && formula.times() == 1 ? count : null;
        }
    }
}
