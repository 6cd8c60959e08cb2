package dev.gavel.site.contest;

import jakarta.persistence.LockModeType;
import java.util.Optional;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

/** One contest at a time, for {@link Contests}. Lists are in {@link ContestQueries}. */
interface ContestRepository extends Repository<ContestEntity, Long> {
    /** Makes a {@link Contest} of {@code ContestEntity c}. */
    String CONTEST = """
            new dev.gavel.site.contest.Contest(c.id, c.slug, c.title, c.description, c.ownerId,
                c.schedule, c.scoring, c.policy, c.unfrozenAt, c.thawsAt, c.pausedCountdown, c.problemSetPdf,
                c.longestExtra)
            """;

    @Query("select " + CONTEST + "from ContestEntity c where c.id = :id")
    Optional<Contest> withId(long id);

    @Query("select " + CONTEST + "from ContestEntity c where c.slug = :slug")
    Optional<Contest> withSlug(String slug);

    /** Takes {@code for no key update}, so rows that refer to the contest can still be inserted. */
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<ContestEntity> findLockedById(long id);

    ContestEntity save(ContestEntity contest);

    void flush();

    /** Returns how many it has deleted. */
    @Modifying
    @NativeQuery("delete from contest c where id = :id and not exists (select from submission where contest_id = c.id)")
    int deleteIfWithoutSubmissions(long id);
}
