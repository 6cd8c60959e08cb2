package dev.gavel.checktestdata;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** What a variable holds. Compare values with {@link CtdArithmetic#compare}, for which 1 and 1.0 are the same. */
sealed interface CtdValue {
    /** The most characters that a message quotes. */
    int SHOWN = 40;

    record Small(long value) implements CtdValue {}

    /** An integer that is no {@code long}. */
    record Big(BigInteger value) implements CtdValue {}

    record Decimal(BigDecimal value) implements CtdValue {}

    /** A view of bytes that never change. */
    final class Text implements CtdValue {
        private final byte[] bytes;
        private final int from;
        private final int to;

        Text(byte[] bytes, int from, int to) {
            this.bytes = bytes;
            this.from = from;
            this.to = to;
        }

        int length() {
            return to - from;
        }

        int at(int index) {
            return bytes[from + index] & 0xFF;
        }

        boolean contains(int wanted) {
            for (int i = 0; i < length(); i++) if (at(i) == wanted) return true;
            return false;
        }

        int compareWith(Text other) {
            return Arrays.compareUnsigned(bytes, from, to, other.bytes, other.from, other.to);
        }

        /** One character for each byte. */
        String latin1() {
            return new String(bytes, from, length(), StandardCharsets.ISO_8859_1);
        }

        /** Its beginning, with escapes as a program writes them. */
        String escaped() {
            StringBuilder shown = new StringBuilder();
            for (int i = 0; i < Math.min(length(), SHOWN); i++) {
                int c = at(i);
                switch (c) {
                    case '\n' -> shown.append("\\n");
                    case '\r' -> shown.append("\\r");
                    case '\t' -> shown.append("\\t");
                    case '"' -> shown.append("\\\"");
                    default -> shown.append(c < ' ' || c > '~' ? "\\%03o".formatted(c) : Character.toString(c));
                }
            }
            return length() > SHOWN ? shown + "…" : shown.toString();
        }
    }

    static CtdValue of(BigInteger value) {
        return value.bitLength() < Long.SIZE ? new Small(value.longValue()) : new Big(value);
    }

    /** The bytes that keeping it costs, at most. */
    default long footprint() {
        return switch (this) {
            case Small _ -> 24;
            case Text _ -> 32;
            case Big(var value) -> 96 + value.bitLength() / 8;
            case Decimal(var value) -> 144 + value.unscaledValue().bitLength() / 8;
        };
    }

    /** The steps that an operation on it counts as. */
    default long effort() {
        return switch (this) {
            case Small _ -> 1;
            case Text text -> 1 + text.length();
            case Big _ -> footprint();
            case Decimal(var value) -> footprint() + Math.abs(value.scale());
        };
    }

    /** For a message, and so never long. */
    default String shown() {
        return switch (this) {
            case Small(long value) -> Long.toString(value);
            case Text text -> '"' + text.escaped() + '"';
            case Big(var value) -> shown(new BigDecimal(value));
            case Decimal(var value) -> shown(value);
        };
    }

    private static String shown(BigDecimal value) {
        if (value.precision() > SHOWN) return "about " + value.round(MathContext.DECIMAL32);
        return Math.abs(value.scale()) > SHOWN ? value.toString() : value.toPlainString();
    }
}
