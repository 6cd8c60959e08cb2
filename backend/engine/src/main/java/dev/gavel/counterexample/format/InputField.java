package dev.gavel.counterexample.format;

/** One value in each row of a block. */
public final class InputField implements InputPart {
    private final InputBlock block;
    private final int column;
    private final Notation notation;
    private boolean count;

    InputField(InputBlock block, int column, Notation notation) {
        this.block = block;
        this.column = column;
        this.notation = notation;
    }

    public InputBlock block() {
        return block;
    }

    public Notation notation() {
        return notation;
    }

    /** Whether it says how many rows some block has. */
    public boolean isCount() {
        return count;
    }

    int column() {
        return column;
    }

    void markAsCount() {
        count = true;
    }
}
