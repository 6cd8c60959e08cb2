package dev.gavel.site.contest.onsite.balloon;

import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.onsite.delivery.Desk;
import dev.gavel.site.contest.scoreboard.AudienceBoard;
import dev.gavel.standings.Board;
import dev.gavel.standings.BoardCell;
import dev.gavel.standings.BoardRow;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out a contest's balloons from its public board and from what runners have done. */
final class BalloonList {
    private final AudienceBoard audience;
    private final Board board;
    private final Map<BalloonProgress.Key, BalloonProgress> progress;
    private final @Nullable Duration firstOfContest;

    private BalloonList(AudienceBoard audience, Map<BalloonProgress.Key, BalloonProgress> progress) {
        this.audience = audience;
        this.board = audience.board();
        this.progress = progress;
        this.firstOfContest = firstSolve(board);
    }

    /** The earliest solve first. */
    static List<Balloon> of(AudienceBoard audience, Map<BalloonProgress.Key, BalloonProgress> progress) {
        var list = new BalloonList(audience, progress);
        return list.board.rows().stream()
                .flatMap(row -> list.ofRow(row).stream())
                .sorted(Comparator.comparing(Balloon::solvedAt)
                        .thenComparingLong(balloon -> balloon.desk().entrantId()))
                .toList();
    }

    /** One team's. */
    static List<Balloon> of(
            AudienceBoard audience, Map<BalloonProgress.Key, BalloonProgress> progress, long entrantId) {
        var list = new BalloonList(audience, progress);
        return list.board.row(entrantId).map(list::ofRow).orElse(List.of());
    }

    private List<Balloon> ofRow(BoardRow row) {
        Entrant entrant = audience.entrant(row.entrant().id()).orElse(null);
        if (entrant == null || entrant.kind() != Entrant.Kind.REAL) return List.of();
        Desk desk = Desk.of(entrant);
        List<Balloon> balloons = new ArrayList<>();
        for (int column = 0; column < row.cells().size(); column++) {
            Balloon balloon = ofCell(row, column, desk);
            if (balloon != null) balloons.add(balloon);
        }
        return balloons;
    }

    private @Nullable Balloon ofCell(BoardRow row, int column, Desk desk) {
        ContestProblem problem = audience.problems().get(column);
        Instant earnedAt = earnedAt(row, column);
        BalloonProgress done = progress.get(new BalloonProgress.Key(desk.entrantId(), problem.id()));
        if (done == null) {
            if (earnedAt == null) return null;
            done = BalloonProgress.untouched(earnedAt);
        }
        // It went out before the board was frozen again, or earlier. To ask for it back would tell of the solve.
        if (earnedAt == null && audience.hides(done.solvedAt())) return null;
        Balloon.Status status =
                Balloon.Status.of(done.state(), earnedAt != null).orElse(null);
        if (status == null) return null;
        Instant solvedAt = Objects.requireNonNullElse(earnedAt, done.solvedAt());
        return new Balloon(
                desk,
                problem,
                status,
                first(row, column),
                earnedBefore(row, column, solvedAt),
                status == Balloon.Status.WAITING || status == Balloon.Status.TO_TAKE_BACK ? null : done.runner(),
                solvedAt,
                done.changedAt());
    }

    private List<ContestProblem> earnedBefore(BoardRow row, int besides, Instant moment) {
        List<ContestProblem> problems = new ArrayList<>();
        for (int column = 0; column < row.cells().size(); column++) {
            Instant earnedAt = column == besides ? null : earnedAt(row, column);
            if (earnedAt != null && !earnedAt.isAfter(moment))
                problems.add(audience.problems().get(column));
        }
        return problems;
    }

    private Balloon.First first(BoardRow row, int column) {
        if (!board.firstToSolve(row, column)) return Balloon.First.NO;
        return Objects.equals(firstOfContest, row.cells().get(column).time())
                ? Balloon.First.OF_CONTEST
                : Balloon.First.OF_PROBLEM;
    }

    private static @Nullable Instant earnedAt(BoardRow row, int column) {
        BoardCell cell = row.cells().get(column);
        Duration time = cell.time();
        return cell.solved() && time != null ? row.entrant().start().plus(time) : null;
    }

    /** As for one problem, it is not known while an earlier run is pending. */
    private static @Nullable Duration firstSolve(Board board) {
        Duration first = board.columns().stream()
                .flatMap(column -> Stream.ofNullable(column.firstSolve()))
                .min(Comparator.naturalOrder())
                .orElse(null);
        if (first == null) return null;
        for (BoardRow row : board.rows()) {
            if (!row.entrant().ranked()) continue;
            for (BoardCell cell : row.cells()) {
                Duration pending = cell.pendingSince();
                if (pending != null && pending.compareTo(first) < 0) return null;
            }
        }
        return first;
    }
}
