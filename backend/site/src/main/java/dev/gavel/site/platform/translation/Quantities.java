package dev.gavel.site.platform.translation;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormatSymbols;
import java.time.Duration;

/** Sizes, times and fractions with the units and the decimal sign of the reader's language. */
public final class Quantities {
    private static final long KIB = 1 << 10;
    private static final long MIB = 1 << 20;

    private Quantities() {}

    /** "2.5" or "2,5", with all its digits. */
    public static String decimal(BigDecimal number) {
        String plain = number.toPlainString();
        if (number.scale() <= 0) return plain;
        return plain.replace(
                '.',
                DecimalFormatSymbols.getInstance(Messages.language().locale()).getDecimalSeparator());
    }

    /** "512 bytes", "1.5 KiB", "256 MiB" */
    public static String bytes(long bytes) {
        return toOneDecimal(bytes, RoundingMode.HALF_UP);
    }

    /** Like {@link #bytes}, but a size that is just over a limit never looks equal to it. */
    public static String bytesRoundedUp(long bytes) {
        return toOneDecimal(bytes, RoundingMode.CEILING);
    }

    /** "2 s", "0.125 s": to the millisecond, as limits are set. */
    public static String seconds(Duration length) {
        return Messages.text("quantity.s", decimal(inSeconds(length).stripTrailingZeros()));
    }

    /** "1 second", "2.5 seconds" */
    public static String secondsInWords(Duration length) {
        return Messages.text("quantity.seconds", inSeconds(length).doubleValue());
    }

    /** "125 ms", "2.50 s": what a run took. */
    public static String measured(Duration length) {
        return length.toMillis() < 1000
                ? Messages.text("quantity.ms", length.toMillis())
                : Messages.text("quantity.s", decimal(inSeconds(length).setScale(2, RoundingMode.HALF_UP)));
    }

    /** "1,250.0 ms": one unit and one decimal throughout a column. */
    public static String inMilliseconds(Duration length) {
        return Messages.text("quantity.ms", withOneDecimal(length.toNanos() / 1e6));
    }

    /** "1,024.0 MiB": likewise. */
    public static String inMebibytes(long bytes) {
        return Messages.text("quantity.mib", withOneDecimal(bytes / (double) MIB));
    }

    private static String withOneDecimal(double number) {
        return String.format(Messages.language().locale(), "%,.1f", number);
    }

    private static BigDecimal inSeconds(Duration length) {
        return BigDecimal.valueOf(length.toMillis(), 3);
    }

    private static String toOneDecimal(long bytes, RoundingMode rounding) {
        if (bytes < KIB) return Messages.text("quantity.bytes", bytes);
        boolean small = bytes < MIB;
        BigDecimal scaled = BigDecimal.valueOf(bytes).divide(BigDecimal.valueOf(small ? KIB : MIB), 1, rounding);
        return Messages.text(small ? "quantity.kib" : "quantity.mib", decimal(scaled.stripTrailingZeros()));
    }
}
