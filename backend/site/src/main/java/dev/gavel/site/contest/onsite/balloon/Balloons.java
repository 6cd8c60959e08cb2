package dev.gavel.site.contest.onsite.balloon;

import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.onsite.delivery.Runner;
import dev.gavel.site.contest.scoreboard.AudienceBoard;
import dev.gavel.site.contest.scoreboard.AudienceBoards;
import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.site.platform.web.RefusedException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** A contest's balloons, and what runners do with them. */
@Component
class Balloons {
    private static final String SELECT =
            "select b.*, username as runner from balloon b left join account a on a.id = runner_id ";

    private final JdbcClient jdbc;
    private final AudienceBoards boards;
    private final TransactionTemplate transaction;

    Balloons(JdbcClient jdbc, AudienceBoards boards, TransactionTemplate transaction) {
        this.jdbc = jdbc;
        this.boards = boards;
        this.transaction = transaction;
    }

    /** The earliest solve first. */
    List<Balloon> of(String slug) {
        AudienceBoard audience = boards.of(slug);
        return BalloonList.of(
                audience, progress("where contest_id = ?", audience.contest().id()));
    }

    Optional<Balloon> find(String slug, BalloonProgress.Key key) {
        return BalloonList.of(boards.of(slug), progress("where entrant_id = ?", key.entrantId()), key.entrantId())
                .stream()
                .filter(balloon -> balloon.problem().id() == key.problemId())
                .findFirst();
    }

    /** A balloon that the list does not have gets one answer, whether its solve is frozen, gone or never was. */
    void act(ContestViewer actor, BalloonProgress.Key key, BalloonAction action) {
        Balloon balloon = find(actor.contest().slug(), key)
                .orElseThrow(() -> RefusedException.notFound("This balloon is not on the list any more."));
        transaction.executeWithoutResult(_ -> {
            BalloonProgress after = action.apply(
                    lock(actor, key, balloon), balloon.status().earned(), Runner.of(actor), actor.jury(), actor.now());
            Runner runner = after.runner();
            jdbc.sql("""
                            update balloon set state = ?, runner_id = ?, solved_at = ?, changed_at = ?
                            where entrant_id = ? and contest_problem_id = ?""")
                    .param(after.state().name())
                    .param(runner == null ? null : runner.accountId())
                    .params(
                            SqlTimes.time(balloon.solvedAt()),
                            SqlTimes.time(after.changedAt()),
                            key.entrantId(),
                            key.problemId())
                    .update();
        });
    }

    /** Of two runners, the second waits here and then reads what the first did. */
    private BalloonProgress lock(ContestViewer actor, BalloonProgress.Key key, Balloon balloon) {
        jdbc.sql("""
                        insert into balloon values (:contest, :entrant, :problem, 'WAITING', null, :solved, :solved)
                        on conflict (entrant_id, contest_problem_id) do update set state = balloon.state""")
                .param("contest", actor.contestId())
                .param("entrant", key.entrantId())
                .param("problem", key.problemId())
                .param("solved", SqlTimes.time(balloon.solvedAt()))
                .update();
        return Objects.requireNonNull(
                progress("where entrant_id = ?", key.entrantId()).get(key));
    }

    private Map<BalloonProgress.Key, BalloonProgress> progress(String condition, long id) {
        Map<BalloonProgress.Key, BalloonProgress> progress = new HashMap<>();
        jdbc.sql(SELECT + condition).param(id).query(row -> {
            progress.put(
                    new BalloonProgress.Key(row.getLong("entrant_id"), row.getLong("contest_problem_id")),
                    new BalloonProgress(
                            BalloonProgress.State.valueOf(row.getString("state")),
                            Runner.read(row),
                            SqlTimes.instant(row, "solved_at"),
                            SqlTimes.instant(row, "changed_at")));
        });
        return progress;
    }
}
