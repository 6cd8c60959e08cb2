package dev.gavel.site.contest.scoreboard;

import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.standings.Board;
import dev.gavel.standings.BoardCell;
import dev.gavel.standings.BoardColumn;
import dev.gavel.standings.BoardResolution;
import dev.gavel.standings.BoardRow;
import dev.gavel.standings.RankingRules;
import dev.gavel.standings.RowTotal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that the resolver's page needs, so that a ceremony goes on if the network fails. The page knows no rules: it ranks
 * rows by their levels, of which the lower is the better.
 *
 * @param rows of the frozen board
 * @param unjudged how many runs are pending even at the end
 */
record ResolverData(List<Row> rows, List<Reveal> steps, int unjudged) {
    /** A row, with whether it scores in the end and what it wins then, medals aside. */
    record Row(RowStyle line, boolean ranked, int level, boolean scores, List<String> awards) {}

    record Reveal(int from, int to, int column, CellStyle face, String score, String penalty, int level) {}

    static ResolverData of(CachedContest cached) {
        BoardResolution resolution = cached.resolution();
        Board start = resolution.start();
        Board end = resolution.end();
        RankingRules rules = end.rules();
        Map<RowTotal, Integer> levels = levels(resolution);
        Map<Long, BoardRow> last = end.rows().stream()
                .collect(Collectors.toMap(row -> row.entrant().id(), row -> row));
        Map<String, Integer> bestRanks = new HashMap<>();
        for (BoardRow row : end.rows()) {
            if (row.entrant().ranked()) bestRanks.putIfAbsent(row.entrant().category(), row.rank());
        }

        List<Row> rows = new ArrayList<>();
        for (BoardRow row : start.rows()) {
            BoardRow outcome = Objects.requireNonNull(last.get(row.entrant().id()));
            boolean scores = outcome.entrant().ranked() && RowStyle.scored(rules, outcome.total());
            rows.add(new Row(
                    RowStyle.of(start, row, cached.entrant(row), true),
                    row.entrant().ranked(),
                    Objects.requireNonNull(levels.get(row.total())),
                    scores,
                    scores ? awards(end, outcome, cached.problems(), bestRanks) : List.of()));
        }
        List<Reveal> steps = new ArrayList<>();
        for (BoardResolution.Step step : resolution.steps()) {
            BoardColumn column = end.columns().get(step.column());
            boolean first = end.firstToSolve(Objects.requireNonNull(last.get(step.entrant())), step.column());
            steps.add(new Reveal(
                    step.from(),
                    step.to(),
                    step.column(),
                    CellStyle.of(rules, column, step.cell(), first),
                    RowStyle.score(rules, step.total()),
                    RowStyle.penalty(rules, step.total()),
                    Objects.requireNonNull(levels.get(step.total()))));
        }
        int unjudged = end.rows().stream()
                .flatMap(row -> row.cells().stream())
                .mapToInt(BoardCell::pending)
                .sum();
        return new ResolverData(rows, steps, unjudged);
    }

    private static Map<RowTotal, Integer> levels(BoardResolution resolution) {
        Map<RowTotal, Integer> levels =
                new TreeMap<>(RowTotal.order(resolution.end().rules()));
        Stream.concat(
                        resolution.start().rows().stream().map(BoardRow::total),
                        resolution.steps().stream().map(BoardResolution.Step::total))
                .forEach(total -> levels.put(total, 0));
        int level = 0;
        for (Map.Entry<RowTotal, Integer> entry : levels.entrySet()) entry.setValue(level++);
        return levels;
    }

    private static List<String> awards(
            Board end, BoardRow row, List<ContestProblem> problems, Map<String, Integer> bestRanks) {
        List<String> awards = new ArrayList<>();
        String category = row.entrant().category();
        if (row.rank() == 1) awards.add(Messages.text("scoreboard.award.champion"));
        if (!category.isEmpty() && bestRanks.size() > 1 && bestRanks.getOrDefault(category, 0) == row.rank()) {
            awards.add(Messages.text("scoreboard.award.category", category));
        }
        for (int column = 0; column < problems.size(); column++) {
            if (end.firstToSolve(row, column))
                awards.add(Messages.text(
                        "scoreboard.award.first", problems.get(column).label()));
        }
        return awards;
    }
}
