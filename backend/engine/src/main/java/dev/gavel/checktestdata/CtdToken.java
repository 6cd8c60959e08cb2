package dev.gavel.checktestdata;

/** @param text one character for each byte; of a string, what its escapes stand for */
record CtdToken(Kind kind, String text, int line, int column) {
    enum Kind {
        /** A keyword or a sign. */
        SYMBOL,
        NAME,
        NUMBER,
        STRING,
        END_OF_PROGRAM
    }

    /** Empty unless it is a keyword or a sign. */
    String symbol() {
        return kind == Kind.SYMBOL ? text : "";
    }

    CtdSyntaxException mistake(String what) {
        return new CtdSyntaxException(line, column, what);
    }

    CtdSyntaxException isNot(String wanted) {
        String found = switch (kind) {
            case SYMBOL, NAME, NUMBER -> "\"%.40s\"".formatted(text);
            case STRING -> "a string";
            case END_OF_PROGRAM -> "the end of the program";
        };
        return mistake("expected " + wanted + ", but found " + found);
    }
}
