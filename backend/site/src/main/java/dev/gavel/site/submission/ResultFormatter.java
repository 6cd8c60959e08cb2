package dev.gavel.site.submission;

import dev.gavel.grading.result.ResultName;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.translation.Quantities;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A result's name and figures in the reader's language, with a dash for one that is missing. Templates get an instance. */
public final class ResultFormatter {
    private static final String NONE = "–";

    public static String name(ResultName result) {
        return Messages.text("verdict." + result.id());
    }

    public static String name(Verdict verdict) {
        return Messages.text("verdict." + verdict.id());
    }

    public static String time(@Nullable Duration cpu) {
        return cpu == null ? NONE : Quantities.measured(cpu);
    }

    public static String size(@Nullable Long bytes) {
        return bytes == null ? NONE : Quantities.bytes(bytes);
    }

    public static String score(@Nullable BigDecimal score, @Nullable BigDecimal maxScore) {
        if (score == null) return NONE;
        return rounded(score) + (maxScore == null ? "" : " / " + rounded(maxScore));
    }

    private static String rounded(BigDecimal number) {
        return Quantities.decimal(number.setScale(4, RoundingMode.HALF_UP).stripTrailingZeros());
    }
}
