package dev.gavel.counterexample.format;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;

/** How a field's values are written. */
public sealed interface Notation {
    /** {@link TokenLines#NO_NUMBER} if the token is not written so. */
    long read(String token);

    String write(long value);

    /** Whether the values have an order and a size that mean something. */
    default boolean isNumber() {
        return true;
    }

    /** The value that is written as 1. */
    default long unit() {
        return 1;
    }

    record Whole() implements Notation {
        @Override
        public long read(String token) {
            return TokenLines.number(token);
        }

        @Override
        public String write(long value) {
            return Long.toString(value);
        }
    }

    /**
     * Values are counted in the last of so many decimal places, and any further ones are dropped. At least {@code
     * fewestPlaces} are written.
     */
    record Decimal(int places, int fewestPlaces) implements Notation {
        static final Pattern FORM = Pattern.compile("-?(0|[1-9]\\d{0,17})(\\.\\d{1,40})?");

        @Override
        public long read(String token) {
            if (!FORM.matcher(token).matches()) return TokenLines.NO_NUMBER;
            return TokenLines.number(
                    new BigDecimal(token).scaleByPowerOfTen(places).toBigInteger().toString());
        }

        @Override
        public String write(long value) {
            BigDecimal number = BigDecimal.valueOf(value, places).stripTrailingZeros();
            return number.setScale(Math.max(fewestPlaces, number.scale())).toPlainString();
        }

        @Override
        public long unit() {
            return Math.powExact(10L, places);
        }
    }

    /** One of a few words, by its place among them. */
    record Word(List<String> words) implements Notation {
        @Override
        public long read(String token) {
            int place = words.indexOf(token);
            return place < 0 ? TokenLines.NO_NUMBER : place;
        }

        @Override
        public String write(long value) {
            return words.get((int) value);
        }

        @Override
        public boolean isNumber() {
            return false;
        }
    }

    /** One character of a string, by its code point. */
    record Letter() implements Notation {
        @Override
        public long read(String token) {
            return token.codePointAt(0);
        }

        @Override
        public String write(long value) {
            return Character.toString((int) value);
        }

        @Override
        public boolean isNumber() {
            return false;
        }
    }
}
