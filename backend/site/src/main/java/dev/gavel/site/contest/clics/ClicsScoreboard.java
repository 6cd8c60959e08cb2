package dev.gavel.site.contest.clics;

import dev.gavel.standings.Award;
import dev.gavel.standings.Board;
import dev.gavel.standings.BoardCell;
import dev.gavel.standings.BoardProblem;
import dev.gavel.standings.BoardRow;
import dev.gavel.standings.Medal;
import dev.gavel.standings.RowTotal;
import dev.gavel.standings.feed.RelativeTime;
import java.text.Collator;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A board as the API's scoreboard and awards, which know only official entrants. */
record ClicsScoreboard(ClicsView view, ClicsTeams teams, Board board) {
    /** With a group, its teams are ranked among themselves. */
    ClicsObjects.Scoreboard scoreboard(ClicsObjects.State state, @Nullable String group) {
        List<BoardRow> rows = new ArrayList<>(official(group));
        rows.sort(Comparator.comparingInt(BoardRow::rank)
                .thenComparing(row -> row.entrant().name(), Collator.getInstance(Locale.US)));
        List<ClicsObjects.Row> ranked = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            boolean tied = i > 0 && rows.get(i - 1).rank() == rows.get(i).rank();
            ranked.add(row(tied ? ranked.getLast().rank() : i + 1, rows.get(i)));
        }
        Duration latest = rows.stream()
                .flatMap(row -> row.cells().stream())
                .flatMap(cell -> Stream.concat(Stream.ofNullable(cell.time()), Stream.ofNullable(cell.pendingSince())))
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
        Instant start = view.contest().schedule().paused()
                ? view.contestViewer().now()
                : view.contest().start();
        return new ClicsObjects.Scoreboard(
                ClicsObjects.time(start.plus(latest)), RelativeTime.format(latest), state, ranked);
    }

    /** Takes them as they are on this board. */
    List<ClicsObjects.Award> awards(List<Award> awards) {
        return awards.stream()
                .flatMap(award -> awardId(award.kind()).stream()
                        .map(id -> new ClicsObjects.Award(
                                id,
                                award.citation(),
                                award.entrants().stream()
                                        .filter(entrant -> teams.find(entrant).isPresent())
                                        .map(teams::id)
                                        .toList())))
                .toList();
    }

    /** Tools know an award by the form of its id. */
    private Optional<String> awardId(Award.Kind kind) {
        return switch (kind) {
            case Award.Winner _ -> Optional.of("winner");
            case Award.Medallist(Medal medal) -> Optional.of(medal.name().toLowerCase(Locale.ROOT) + "-medal");
            case Award.CategoryWinner(String category) ->
                Optional.of("group-winner-" + teams.group(category).id());
            case Award.FirstSolve(BoardProblem problem) ->
                view.problemId(problem.id()).map(id -> "first-to-solve-" + id);
            case Award.Named named -> Optional.of("jury-" + named.id());
        };
    }

    /** The board may be newer than the teams, and must not name one that is yet to be announced. */
    private List<BoardRow> official(@Nullable String group) {
        return board.rows().stream()
                .filter(row -> row.entrant().ranked())
                .filter(row -> teams.find(row.entrant().id())
                        .filter(team -> group == null || teams.groupIds(team).contains(group))
                        .isPresent())
                .toList();
    }

    private List<Integer> columns() {
        return IntStream.range(0, board.columns().size())
                .filter(column -> view.problemId(
                                board.columns().get(column).problem().id())
                        .isPresent())
                .boxed()
                .toList();
    }

    private String problemId(int column) {
        return view.problemId(board.columns().get(column).problem().id()).orElseThrow();
    }

    private ClicsObjects.Row row(int rank, BoardRow row) {
        RowTotal total = row.total();
        Long time = row.cells().stream()
                .map(this::minute)
                .filter(Objects::nonNull)
                .max(Long::compare)
                .orElse(null);
        return new ClicsObjects.Row(
                rank,
                teams.id(row.entrant().id()),
                view.byPoints()
                        ? new ClicsObjects.Score(null, null, total.points(), time)
                        : new ClicsObjects.Score(total.solved(), total.penalty(), null, time),
                columns().stream()
                        .map(column -> cell(problemId(column), row.cells().get(column)))
                        .toList());
    }

    private ClicsObjects.Cell cell(String problem, BoardCell cell) {
        return view.byPoints()
                ? new ClicsObjects.Cell(problem, cell.attempts(), cell.pending(), null, cell.points(), minute(cell))
                : new ClicsObjects.Cell(problem, cell.attempts(), cell.pending(), cell.solved(), null, minute(cell));
    }

    private @Nullable Long minute(BoardCell cell) {
        boolean scored = view.byPoints() ? cell.points().signum() > 0 : cell.solved();
        return scored ? cell.minute() : null;
    }
}
