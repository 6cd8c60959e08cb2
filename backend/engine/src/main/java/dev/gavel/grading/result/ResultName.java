package dev.gavel.grading.result;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What people are told that a submission or a group got. A verdict alone misleads where there are points: AC can come
 * with few of them, and a report script can give many to a WA.
 */
public enum ResultName {
    AC(Verdict.AC),
    PARTLY("Partly solved"),
    /** The problem's rules accept it, and give it nothing. */
    ZERO("No points"),
    WA(Verdict.WA),
    PE(Verdict.PE),
    TLE(Verdict.TLE),
    MLE(Verdict.MLE),
    OLE(Verdict.OLE),
    RTE(Verdict.RTE),
    CE(Verdict.CE),
    JE(Verdict.JE),
    PENDING("Pending");

    private final String title;

    ResultName(Verdict verdict) {
        this(verdict.title());
    }

    ResultName(String title) {
        this.title = title;
    }

    /** Queries filter and count by the SQL function {@code result_name}, which a test holds equal to this. */
    public static ResultName of(@Nullable Verdict verdict, @Nullable BigDecimal score, @Nullable BigDecimal maxScore) {
        if (verdict == null) return PENDING;
        ResultName plain = valueOf(verdict.name());
        if (score == null || maxScore == null || score.compareTo(maxScore) >= 0) return plain;
        return switch (verdict) {
            case AC -> score.signum() > 0 ? PARTLY : ZERO;
            case WA, TLE, MLE, OLE, RTE -> score.signum() > 0 ? PARTLY : plain;
            // A presentation error means part of the points already, and says why.
            case PE, CE, JE -> plain;
        };
    }

    /** By its code, in any letter case. */
    public static Optional<ResultName> find(String code) {
        return Stream.of(values())
                .filter(it -> it.name().equalsIgnoreCase(code))
                .findFirst();
    }

    /** Its name in lower case, as addresses, styles and messages have it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }
}
