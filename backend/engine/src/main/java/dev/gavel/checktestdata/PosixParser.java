package dev.gavel.checktestdata;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** Parses a POSIX extended regular expression over bytes. */
final class PosixParser {
    private static final int MAX_DEPTH = 50;
    private static final int MAX_REPETITIONS_IN_A_ROW = 4;
    private static final int MAX_COUNT = 1_000_000_000;
    private static final int BYTES = 256;

    private final CtdValue.Text source;
    private final String pattern;
    private int at;

    PosixParser(CtdValue.Text source) {
        this.source = source;
        this.pattern = source.latin1();
    }

    PosixSyntax parse() {
        PosixSyntax whole = choice(0);
        if (at < pattern.length()) throw malformed("has a ) without a (");
        return whole;
    }

    private PosixSyntax choice(int depth) {
        if (depth > MAX_DEPTH) throw malformed("is nested more than " + MAX_DEPTH + " deep");
        List<PosixSyntax> options = new ArrayList<>();
        do options.add(sequence(depth));
        while (skips("|"));
        return options.size() == 1 ? options.getFirst() : new PosixSyntax.Choice(options);
    }

    private PosixSyntax sequence(int depth) {
        List<PosixSyntax> parts = new ArrayList<>();
        while (at < pattern.length() && !sees("|") && !sees(")")) parts.add(repeated(atom(depth)));
        return parts.size() == 1 ? parts.getFirst() : new PosixSyntax.Sequence(parts);
    }

    private PosixSyntax repeated(PosixSyntax atom) {
        PosixSyntax part = atom;
        for (int inARow = 0; inARow <= MAX_REPETITIONS_IN_A_ROW; inARow++) {
            if (skips("*")) part = new PosixSyntax.Repetition(part, 0, PosixSyntax.UNBOUNDED);
            else if (skips("+")) part = new PosixSyntax.Repetition(part, 1, PosixSyntax.UNBOUNDED);
            else if (skips("?")) part = new PosixSyntax.Repetition(part, 0, 1);
            else if (skips("{")) part = counted(part);
            else return part;
        }
        throw malformed("has more than " + MAX_REPETITIONS_IN_A_ROW + " repetitions in a row");
    }

    private PosixSyntax counted(PosixSyntax body) {
        int min = count();
        int max = min;
        if (skips(",")) max = sees("}") ? PosixSyntax.UNBOUNDED : count();
        if (!skips("}")) throw malformed("has a { without a }");
        if (max != PosixSyntax.UNBOUNDED && max < min) throw malformed("has a count that runs backwards");
        return new PosixSyntax.Repetition(body, min, max);
    }

    private int count() {
        int first = at;
        long count = 0;
        while (at < pattern.length() && pattern.charAt(at) >= '0' && pattern.charAt(at) <= '9') {
            count = count * 10 + (pattern.charAt(at++) - '0');
            if (count > MAX_COUNT) throw malformed("has a count above 10^9");
        }
        if (at == first) throw malformed("lacks a number after a {");
        return (int) count;
    }

    private PosixSyntax atom(int depth) {
        char c = pattern.charAt(at++);
        return switch (c) {
            case '(' -> {
                PosixSyntax group = choice(depth + 1);
                if (!skips(")")) throw malformed("has a ( without a )");
                yield group;
            }
            case '[' -> new PosixSyntax.OneOf(bracketed());
            case '.' -> range(1, BYTES - 1);
            case '^', '$' -> new PosixSyntax.Anchor(c == '^');
            case '*', '+', '?', '{' -> throw malformed("has nothing to repeat before a " + c);
            case '\\' -> {
                char escaped = take("ends with a backslash");
                if (escaped < 128 && Character.isLetterOrDigit(escaped))
                    throw malformed("has \\" + escaped + ", which POSIX does not know; use a class such as [0-9]");
                yield range(escaped, escaped);
            }
            default -> range(c, c);
        };
    }

    private static PosixSyntax range(int first, int last) {
        BitSet bytes = new BitSet();
        bytes.set(first, last + 1);
        return new PosixSyntax.OneOf(bytes);
    }

    /** Here a backslash is an ordinary character, and so is a ] that comes first. */
    private BitSet bracketed() {
        BitSet bytes = new BitSet();
        boolean negated = skips("^");
        do {
            if (skips("[:")) {
                bytes.or(namedClass());
            } else {
                char first = member();
                char last = !sees("-]") && skips("-") ? member() : first;
                if (last < first) throw malformed("has a range that runs backwards");
                bytes.set(first, last + 1);
            }
        } while (!skips("]"));
        if (negated) bytes.flip(0, BYTES);
        return bytes;
    }

    private char member() {
        String closing = skips("[.") ? ".]" : skips("[=") ? "=]" : "";
        char member = take("has a [ without a ]");
        if (!skips(closing)) throw malformed("needs " + closing + " after one character");
        return member;
    }

    private BitSet namedClass() {
        int end = pattern.indexOf(":]", at);
        if (end < 0) throw malformed("has a [: without a :]");
        Pattern members = Pattern.compile(
                switch (pattern.substring(at, end)) {
                    case "alnum" -> "\\p{Alnum}";
                    case "alpha" -> "\\p{Alpha}";
                    case "blank" -> "\\p{Blank}";
                    case "cntrl" -> "\\p{Cntrl}";
                    case "digit", "d" -> "\\d";
                    case "graph" -> "\\p{Graph}";
                    case "lower" -> "\\p{Lower}";
                    case "print" -> "\\p{Print}";
                    case "punct" -> "\\p{Punct}";
                    case "space", "s" -> "\\s";
                    case "upper" -> "\\p{Upper}";
                    case "xdigit" -> "\\p{XDigit}";
                    case "w" -> "\\w";
                    default -> throw malformed("names an unknown class");
                });
        at = end + 2;
        BitSet bytes = new BitSet();
        for (int c = 0; c < 128; c++)
            bytes.set(c, members.matcher(Character.toString(c)).matches());
        return bytes;
    }

    private char take(String otherwise) {
        if (at == pattern.length()) throw malformed(otherwise);
        return pattern.charAt(at++);
    }

    private boolean sees(String text) {
        return pattern.startsWith(text, at);
    }

    private boolean skips(String text) {
        if (!sees(text)) return false;
        at += text.length();
        return true;
    }

    private CtdFailure malformed(String what) {
        return CtdFailure.error("the regular expression " + source.shown() + " " + what);
    }
}
