package dev.gavel.site.problem;

import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

/**
 * Reads make records, which no persistence context keeps, so they are never stale; and they open no transaction, so
 * each is one statement.
 */
interface ProblemRepository extends Repository<ProblemEntity, Long> {
    String PROBLEMS = """
            select new dev.gavel.site.problem.Problem(p.id, p.slug, p.title, p.titles, p.tags, p.difficulty, p.ownerId,
                p.coAuthorIds, p.published, p.versionId, p.embargoUntil)
            from ProblemEntity p
            """;

    @Query(PROBLEMS + "where p.id = :id")
    Optional<Problem> withId(long id);

    @Query(PROBLEMS + "where p.slug = :slug")
    Optional<Problem> withSlug(String slug);

    @Query(PROBLEMS + "where p.id in :ids")
    List<Problem> withIds(Collection<Long> ids);

    @Query(PROBLEMS + "where p.slug in :slugs")
    List<Problem> withSlugs(Collection<String> slugs);

    @Query(PROBLEMS + "order by lower(p.title), p.id")
    List<Problem> allByTitle();

    /** Takes {@code for no key update}, so rows that refer to the problem can still be inserted. */
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<ProblemEntity> findLockedById(long id);

    /** Returns the id of a row that is yet to be listed. With {@code save}, a taken slug would end the transaction. */
    @NativeQuery("""
            insert into problem (slug, title, owner_id, version_id, created_at) values (:slug, '', :ownerId, :versionId, :now)
            on conflict (slug) do nothing returning id""")
    Optional<Long> insertUnlessSlugTaken(String slug, @Nullable Long ownerId, long versionId, Instant now);

    void flush();
}
