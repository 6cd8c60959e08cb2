package dev.gavel.standings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A board under ICPC rules as ICPC publishes it. Down to the last medal, each team has its own rank. Below that, teams
 * with at least the median team's solves are ranked by solves alone, and the rest are not ranked.
 */
public final class PublishedResults {
    /**
     * An official entrant's line.
     *
     * @param rank null for an honorable mention, unless full ranks were asked for
     * @param award such as {@code Gold Medal}, {@code Ranked} or {@code Honorable}
     */
    public record Line(BoardRow row, @Nullable Integer rank, String award, boolean winsCategory) {}

    /**
     * How the lines below the medals are told apart.
     *
     * @param fullRanks whether every team has its rank on the board
     * @param honors whether ranked teams get Highest Honors for the last medallist's solves, High Honors for one fewer,
     *     and otherwise Honors
     */
    public record Style(boolean fullRanks, boolean honors) {}

    /** Without medals, as many keep their own ranks as at the World Finals. Else the winner might share first place. */
    private static final int USUAL_MEDALS = 12;

    /** Within a rank by name, so that the order does not tell what the ranks leave out. */
    private static final Comparator<Line> ORDER = Comparator.comparing(
                    Line::rank, Comparator.nullsLast(Comparator.<Integer>naturalOrder()))
            .thenComparing(line -> line.row().entrant().name(), String.CASE_INSENSITIVE_ORDER)
            .thenComparingLong(line -> line.row().entrant().id());

    private PublishedResults() {}

    public static List<Line> of(Board board, AwardRules rules, Style style) {
        List<BoardRow> rows =
                board.rows().stream().filter(row -> row.entrant().ranked()).toList();
        if (rows.isEmpty()) return List.of();
        Map<Long, Medal> medals = Awards.medals(board, rules);
        Set<Long> categoryWinners = Awards.categoryLeaders(board).values().stream()
                .flatMap(List::stream)
                .map(row -> row.entrant().id())
                .collect(Collectors.toSet());
        BoardRow lastOwnRank = rows.stream()
                .filter(row -> medals.isEmpty()
                        ? row.rank() <= USUAL_MEDALS && row.total().solved() > 0
                        : medals.containsKey(row.entrant().id()))
                .reduce(rows.getFirst(), (_, lower) -> lower);
        int median = rows.get(rows.size() / 2).total().solved();

        Map<Integer, Integer> ranksBySolves = new HashMap<>();
        List<Line> lines = new ArrayList<>();
        for (BoardRow row : rows) {
            int solved = row.total().solved();
            boolean ownRank = row.rank() <= lastOwnRank.rank();
            boolean winsCategory = categoryWinners.contains(row.entrant().id());
            if (solved == 0 || (!ownRank && solved < median)) {
                lines.add(new Line(row, style.fullRanks() ? row.rank() : null, "Honorable", winsCategory));
                continue;
            }
            int rank =
                    ownRank || style.fullRanks() ? row.rank() : ranksBySolves.computeIfAbsent(solved, _ -> row.rank());
            Medal medal = medals.get(row.entrant().id());
            String award = medal != null
                    ? medal.metal() + " Medal"
                    : style.honors() ? honors(lastOwnRank.total().solved() - solved) : "Ranked";
            lines.add(new Line(row, rank, award, winsCategory));
        }
        return lines.stream().sorted(ORDER).toList();
    }

    private static String honors(int solvesBehind) {
        if (solvesBehind <= 0) return "Highest Honors";
        return solvesBehind == 1 ? "High Honors" : "Honors";
    }
}
