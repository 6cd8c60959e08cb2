package dev.gavel.standings;

import java.util.List;
import java.util.Optional;

/**
 * The standings as one viewer may know them. It holds nothing else, so all of it may be shown.
 *
 * @param rows the best first; those who share a rank go by name
 */
public record Board(RankingRules rules, List<BoardColumn> columns, List<BoardRow> rows) {
    /** Searches the rows, so walk {@link #rows} rather than ask for every entrant. */
    public Optional<BoardRow> row(long entrant) {
        for (BoardRow row : rows) if (row.entrant().id() == entrant) return Optional.of(row);
        return Optional.empty();
    }

    /** How many runs that could still change a rank are unjudged or frozen. */
    public int pendingOfficialRuns() {
        return rows.stream()
                .filter(row -> row.entrant().ranked())
                .flatMap(row -> row.cells().stream())
                .mapToInt(BoardCell::pending)
                .sum();
    }

    public boolean firstToSolve(BoardRow row, int column) {
        BoardCell cell = row.cells().get(column);
        var first = columns.get(column).firstSolve();
        return first != null && row.entrant().ranked() && cell.solved() && first.equals(cell.time());
    }
}
