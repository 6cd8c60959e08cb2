package dev.gavel.units;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Lengths of time as people read them. */
public final class DurationText {
    private DurationText() {}

    /** "2 s", "0.125 s": to the millisecond, as limits are set. */
    public static String seconds(Duration length) {
        return numberOfSeconds(length) + " s";
    }

    /** "125 ms", "2.50 s": what a run took. */
    public static String measured(Duration length) {
        return length.toMillis() < 1000 ? length.toMillis() + " ms" : inSeconds(length);
    }

    /** "0.13 s": one unit and two decimals throughout a column. */
    public static String inSeconds(Duration length) {
        return BigDecimal.valueOf(length.toMillis(), 3).setScale(2, RoundingMode.HALF_UP) + " s";
    }

    /** "2 days 3 h", "5 h", "1 h 30 min" */
    public static String words(Duration length) {
        List<String> parts = new ArrayList<>();
        if (length.toDays() > 0) parts.add(length.toDays() + (length.toDays() == 1 ? " day" : " days"));
        if (length.toHoursPart() > 0) parts.add(length.toHoursPart() + " h");
        if (length.toMinutesPart() > 0 || parts.isEmpty()) parts.add(length.toMinutesPart() + " min");
        return String.join(" ", parts);
    }

    /** "4:05:09" */
    public static String digits(Duration length) {
        return String.format(
                Locale.ROOT, "%d:%02d:%02d", length.toHours(), length.toMinutesPart(), length.toSecondsPart());
    }

    private static String numberOfSeconds(Duration length) {
        return BigDecimal.valueOf(length.toMillis(), 3).stripTrailingZeros().toPlainString();
    }
}
