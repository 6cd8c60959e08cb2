package dev.gavel.counterexample.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One round of a block in an input: a value for each field, and the rows of each block inside. It can be changed. */
public final class InputRow {
    private final InputBlock block;
    private final @Nullable InputRow owner;
    private final long[] values;
    private final List<List<InputRow>> lists;
    private int index;

    /** Its values are all still to be chosen, and its lists are empty. */
    InputRow(InputBlock block, @Nullable InputRow owner) {
        this.block = block;
        this.owner = owner;
        this.values = new long[block.fields().size()];
        Arrays.fill(values, TokenLines.NO_NUMBER);
        this.lists = block.children().isEmpty() ? List.of() : new ArrayList<>(block.children().size());
        block.children().forEach(_ -> lists.add(new ArrayList<>(0)));
    }

    public InputBlock block() {
        return block;
    }

    /** Its place in its list from 0, as of the last {@link #number}. The rest of a tagged line has the line's. */
    public int index() {
        return block.isForTag() ? Objects.requireNonNull(owner).index : index;
    }

    /** This row, or the one around it that is of the block. */
    public InputRow enclosing(InputBlock outer) {
        InputRow row = this;
        while (!row.block.equals(outer)) row = Objects.requireNonNull(row.owner);
        return row;
    }

    /** The field may also be of a row around this one. */
    public long get(InputField field) {
        return enclosing(field.block()).values[field.column()];
    }

    public void set(InputField field, long value) {
        enclosing(field.block()).values[field.column()] = value;
    }

    public boolean has(InputField field) {
        return get(field) != TokenLines.NO_NUMBER;
    }

    /** Leaves the value to be chosen again. */
    public void unset(InputField field) {
        set(field, TokenLines.NO_NUMBER);
    }

    /** Leaves everything in it to be chosen again. */
    public void clear() {
        Arrays.fill(values, TokenLines.NO_NUMBER);
        lists.forEach(List::clear);
    }

    /** The list itself, of a block that is directly inside this row's. */
    public List<InputRow> list(InputBlock child) {
        return lists.get(child.place());
    }

    public InputRow append(InputBlock child) {
        InputRow row = new InputRow(child, this);
        row.index = list(child).size();
        list(child).add(row);
        return row;
    }

    /** Tells the rows of a list their places, after it has changed. */
    public void number(InputBlock child) {
        List<InputRow> rows = list(child);
        for (int i = 0; i < rows.size(); i++) rows.get(i).index = i;
    }

    /** Every row of the block in this one, at any depth, in the order of the file. Not to be changed. */
    public List<InputRow> rowsOf(InputBlock inner) {
        if (inner.equals(block)) return List.of(this);
        if (inner.parent().equals(block)) return list(inner);
        List<InputRow> rows = new ArrayList<>();
        for (InputRow row : rowsOf(inner.parent())) rows.addAll(row.list(inner));
        return rows;
    }

    /** A deep copy, with the same rows around it. */
    public InputRow copy() {
        return copyInto(owner);
    }

    private InputRow copyInto(@Nullable InputRow newOwner) {
        InputRow copy = new InputRow(block, newOwner);
        System.arraycopy(values, 0, copy.values, 0, values.length);
        copy.index = index;
        for (int i = 0; i < lists.size(); i++) {
            for (InputRow row : lists.get(i)) copy.lists.get(i).add(row.copyInto(copy));
        }
        return copy;
    }

    /** As it stands in the file. */
    public String text() {
        StringBuilder text = new StringBuilder();
        write(text);
        return text.toString();
    }

    private void write(StringBuilder text) {
        for (InputPart part : block.parts()) {
            switch (part) {
                case InputField field -> {
                    boolean beginsToken = block.kind() != InputBlock.Kind.LETTER || index == 0;
                    if (beginsToken && !text.isEmpty() && text.charAt(text.length() - 1) != '\n') text.append(' ');
                    text.append(field.notation().write(values[field.column()]));
                }
                case InputBlock child -> list(child).forEach(row -> row.write(text));
                case InputPart.LineEnd() -> text.append('\n');
            }
        }
    }
}
