package dev.gavel.grading.result;

import java.util.Locale;
import java.util.Set;

/** The outcome of a test, a group or a submission. Constants go by the short names that contestants know. */
public enum Verdict {
    AC("Accepted"),
    WA("Wrong answer"),
    /** Of a dialogue that is right but for letter case and spacing. It is not solved, and earns half. */
    PE("Presentation error"),
    TLE("Time limit exceeded"),
    MLE("Memory limit exceeded"),
    OLE("Output limit exceeded"),
    RTE("Runtime error"),
    CE("Compile error"),
    /** A failure of the judge or of the problem, never of the submission. */
    JE("Judge error");

    private final String title;

    Verdict(String title) {
        this.title = title;
    }

    /** Its name in lower case, as addresses, styles and messages have it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    /** Packages are written for judges that call too much memory a run-time error, and too much output that or WA. */
    public boolean countsAs(Set<Verdict> named) {
        return named.contains(this)
                || (this == PE && named.contains(WA))
                || (this == MLE && named.contains(RTE))
                || (this == OLE && (named.contains(RTE) || named.contains(WA)));
    }
}
