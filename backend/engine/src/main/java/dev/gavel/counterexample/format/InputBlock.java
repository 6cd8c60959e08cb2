package dev.gavel.counterexample.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something that an input repeats. The outermost block is the file, and has one row. */
public final class InputBlock implements InputPart {
    /** What a row of it is. */
    public enum Kind {
        LINES,
        TOKENS,
        LETTER
    }

    private final @Nullable InputBlock parent;
    private final int place;
    private final Kind kind;
    private final BlockSize size;
    private final List<InputPart> parts = new ArrayList<>();
    private final List<InputField> fields = new ArrayList<>();
    private final List<InputBlock> children = new ArrayList<>();

    private InputBlock(@Nullable InputBlock parent, int place, Kind kind, BlockSize size) {
        this.parent = parent;
        this.place = place;
        this.kind = kind;
        this.size = size;
    }

    static InputBlock file() {
        return new InputBlock(null, 0, Kind.LINES, new BlockSize.Counted(SizeFormula.constant(1), null, null));
    }

    InputField addField(Notation notation) {
        InputField field = new InputField(this, fields.size(), notation);
        fields.add(field);
        parts.add(field);
        return field;
    }

    InputBlock addBlock(Kind of, BlockSize sized) {
        InputBlock child = new InputBlock(this, children.size(), of, sized);
        children.add(child);
        parts.add(child);
        return child;
    }

    void endLine() {
        parts.add(new InputPart.LineEnd());
    }

    public boolean isFile() {
        return parent == null;
    }

    /** Whether it is the rest of a line of one kind, and so no list. */
    public boolean isForTag() {
        return size instanceof BlockSize.ForTag;
    }

    /** The file has none. */
    public InputBlock parent() {
        return Objects.requireNonNull(parent);
    }

    /** Whether it is that block, or inside it. */
    public boolean isWithin(InputBlock outer) {
        return equals(outer) || (parent != null && parent.isWithin(outer));
    }

    public Kind kind() {
        return kind;
    }

    public BlockSize size() {
        return size;
    }

    /** The count that grows by one with each row; null if there is none. */
    public @Nullable InputField count() {
        return size instanceof BlockSize.Counted counted ? counted.count() : null;
    }

    public List<InputPart> parts() {
        return parts;
    }

    public List<InputField> fields() {
        return fields;
    }

    public List<InputBlock> children() {
        return children;
    }

    /** This block and all inside it, each before its children. */
    public Stream<InputBlock> blocks() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(InputBlock::blocks));
    }

    /** The fields that have been read when {@code part} begins, in this row and those around it. */
    public List<InputField> fieldsBefore(InputPart part) {
        List<InputField> before = parent == null ? new ArrayList<>() : parent.fieldsBefore(this);
        for (InputPart earlier : parts.subList(0, parts.indexOf(part))) {
            if (earlier instanceof InputField field) before.add(field);
        }
        return before;
    }

    int place() {
        return place;
    }
}
