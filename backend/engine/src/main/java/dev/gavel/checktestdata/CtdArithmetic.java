package dev.gavel.checktestdata;

import dev.gavel.checktestdata.CtdExpression.Operator;
import dev.gavel.checktestdata.CtdValue.Big;
import dev.gavel.checktestdata.CtdValue.Decimal;
import dev.gavel.checktestdata.CtdValue.Small;
import dev.gavel.checktestdata.CtdValue.Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Locale;

/** Makes, combines and compares values. No number gets so big that one operation on it takes long. */
final class CtdArithmetic {
    static final int MAX_DIGITS = 250_000;

    private static final double BITS_PER_DIGIT = Math.log(10) / Math.log(2);
    private static final int MAX_BITS = (int) Math.ceil(MAX_DIGITS * BITS_PER_DIGIT);
    private static final int DIGITS_PARSED_AT_ONCE = 1000;

    /** The original computes with 256 bits, which is 77 digits. */
    private static final MathContext PRECISION = new MathContext(100);

    private CtdArithmetic() {}

    /** Of digits, perhaps after a minus sign. */
    static CtdValue parseInteger(String text) {
        return CtdValue.of(signedDigits(text));
    }

    /** Of an integer with a fraction or an exponent or neither. It is exact. */
    static CtdValue parseDecimal(String text) {
        int e = Math.max(text.indexOf('e'), text.indexOf('E'));
        String mantissa = e < 0 ? text : text.substring(0, e);
        int point = mantissa.indexOf('.');
        long scale = point < 0 ? 0 : mantissa.length() - point - 1;
        try {
            if (e >= 0) scale -= Integer.parseInt(text.substring(e + 1));
        } catch (NumberFormatException _) {
            throw tooLong();
        }
        if (Math.abs(scale) > MAX_DIGITS) throw tooLong();
        return new Decimal(new BigDecimal(signedDigits(mantissa.replace(".", "")), (int) scale));
    }

    private static BigInteger signedDigits(String text) {
        boolean negative = text.startsWith("-");
        String digits = negative ? text.substring(1) : text;
        if (digits.length() > MAX_DIGITS) throw tooLong();
        return negative ? digits(digits).negate() : digits(digits);
    }

    /** By halves, since BigInteger's own way takes quadratic time. */
    private static BigInteger digits(String digits) {
        if (digits.length() <= DIGITS_PARSED_AT_ONCE) return new BigInteger(digits);
        int half = digits.length() / 2;
        return digits(digits.substring(0, half))
                .multiply(BigInteger.TEN.pow(digits.length() - half))
                .add(digits(digits.substring(half)));
    }

    static CtdValue negate(CtdValue value) {
        return value instanceof Decimal(var decimal)
                ? new Decimal(decimal.negate())
                : apply(Operator.MINUS, new Small(0), value);
    }

    static CtdValue apply(Operator operator, CtdValue left, CtdValue right) {
        if (left instanceof Small(long a) && right instanceof Small(long b) && staysSmall(operator, a, b)) {
            return new Small(
                    switch (operator) {
                        case PLUS -> a + b;
                        case MINUS -> a - b;
                        case TIMES -> a * b;
                        case DIVIDE -> a / b;
                        case REMAINDER -> a % b;
                        case POWER -> Math.powExact(a, (int) b);
                    });
        }
        if ((operator == Operator.DIVIDE || operator == Operator.REMAINDER)
                && decimal(right).signum() == 0) throw CtdFailure.error("it divides by zero");
        if (left instanceof Decimal || right instanceof Decimal) {
            BigDecimal result = onDecimals(operator, decimal(left), right);
            if (result.signum() == 0) return new Decimal(BigDecimal.ZERO);
            if (Math.abs((long) result.scale()) > MAX_DIGITS) throw tooLong();
            return new Decimal(result);
        }
        BigInteger result = onIntegers(operator, integer(left), right);
        if (result.bitLength() > MAX_BITS) throw tooLong();
        return CtdValue.of(result);
    }

    private static boolean staysSmall(Operator operator, long a, long b) {
        return switch (operator) {
            case PLUS, MINUS -> Math.max(bits(a), bits(b)) < 62;
            case TIMES -> bits(a) + bits(b) < 63;
            case DIVIDE, REMAINDER -> b != 0 && a != Long.MIN_VALUE;
            case POWER -> b >= 0 && b < 63 && bits(a) * b < 63;
        };
    }

    private static int bits(long value) {
        return Long.SIZE - Long.numberOfLeadingZeros(Math.abs(value));
    }

    private static BigInteger onIntegers(Operator operator, BigInteger left, CtdValue right) {
        return switch (operator) {
            case PLUS -> left.add(integer(right));
            case MINUS -> left.subtract(integer(right));
            case TIMES -> left.multiply(integer(right));
            case DIVIDE -> left.divide(integer(right));
            case REMAINDER -> left.remainder(integer(right));
            case POWER -> power(left, count(right, "an exponent"));
        };
    }

    private static BigInteger power(BigInteger base, long exponent) {
        int bits = base.abs().bitLength();
        // Of 0, 1 and -1, the powers repeat.
        if (bits <= 1) return base.pow(exponent == 0 ? 0 : 2 - (int) (exponent % 2));
        if (exponent > MAX_BITS / (bits - 1)) throw tooLong();
        return base.pow((int) exponent);
    }

    private static BigDecimal onDecimals(Operator operator, BigDecimal left, CtdValue right) {
        try {
            return switch (operator) {
                case PLUS -> left.add(decimal(right), PRECISION);
                case MINUS -> left.subtract(decimal(right), PRECISION);
                case TIMES -> left.multiply(decimal(right), PRECISION);
                case DIVIDE -> left.divide(decimal(right), PRECISION);
                case REMAINDER -> throw CtdFailure.error("% works only on integers");
                case POWER -> left.round(PRECISION).pow(Math.toIntExact(count(right, "an exponent")), PRECISION);
            };
        } catch (ArithmeticException _) {
            throw tooLong();
        }
    }

    /** A total order, in which strings come after numbers. */
    static int compare(CtdValue left, CtdValue right, CtdBudget budget) {
        if (left instanceof Small(long a) && right instanceof Small(long b)) {
            budget.spend(1);
            return Long.compare(a, b);
        }
        budget.spend(left.effort() + right.effort());
        if (left instanceof Text a) return right instanceof Text b ? a.compareWith(b) : 1;
        if (right instanceof Text) return -1;
        return left instanceof Decimal || right instanceof Decimal
                ? decimal(left).compareTo(decimal(right))
                : integer(left).compareTo(integer(right));
    }

    /** @param role what messages call it */
    static long count(CtdValue value, String role) {
        if (value instanceof Small(long count) && count >= 0) return count;
        throw CtdFailure.error(role + " must be an integer from 0 to 2^63-1, and not " + describe(value));
    }

    static CtdValue requireInteger(CtdValue value) {
        if (value instanceof Small || value instanceof Big) return value;
        throw wrongType("an integer", value);
    }

    static CtdValue requireNumber(CtdValue value) {
        if (value instanceof Text) throw wrongType("a number", value);
        return value;
    }

    static Text requireText(CtdValue value) {
        if (value instanceof Text text) return text;
        throw wrongType("a string", value);
    }

    static CtdFailure tooLong() {
        return CtdFailure.error(String.format(Locale.ROOT, "a number has more than %,d digits", MAX_DIGITS));
    }

    private static BigInteger integer(CtdValue value) {
        return switch (value) {
            case Small(long small) -> BigInteger.valueOf(small);
            case Big(var big) -> big;
            case Decimal _, Text _ -> throw wrongType("a number", value);
        };
    }

    private static BigDecimal decimal(CtdValue value) {
        return switch (value) {
            case Small(long small) -> BigDecimal.valueOf(small);
            case Big(var big) -> new BigDecimal(big);
            case Decimal(var decimal) -> decimal;
            case Text _ -> throw wrongType("a number", value);
        };
    }

    static CtdFailure wrongType(String wanted, CtdValue value) {
        return CtdFailure.error("it needs " + wanted + ", and not " + describe(value));
    }

    private static String describe(CtdValue value) {
        return (value instanceof Decimal ? "the float " : "") + value.shown();
    }
}
