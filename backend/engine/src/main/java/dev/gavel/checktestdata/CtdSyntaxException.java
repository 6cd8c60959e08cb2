package dev.gavel.checktestdata;

/** A text is no Checktestdata program. The message is for its author. */
public final class CtdSyntaxException extends RuntimeException {
    private static final long serialVersionUID = 1;

    CtdSyntaxException(String message) {
        super(message);
    }

    CtdSyntaxException(int line, int column, String what) {
        this("Line " + line + ", column " + column + ": " + what + ".");
    }
}
