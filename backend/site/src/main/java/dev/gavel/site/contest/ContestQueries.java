package dev.gavel.site.contest;

import static dev.gavel.site.contest.ContestRepository.CONTEST;

import dev.gavel.site.account.Viewer;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

/**
 * Lists of contests, each read in one statement. A viewer is <em>involved</em> in a contest that they own, are of the
 * staff of, have entered, or may enter through a group. They <em>watch</em> it if {@link ContestViewer#watches} says so.
 */
public interface ContestQueries extends Repository<ContestEntity, Long> {
    /** A contest with how many entrants it has, virtual ones aside, and whether it involves the viewer. */
    record Listed(Contest contest, long entrants, boolean involved) {}

    /**
     * Another contest that has one of the problems.
     *
     * @param contestProblemId the {@link ContestProblem#id} in the contest that was asked about
     * @param reliedOn whether the other contest was entrusted with the problem, and has not withdrawn it
     */
    record Reuse(long contestProblemId, Contest other, boolean reliedOn) {}

    /** The parts of which these queries are made. */
    final class Jpql {
        private static final String CONTESTS = "select " + CONTEST + "from ContestEntity c ";
        private static final String INVOLVED = """
                c.id in (select i.contestId from Involvement i
                    where i.accountId = :#{#viewer?.id()} and (not i.asOwner or :#{#viewer?.isAuthor() == true} = true))
                """;
        private static final String OPEN = "(:#{#viewer?.isAdmin() == true} = true or c.policy.spectators) ";
        private static final String WATCHED = "(" + OPEN + "or " + INVOLVED + ") ";
        private static final String WITH_PROBLEM =
                "c.id in (select u.contestId from UsedProblem u where u.problemId = :problemId) ";
        private static final String LATEST_FIRST = "order by c.schedule.end desc";
        private static final String UNFINISHED_FIRST =
                "order by case when c.overAt > :now then c.schedule.start end, c.schedule.end desc, c.id desc ";

        private Jpql() {}
    }

    @Query(Jpql.CONTESTS + "where c.id in :ids")
    List<Contest> withIds(List<Long> ids);

    /** The latest end first. */
    @Query(Jpql.CONTESTS + Jpql.LATEST_FIRST)
    List<Contest> all();

    /** The latest start first. */
    @Query(Jpql.CONTESTS + "where " + Jpql.WATCHED + "order by c.schedule.start desc, c.id")
    List<Contest> watchedBy(@Nullable Viewer viewer);

    /** The latest end first. */
    @Query(Jpql.CONTESTS + "where " + Jpql.WITH_PROBLEM + "and " + Jpql.WATCHED + Jpql.LATEST_FIRST)
    List<Contest> withProblemWatchedBy(long problemId, @Nullable Viewer viewer);

    /** Hidden ones too, so it is for rules and not for pages. */
    @Query(Jpql.CONTESTS + "where " + Jpql.WITH_PROBLEM)
    List<Contest> withProblem(long problemId);

    /** The latest end first. */
    @Query(Jpql.CONTESTS + "where " + Jpql.INVOLVED + Jpql.LATEST_FIRST)
    List<Contest> involving(Viewer viewer);

    /** The latest end first. */
    @Query(Jpql.CONTESTS + "where " + Jpql.WITH_PROBLEM + "and " + Jpql.INVOLVED + Jpql.LATEST_FIRST)
    List<Contest> withProblemInvolving(long problemId, Viewer viewer);

    /** Those in which the viewer may still have time; their {@link EntrantTime} tells for certain. */
    @Query(Jpql.CONTESTS + "where " + Jpql.INVOLVED + """
            and (c.schedule.end > :now or c.id in (
                select i.contestId from Involvement i where i.accountId = :#{#viewer.id()} and i.latestEnd > :now))
            order by c.id""")
    List<Contest> unfinishedInvolving(Viewer viewer, Instant now);

    /** Those that anyone may watch and enter, and that do not involve the viewer; by what happens in them next. */
    @Query(Jpql.CONTESTS + "where not " + Jpql.INVOLVED + """
            and c.policy.spectators and c.policy.admission = ANYONE and c.scoring.format in :formats and c.schedule.end > :now
            order by case when c.schedule.start > :now then c.schedule.start else c.schedule.end end, c.id limit :limit""")
    List<Contest> openTo(@Nullable Viewer viewer, List<ContestFormat> formats, Instant now, int limit);

    /** The earliest deadline first. */
    @Query(Jpql.CONTESTS + """
            join AdmittedGroup g on g.contestId = c.id where g.groupId = :groupId
            order by coalesce(c.schedule.due, c.schedule.end), c.id""")
    List<Contest> admitting(long groupId);

    /** A page of those that the viewer watches: the unfinished by their start, then the others with the latest first. */
    @Query("select new dev.gavel.site.contest.ContestQueries$Listed(" + CONTEST
            + ", (select count(*) from EntrantEntity e where e.contestId = c.id and e.kind <> VIRTUAL), "
            + "case when " + Jpql.INVOLVED + "then true else false end) "
            // The page is cut first, so that entrants are counted for its contests only.
            + "from ContestEntity c where c.id in (select c.id from ContestEntity c "
            + "where :onlyInvolved = false and " + Jpql.OPEN + "or " + Jpql.INVOLVED
            + Jpql.UNFINISHED_FIRST + "limit :limit offset :offset) "
            + Jpql.UNFINISHED_FIRST)
    List<Listed> page(@Nullable Viewer viewer, boolean onlyInvolved, Instant now, int offset, int limit);

    /** The other contests that have this one's hidden problems, the earliest first. */
    @Query("select new dev.gavel.site.contest.ContestQueries$Reuse(own.id, " + CONTEST + """
            , reused.reliedOn)
            from UsedProblem own join UsedProblem reused on reused.problemId = own.problemId and reused.id <> own.id
                join ContestEntity c on c.id = reused.contestId
            where own.contestId = :contestId and not own.published order by c.schedule.start, c.id""")
    List<Reuse> reusingHiddenProblemsOf(long contestId);
}
