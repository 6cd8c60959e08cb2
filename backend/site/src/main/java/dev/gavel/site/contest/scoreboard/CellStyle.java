package dev.gavel.site.contest.scoreboard;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.standings.BoardCell;
import dev.gavel.standings.BoardColumn;
import dev.gavel.standings.BoardProblem;
import dev.gavel.standings.RankingRules;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a cell is drawn, on the board and in the resolver. Its words are made only when asked for, since most rows have
 * been rendered before.
 *
 * @param kind its CSS class: first, solved, partial, failed, pending or untried
 * @param share the percentage of the problem's points that it has, for shading
 * @param tried null if nothing was sent
 */
record CellStyle(
        String kind,
        String figure,
        int share,
        @JsonIgnore @Nullable Tried tried) {
    record Tried(BoardProblem problem, BoardCell cell, boolean byPoints, boolean first) {}

    private static final CellStyle UNTRIED = new CellStyle("untried", "", 0, null);

    static CellStyle of(RankingRules rules, BoardColumn column, BoardCell cell, boolean first) {
        BoardProblem problem = column.problem();
        if (!cell.tried()) return UNTRIED;
        return new CellStyle(
                kind(cell, first),
                figure(rules, cell),
                share(problem, cell),
                new Tried(problem, cell, rules.byPoints(), first));
    }

    @JsonProperty
    public String note() {
        if (tried == null) return "";
        BoardCell cell = tried.cell();
        if (cell.pending() == 0) {
            return cell.daysLate() > 0
                    ? Messages.text("scoreboard.cell.late", cell.daysLate())
                    : Messages.text("scoreboard.cell.tries", cell.attempts());
        }
        return cell.attempts() == 0
                ? Messages.text("scoreboard.cell.pending", cell.pending())
                : Messages.text("scoreboard.cell.tries-and-pending", cell.attempts(), cell.pending());
    }

    /** The whole of it in words. */
    @JsonProperty
    public String title() {
        if (tried == null) return "";
        BoardCell cell = tried.cell();
        List<String> parts = new ArrayList<>();
        if (tried.byPoints()) {
            parts.add(Messages.text(
                    "scoreboard.cell.points",
                    cell.points().toPlainString(),
                    tried.problem().points().toPlainString()));
        } else {
            parts.add(
                    cell.solved()
                            ? Messages.text("scoreboard.cell.solved", BoardCaption.clock(cell.minute()))
                            : Messages.text("scoreboard.cell.unsolved"));
        }
        if (tried.first()) parts.add(Messages.text("scoreboard.cell.first"));
        if (cell.daysLate() > 0) parts.add(Messages.text("contest.days-late", cell.daysLate()));
        if (cell.attempts() > 0) parts.add(Messages.text("scoreboard.cell.attempts", cell.attempts()));
        if (cell.pending() > 0) parts.add(Messages.text("contest.pending", cell.pending()));
        return tried.problem().label() + ": " + String.join(", ", parts);
    }

    private static String kind(BoardCell cell, boolean first) {
        if (cell.solved()) return first ? "first" : "solved";
        if (cell.pending() > 0) return "pending";
        return cell.points().signum() > 0 ? "partial" : "failed";
    }

    private static String figure(RankingRules rules, BoardCell cell) {
        String doubt = cell.pending() > 0 && !cell.solved() ? "?" : "";
        if (rules.byPoints())
            return cell.attempts() == 0 ? doubt : cell.points().toPlainString() + doubt;
        if (cell.solved()) return String.valueOf(cell.minute());
        return doubt.isEmpty() ? "−" + cell.attempts() : doubt;
    }

    private static int share(BoardProblem problem, BoardCell cell) {
        if (problem.points().signum() == 0) return 0;
        BigDecimal share = cell.points().movePointRight(2).divide(problem.points(), MathContext.DECIMAL32);
        return Math.clamp(share.longValue(), 0, 100);
    }
}
