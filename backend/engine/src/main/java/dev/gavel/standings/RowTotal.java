package dev.gavel.standings;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;

/**
 * The sum of an entrant's cells.
 *
 * @param penalty in minutes
 * @param lastSolve the minute of the last solve, or 0
 */
public record RowTotal(int solved, long penalty, long lastSolve, BigDecimal points) {
    static RowTotal of(List<BoardCell> cells) {
        int solved = 0;
        long penalty = 0;
        long lastSolve = 0;
        BigDecimal points = BigDecimal.ZERO;
        for (BoardCell cell : cells) {
            if (cell.points().signum() != 0) points = points.add(cell.points());
            if (!cell.solved()) continue;
            solved++;
            penalty += cell.penalty();
            lastSolve = Math.max(lastSolve, cell.minute());
        }
        return new RowTotal(solved, penalty, lastSolve, CellScorer.rounded(points));
    }

    /** Whether it is better than having sent nothing. */
    public boolean scored(RankingRules rules) {
        return rules.byPoints() ? points.signum() > 0 : solved > 0;
    }

    /** The better first. Totals that it finds equal share a rank. */
    public static Comparator<RowTotal> order(RankingRules rules) {
        return rules.byPoints() ? (one, other) -> other.points.compareTo(one.points) : RowTotal::compareSolves;
    }

    private int compareSolves(RowTotal other) {
        if (solved != other.solved) return Integer.compare(other.solved, solved);
        return penalty != other.penalty
                ? Long.compare(penalty, other.penalty)
                : Long.compare(lastSolve, other.lastSolve);
    }
}
