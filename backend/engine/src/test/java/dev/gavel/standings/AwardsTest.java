package dev.gavel.standings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.grading.result.Verdict;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AwardsTest {
    private static final Instant START = Instant.parse("2027-01-10T10:00:00Z");
    private static final Instant END = START.plusSeconds(18_000);
    private static final List<BoardProblem> PROBLEMS =
            List.of(new BoardProblem(0, "A"), new BoardProblem(1, "B"), new BoardProblem(2, "C"));
    private static final PublishedResults.Style USUAL = new PublishedResults.Style(false, false);

    private final List<Competitor> entrants = new ArrayList<>();
    private final List<ScoredRun> runs = new ArrayList<>();

    @Test
    void aTieAcrossABoundaryWinsTheBetterMedalAndUsesUpTheNext() {
        enter("", 1);
        enter("", 1);
        enter("", 2);
        enter("", 2);
        enter("", 3);
        assertThat(Awards.medals(board(), medals(1, 1, 1)))
                .isEqualTo(Map.of(0L, Medal.GOLD, 1L, Medal.GOLD, 2L, Medal.BRONZE, 3L, Medal.BRONZE));
    }

    @Test
    void everyAwardIsListedWithItsCitation() {
        enter("Guests", 1, 5);
        enter("Students", 2, 4);
        enter("Schools");
        var best = new Award(new Award.Named(7, "Best shirt"), List.of(99L, 2L));
        assertThat(Awards.of(board(), new AwardRules(1, 0, 2, Set.of("Students", "Schools"), List.of(best))))
                .map(award -> award.citation() + " " + award.entrants())
                .containsExactly(
                        "Contest winner [1]",
                        "Gold medal winner [1]",
                        "Bronze medal winner []",
                        "Winner of Guests [0]",
                        "Winner of Schools []",
                        "Winner of Students [1]",
                        "First to solve problem A [0]",
                        "First to solve problem B [1]",
                        "First to solve problem C []",
                        "Best shirt [2]");
    }

    @Test
    void belowTheMedalsTeamsAreRankedBySolvesDownToTheMedian() {
        enter("", 1, 1, 1);
        enter("", 3, 3, 3);
        enter("", 2, 2, 2);
        enter("", 2, 2);
        enter("", 1, 1);
        enter("", 1);
        enter("");
        assertThat(published(medals(1, 0, 0), USUAL))
                .isEqualTo(
                        "0:1 Gold Medal, 1:2 Ranked, 2:2 Ranked, 3:4 Ranked, 4:4 Ranked, 5:null Honorable, 6:null Honorable");
        assertThat(published(medals(1, 0, 0), new PublishedResults.Style(true, true)))
                .isEqualTo("0:1 Gold Medal, 2:2 Highest Honors, 1:3 Highest Honors, 4:4 High Honors, 3:5 High Honors,"
                        + " 5:6 Honorable, 6:7 Honorable");
        assertThat(published(AwardRules.NONE, USUAL))
                .isEqualTo("0:1 Ranked, 2:2 Ranked, 1:3 Ranked, 4:4 Ranked, 3:5 Ranked, 5:6 Ranked, 6:null Honorable");
    }

    @Property(seed = "1", tries = 500)
    void aMedalGoesByHowManyWhoMayWinOneDidBetter(@ForAll long seed) {
        var random = new Random(seed);
        Board board = anyBoard(random, random.nextBoolean() ? new RankingRules.Icpc(20) : new RankingRules.Best());
        AwardRules rules = anyRules(random);
        List<BoardRow> eligible = board.rows().stream()
                .filter(row -> row.entrant().status() == Competitor.Status.OFFICIAL)
                .filter(row -> row.total().solved() > 0)
                .filter(row -> rules.medalCategories().isEmpty()
                        || rules.medalCategories().contains(row.entrant().category()))
                .toList();
        List<Medal> places = new ArrayList<>();
        for (Medal medal : Medal.values()) for (int i = 0; i < rules.count(medal); i++) places.add(medal);

        Map<Long, Medal> medals = Awards.medals(board, rules);
        for (BoardRow row : board.rows()) {
            int better = (int) eligible.stream()
                    .filter(other -> RowTotal.order(board.rules()).compare(other.total(), row.total()) < 0)
                    .count();
            Medal expected = eligible.contains(row) && better < places.size() ? places.get(better) : null;
            assertThat(medals.get(row.entrant().id())).isEqualTo(expected);
        }
        for (Award award : Awards.of(board, rules)) {
            assertThat(award.entrants())
                    .map(id -> board.row(id).orElseThrow())
                    .allMatch(row -> row.entrant().ranked() && row.total().solved() > 0);
        }
    }

    @Property(seed = "2", tries = 500)
    void publishedRanksNeverPutATeamAheadOfABetterOne(@ForAll long seed) {
        var random = new Random(seed);
        Board board = anyBoard(random, new RankingRules.Icpc(20));
        List<PublishedResults.Line> lines = PublishedResults.of(board, anyRules(random), USUAL);
        assertThat(lines)
                .map(PublishedResults.Line::row)
                .containsExactlyInAnyOrderElementsOf(board.rows().stream()
                        .filter(row -> row.entrant().ranked())
                        .toList());
        for (PublishedResults.Line line : lines) {
            if (line.award().endsWith("Medal"))
                assertThat(line.rank()).isEqualTo(line.row().rank());
            for (PublishedResults.Line other : lines) {
                if (line.rank() == null || other.row().rank() > line.row().rank()) continue;
                assertThat(other.rank()).isNotNull().isLessThanOrEqualTo(line.rank());
            }
        }
    }

    private static AwardRules anyRules(Random random) {
        Set<String> categories = random.nextBoolean() ? Set.of() : Set.of("0", "1");
        return new AwardRules(random.nextInt(3), random.nextInt(3), random.nextInt(3), categories, List.of());
    }

    /** Small and short, so that ties are common. */
    private Board anyBoard(Random random, RankingRules rules) {
        entrants.clear();
        runs.clear();
        for (int left = random.nextInt(20); left > 0; left--) {
            var status = List.of(Competitor.Status.values()).get(random.nextBoolean() ? 0 : random.nextInt(4));
            enter(
                    status,
                    "" + random.nextInt(3),
                    random.longs(random.nextInt(4), 0, 3).toArray());
        }
        var everyone = BoardVisibility.FULL.with(new BoardVisibility.Participants.WithVirtuals());
        return Standings.of(new BoardSetup(rules, PROBLEMS, null), entrants, runs, everyone);
    }

    private String published(AwardRules rules, PublishedResults.Style style) {
        return String.join(
                ", ",
                PublishedResults.of(board(), rules, style).stream()
                        .map(line -> line.row().entrant().id() + ":" + line.rank() + " " + line.award())
                        .toList());
    }

    private static AwardRules medals(int gold, int silver, int bronze) {
        return new AwardRules(gold, silver, bronze, Set.of(), List.of());
    }

    private void enter(String category, long... minutes) {
        enter(Competitor.Status.OFFICIAL, category, minutes);
    }

    /** One who solves the problems from A on at these minutes. */
    private void enter(Competitor.Status status, String category, long... minutes) {
        long id = entrants.size();
        entrants.add(new Competitor(id, "Team " + id, "", category, status, START, END, END));
        LongStream.range(0, minutes.length)
                .forEach(problem -> runs.add(new ScoredRun(
                        runs.size(),
                        id,
                        problem,
                        START.plusSeconds(60 * minutes[(int) problem]),
                        RunScore.of(Verdict.AC))));
    }

    private Board board() {
        return Standings.of(
                new BoardSetup(new RankingRules.Icpc(20), PROBLEMS, null), entrants, runs, BoardVisibility.FULL);
    }
}
