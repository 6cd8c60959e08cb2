package dev.gavel.site.contest.scoreboard;

import dev.gavel.standings.Award;
import dev.gavel.standings.AwardRules;
import dev.gavel.standings.Awards;
import dev.gavel.standings.Board;
import dev.gavel.standings.BoardCell;
import dev.gavel.standings.BoardColumn;
import dev.gavel.standings.BoardResolution;
import dev.gavel.standings.BoardRow;
import dev.gavel.standings.Competitor;
import dev.gavel.standings.Medal;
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
    /**
     * A row, with whether it scores in the end and what it wins then.
     *
     * @param finalMedal by the contest's settings; empty for none
     * @param awards the citations of all but the medal
     * @param largeLogo its address; empty for none
     */
    record Row(
            RowStyle line,
            boolean ranked,
            int level,
            boolean scores,
            String finalMedal,
            List<String> awards,
            String largeLogo) {}

    record Reveal(int from, int to, int column, CellStyle face, String score, String penalty, int level) {}

    static ResolverData of(CachedContest cached) {
        BoardResolution resolution = cached.resolution();
        Board start = resolution.start();
        Board end = resolution.end();
        RankingRules rules = end.rules();
        Map<RowTotal, Integer> levels = levels(resolution);
        Map<Long, BoardRow> last = end.rows().stream()
                .collect(Collectors.toMap(row -> row.entrant().id(), row -> row));
        Map<Long, List<String>> citations = citations(end, cached.awardRules());
        List<Row> rows = new ArrayList<>();
        for (BoardRow row : start.rows()) {
            Competitor entrant = row.entrant();
            BoardRow outcome = Objects.requireNonNull(last.get(entrant.id()));
            Medal medal = cached.medals(end).get(entrant.id());
            rows.add(new Row(
                    RowStyle.of(cached, start, row, true),
                    entrant.ranked(),
                    Objects.requireNonNull(levels.get(row.total())),
                    entrant.ranked() && outcome.total().scored(rules),
                    medal == null ? "" : AwardStyle.cssClass(medal),
                    citations.getOrDefault(entrant.id(), List.of()),
                    cached.logos().address(entrant.affiliation(), OrganizationLogos.FOR_A_STAGE)));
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

    /** By entrant. */
    private static Map<Long, List<String>> citations(Board end, AwardRules rules) {
        Map<Long, List<String>> citations = new HashMap<>();
        for (Award award : AwardStyle.worthAnnouncing(end, Awards.of(end, rules))) {
            if (award.kind() instanceof Award.Medallist) continue;
            String citation = AwardStyle.citation(award);
            for (long id : award.entrants())
                citations.computeIfAbsent(id, _ -> new ArrayList<>()).add(citation);
        }
        return citations;
    }
}
