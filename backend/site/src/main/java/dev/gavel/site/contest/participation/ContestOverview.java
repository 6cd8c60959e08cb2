package dev.gavel.site.contest.participation;

import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.EntrantTime;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.standings.BoardCell;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A contest's first page, for one viewer.
 *
 * @param sealed see {@code ReusedProblems#sealed}
 * @param description sanitised HTML
 * @param languages by name; empty for all
 */
record ContestOverview(
        ContestViewer contestViewer,
        List<Line> problems,
        Set<Long> sealed,
        boolean mayLeave,
        String description,
        List<String> languages) {
    /**
     * @param cell the viewer's own result
     * @param practised whether they have solved it off the board
     */
    record Line(ContestProblem problem, BoardCell cell, boolean practised) {}

    public boolean byPoints() {
        return contestViewer.contest().rules().byPoints();
    }

    /** When the page fetches itself anew. A teammate may submit at any time. */
    public String trigger() {
        boolean pending = problems.stream().anyMatch(line -> line.cell().pending() > 0);
        return "gavel:contest from:document"
                + (pending ? ", every 3s" : contestViewer.competing() ? ", every 30s" : "");
    }

    /** The viewer's own, unless theirs is a virtual participation's: that leaves the contest's dates as they were. */
    public EntrantTime time() {
        Entrant entrant = contestViewer.entrant();
        return entrant != null && entrant.kind() == Entrant.Kind.VIRTUAL
                ? contestViewer.contest().timeOf(null)
                : contestViewer.time();
    }

    /** "2 days 3 h", "5 h", "1 h 30 min" */
    public static String words(Duration length) {
        List<String> parts = new ArrayList<>();
        if (length.toDays() > 0) parts.add(Messages.text("contest.length.days", length.toDays()));
        if (length.toHoursPart() > 0) parts.add(Messages.text("contest.length.hours", length.toHoursPart()));
        if (length.toMinutesPart() > 0 || parts.isEmpty())
            parts.add(Messages.text("contest.length.minutes", length.toMinutesPart()));
        return String.join(" ", parts);
    }

    /** As the contest's own clocks show it. */
    public String zoned(Instant moment) {
        ZonedDateTime there = moment.atZone(contestViewer.contest().schedule().zone());
        return Messages.text(
                "contest.facts.zoned",
                there.getDayOfMonth(),
                there.getMonth()
                        .getDisplayName(TextStyle.SHORT, Messages.language().locale()),
                there.toLocalTime().truncatedTo(ChronoUnit.MINUTES).toString(),
                there.getZone().getId());
    }
}
