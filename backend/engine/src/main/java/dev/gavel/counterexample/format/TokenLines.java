package dev.gavel.counterexample.format;

import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** An input as lines of tokens. Past its end, lines are empty. */
public record TokenLines(List<List<String>> lines) {
    /** Stands for a token that is no whole number, and for a value that is still to be chosen. */
    public static final long NO_NUMBER = Long.MIN_VALUE;

    public static TokenLines of(String text) {
        return new TokenLines(text.stripTrailing().lines().map(TokenLines::tokens).toList());
    }

    /** Spaces that draw a picture are kept, as part of one token. Those between numbers never matter. */
    private static List<String> tokens(String line) {
        boolean drawn = (line.startsWith(" ") || line.stripTrailing().contains("  "))
                && !StringUtils.containsOnly(line, "0123456789-. \t");
        return drawn ? List.of(line) : List.of(StringUtils.split(line, " \t"));
    }

    /** The token's value if it is written as Java would write it, without a plus or leading zeros. */
    public static long number(String token) {
        int first = token.startsWith("-") ? 1 : 0;
        int digits = token.length() - first;
        if (digits < 1 || digits > 19 || (token.charAt(first) == '0' && token.length() > 1)) return NO_NUMBER;
        long value = 0;
        for (int i = first; i < token.length(); i++) {
            int digit = token.charAt(i) - '0';
            if (digit < 0 || digit > 9) return NO_NUMBER;
            value = value * 10 + digit;
        }
        if (value < 0) return NO_NUMBER;
        return first == 1 ? -value : value;
    }

    public int size() {
        return lines.size();
    }

    public List<String> line(int index) {
        return index < lines.size() ? lines.get(index) : List.of();
    }

    TokenLines withoutLastLine() {
        return new TokenLines(lines.subList(0, lines.size() - 1));
    }
}
