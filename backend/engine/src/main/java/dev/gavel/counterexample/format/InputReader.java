package dev.gavel.counterexample.format;

import java.util.List;

/** Reads one input into rows. */
final class InputReader {
    private final TokenLines input;
    private int line;
    private int token;
    private int rowsLeft = InputFormat.MAX_ROWS;

    InputReader(TokenLines input) {
        this.input = input;
    }

    /** Returns whether the whole input fits the file's row, which it fills. */
    boolean readAll(InputRow file) {
        return read(file) && line >= input.size();
    }

    boolean hasRunOutOfRows() {
        return rowsLeft < 0;
    }

    private boolean read(InputRow row) {
        for (InputPart part : row.block().parts()) {
            boolean fits = switch (part) {
                case InputField field -> read(row, field);
                case InputBlock block -> block.kind() == InputBlock.Kind.LETTER ? readString(row, block) : readList(row, block);
                case InputPart.LineEnd() -> endLine();
            };
            if (!fits) return false;
        }
        return true;
    }

    private boolean read(InputRow row, InputField field) {
        if (atLineEnd()) return false;
        row.set(field, field.notation().read(input.line(line).get(token++)));
        return row.has(field);
    }

    private boolean readString(InputRow owner, InputBlock block) {
        if (atLineEnd()) return false;
        String text = input.line(line).get(token++);
        rowsLeft -= text.length();
        if (rowsLeft < 0) return false;
        text.codePoints().forEach(letter -> owner.append(block).set(block.fields().getFirst(), letter));
        return !(block.size() instanceof BlockSize.Counted counted)
                || counted.in(owner) == owner.list(block).size();
    }

    private boolean readList(InputRow owner, InputBlock block) {
        List<InputRow> rows = owner.list(block);
        while (goesOn(owner, block, rows.size())) {
            if (--rowsLeft < 0 || !read(owner.append(block))) return false;
        }
        return !(block.size() instanceof BlockSize.Counted counted) || counted.in(owner) == rows.size();
    }

    private boolean goesOn(InputRow owner, InputBlock block, int read) {
        return switch (block.size()) {
            case BlockSize.Counted counted -> read < counted.in(owner);
            case BlockSize.ForTag(var tag, long value) -> read == 0 && owner.get(tag) == value;
            case BlockSize.Free() -> block.kind() == InputBlock.Kind.LINES ? line < input.size() : !atLineEnd();
        };
    }

    private boolean atLineEnd() {
        return token >= input.line(line).size();
    }

    private boolean endLine() {
        boolean ended = atLineEnd();
        line++;
        token = 0;
        return ended;
    }
}
