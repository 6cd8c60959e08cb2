package dev.gavel.site.contest;

import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.site.platform.translation.Messages;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Hidden problems that several contests have, as a clone and its original do. */
@Component
public class ReusedProblems {

    /**
     * Another contest that has one of the problems.
     *
     * @param contestProblemId the problem's {@link ContestProblem#id} in the contest that was asked about
     * @param needed whether the other contest relies on its staying hidden
     */
    public record Use(long contestProblemId, Contest other, boolean needed) {}

    public static String whySealed() {
        return Messages.text("contest.refusal.sealed");
    }

    private final JdbcClient jdbc;
    private final ContestQueries contests;

    ReusedProblems(JdbcClient jdbc, ContestQueries contests) {
        this.jdbc = jdbc;
        this.contests = contests;
    }

    /**
     * The problems, by {@link ContestProblem#id}, that a finished contest keeps from this viewer because one that is not
     * over has them too, or because they are under embargo.
     * Its own entrants, jury and testers, who have read them, keep them.
     */
    public Set<Long> sealed(ContestViewer contestViewer) {
        boolean spectator = contestViewer.role() == ContestRole.VISITOR || contestViewer.runner();
        if (!spectator || contestViewer.phase() != Contest.Phase.OVER) return Set.of();
        Stream<Long> needed = elsewhere(contestViewer.contest(), contestViewer.now()).stream()
                .filter(Use::needed)
                .map(Use::contestProblemId);
        return Stream.concat(needed, underEmbargo(contestViewer.contest(), contestViewer.now()).stream())
                .collect(Collectors.toSet());
    }

    private List<Long> underEmbargo(Contest contest, Instant now) {
        return jdbc.sql("""
                        select own.id from contest_problem own join problem p on p.id = own.problem_id
                        where own.contest_id = ? and p.embargo_until > ?""")
                .params(contest.id(), SqlTimes.time(now))
                .query((row, _) -> row.getLong(1))
                .list();
    }

    /** The other contests that have this one's hidden problems, the earliest first. */
    public List<Use> elsewhere(Contest contest, Instant now) {
        return contests.reusingHiddenProblemsOf(contest.id()).stream()
                .map(it -> new Use(
                        it.contestProblemId(),
                        it.other(),
                        it.reliedOn() && it.other().phase(now) != Contest.Phase.OVER))
                .toList();
    }
}
