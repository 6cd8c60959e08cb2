package dev.gavel.units;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers of bytes as people read them. */
public final class SizeText {
    private static final long KIB = 1 << 10;
    private static final long MIB = 1 << 20;

    private SizeText() {}

    /** "512 bytes", "1.5 KiB", "256 MiB" */
    public static String rounded(long bytes) {
        return toOneDecimal(bytes, RoundingMode.HALF_UP);
    }

    /** Like {@link #rounded}, but a size that is just over a limit never looks equal to it. */
    public static String roundedUp(long bytes) {
        return toOneDecimal(bytes, RoundingMode.CEILING);
    }

    /** In the largest unit that divides it, so that two sizes that differ never look alike. */
    public static String exact(long bytes) {
        if (bytes % MIB == 0) return bytes / MIB + " MiB";
        return bytes % KIB == 0 ? bytes / KIB + " KiB" : bytes + " bytes";
    }

    private static String toOneDecimal(long bytes, RoundingMode rounding) {
        if (bytes < KIB) return String.format(Locale.ROOT, bytes == 1 ? "%,d byte" : "%,d bytes", bytes);
        boolean small = bytes < MIB;
        BigDecimal scaled = BigDecimal.valueOf(bytes).divide(BigDecimal.valueOf(small ? KIB : MIB), 1, rounding);
        return scaled.stripTrailingZeros().toPlainString() + (small ? " KiB" : " MiB");
    }
}
