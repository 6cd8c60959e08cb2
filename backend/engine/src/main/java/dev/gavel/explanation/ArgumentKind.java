package dev.gavel.explanation;

import dev.gavel.units.DurationText;
import dev.gavel.units.SizeText;
import java.time.Duration;

/** What an argument of a {@link Sentence} holds, and so how a language words it. */
public enum ArgumentKind {
    /** The same in every language, such as a file's name or an exit code. */
    TEXT,
    /** A time limit. */
    MILLISECONDS,
    /** In bytes. */
    SIZE,
    /** In bytes; one that is just over a limit must not look equal to it. */
    SIZE_ROUNDED_UP,
    /** Texts of which any one will do, each on a line. */
    CHOICES,
    /** A token of an output, or one character of white space; empty where the output has ended. */
    TOKEN;

    private static final int QUOTED = 60;

    String english(String value) {
        return switch (this) {
            case TEXT -> value;
            case MILLISECONDS -> DurationText.seconds(Duration.ofMillis(Long.parseLong(value)));
            case SIZE -> SizeText.rounded(Long.parseLong(value));
            case SIZE_ROUNDED_UP -> SizeText.roundedUp(Long.parseLong(value));
            case CHOICES -> value.replace("\n", " or ");
            case TOKEN ->
                switch (value) {
                    case "" -> "the end of the output";
                    case " " -> "a space";
                    case "\t" -> "a tab";
                    case "\n" -> "a line break";
                    case "\r" -> "a carriage return";
                    default -> "\"" + legible(value) + "\"";
                };
        };
    }

    /** A token's beginning. It spells out what cannot be seen, or two tokens that differ would look the same. */
    public static String legible(String token) {
        StringBuilder shown = new StringBuilder();
        token.codePoints().limit(QUOTED).forEach(c -> {
            boolean invisible =
                    Character.isISOControl(c) || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
            shown.append(invisible ? "<U+%04X>".formatted(c) : Character.toString(c));
        });
        return shown + (token.codePointCount(0, token.length()) > QUOTED ? "…" : "");
    }
}
