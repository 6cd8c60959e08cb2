package dev.gavel.checktestdata;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.checktestdata.CtdCommand.Notation;
import dev.gavel.checktestdata.CtdValue.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;

/** The bytes that are checked, and a place in them. Each {@code read} moves on or throws a {@link CtdFailure}. */
final class CtdInput {
    /** @param normalised whether it has no exponent, or else one digit other than 0 before its point */
    record FloatToken(CtdValue value, int decimals, boolean normalised) {}

    private static final int END = -1;
    private static final int DIGITS_OF_A_LONG = 18;

    /** The JDK reads a file through a native buffer of the size that is asked for, and keeps that buffer. */
    private static final int READ_AT_ONCE = 64 << 10;

    private final byte[] bytes;
    private final CtdBudget budget;
    private int at;

    private CtdInput(byte[] bytes, CtdBudget budget) {
        this.bytes = bytes;
        this.budget = budget;
    }

    static CtdInput load(Blob input, BlobStore store, CtdBudget budget) {
        budget.hold(input.size());
        byte[] bytes = new byte[(int) input.size()];
        try (InputStream in = store.open(input)) {
            for (int from = 0; from < bytes.length; from += READ_AT_ONCE)
                IOUtils.readFully(in, bytes, from, Math.min(READ_AT_ONCE, bytes.length - from));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new CtdInput(bytes, budget);
    }

    int position() {
        return at;
    }

    boolean atEnd() {
        return at == bytes.length;
    }

    /** The next byte, or -1. */
    int peek() {
        return atEnd() ? END : bytes[at] & 0xFF;
    }

    /** "line 2, column 5", where columns count bytes. */
    String describe(int position) {
        int line = 1;
        int lineStart = 0;
        for (int i = 0; i < position; i++) {
            if (bytes[i] != '\n') continue;
            line++;
            lineStart = i + 1;
        }
        return "line " + line + ", column " + (position - lineStart + 1);
    }

    void readEnd() {
        if (!atEnd()) throw expected("the end of the input", at);
    }

    void readByte(char wanted) {
        if (!skips(wanted)) throw expected(wanted == ' ' ? "a space" : "a line feed", at);
    }

    void readString(Text wanted) {
        budget.spend(wanted.effort());
        int end = at + Math.min(wanted.length(), bytes.length - at);
        if (new Text(bytes, at, end).compareWith(wanted) != 0) throw expected(wanted.shown(), at);
        at = end;
    }

    Text readMatch(PosixPattern pattern, PosixMatcher matcher) {
        int start = at;
        int end = matcher.longestMatch(pattern, bytes, start);
        if (end < 0) throw expected("a match of " + pattern.source().shown(), start);
        at = end;
        return new Text(bytes, start, end);
    }

    CtdValue readInteger() {
        int start = at;
        boolean negative = skips('-');
        int first = at;
        int digits = readWholeNumber("an integer", start);
        if (negative && bytes[first] == '0') throw CtdFailure.mismatch("-0 is no integer");
        if (digits > DIGITS_OF_A_LONG) return CtdArithmetic.parseInteger(numberSince(start));
        long value = 0;
        for (int i = first; i < at; i++) value = value * 10 + (bytes[i] - '0');
        return new CtdValue.Small(negative ? -value : value);
    }

    FloatToken readFloat(Notation notation) {
        int start = at;
        skips('-');
        boolean belowOne = peek() == '0';
        int whole = readWholeNumber("a number", start);
        int decimals = skips('.') ? readDigits("digits after the point", start) : 0;
        boolean exponent = notation != Notation.FIXED && (skips('e') || skips('E'));
        if (exponent) {
            if (!skips('-')) skips('+');
            readWholeNumber("digits in the exponent", start);
        } else if (notation == Notation.SCIENTIFIC) {
            throw expected("a number with an exponent", start);
        }
        return new FloatToken(
                CtdArithmetic.parseDecimal(numberSince(start)),
                decimals,
                !exponent || (whole == 1 && !belowOne && decimals > 0));
    }

    private int readWholeNumber(String wanted, int start) {
        boolean zero = peek() == '0';
        int digits = readDigits(wanted, start);
        if (zero && digits > 1) throw CtdFailure.mismatch(new Text(bytes, start, at).escaped() + " has a leading zero");
        return digits;
    }

    private int readDigits(String wanted, int start) {
        int first = at;
        while (at < bytes.length && bytes[at] >= '0' && bytes[at] <= '9') at++;
        if (at == first) throw expected(wanted, start);
        if (at - first > CtdArithmetic.MAX_DIGITS) throw CtdArithmetic.tooLong();
        budget.spend(at - first);
        return at - first;
    }

    private String numberSince(int start) {
        return new Text(bytes, start, at).latin1();
    }

    private boolean skips(char wanted) {
        if (peek() != wanted) return false;
        at++;
        return true;
    }

    private CtdFailure expected(String wanted, int start) {
        int end = start;
        while (end < bytes.length && end - start <= CtdValue.SHOWN) if (bytes[end++] == '\n') break;
        String found = start == bytes.length ? "the end of the input" : new Text(bytes, start, end).shown();
        return CtdFailure.mismatch("expected " + wanted + ", but found " + found);
    }
}
