package dev.gavel.site.contest;

import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

/** Ids are passed as one array, to SQL's {@code any}, because JPQL's {@code in} takes a parameter for each of thousands. */
interface EntrantRepository extends Repository<EntrantEntity, Long> {
    String ENTRANTS = """
            select new dev.gavel.site.contest.Entrant(e.id, e.contestId, e.kind, e.name, e.team, e.affiliation, e.category,
                e.official, e.disqualified, e.startedAt, e.extra, e.identity, e.members)
            from EntrantEntity e
            """;
    String MATCHING = """
            from EntrantEntity e where e.contestId = :contestId and (:text = '' or cast(sql('? = any(?)', e.id, :alsoIds) as Boolean)
                or locate(lower(:text), lower(concat(e.name, ' ', e.affiliation, ' ', e.category, ' ', e.identity.seat))) > 0
                or locate(lower(:text), lower(coalesce(nullif(e.identity.label, ''), e.identity.externalId, ''))) > 0
                or exists (select 1 from EntrantMember m where m.entrantId = e.id and locate(lower(:text), lower(m.username)) > 0))
            """;
    String BY_NAME = "order by case when e.kind = REAL then 0 else 1 end, lower(e.name), e.id ";

    @Query(ENTRANTS + "where e.contestId = :contestId and e.id = :id")
    Optional<Entrant> withId(long contestId, long id);

    @Query(ENTRANTS + "where cast(sql('? = any(?)', e.id, :ids) as Boolean) order by e.id")
    List<Entrant> withIds(Long[] ids);

    @Query(ENTRANTS + "where e.contestId = :contestId and e.revision > :revision order by e.id")
    List<Entrant> changedSince(long contestId, long revision);

    @Query(ENTRANTS + "where e.contestId = :contestId and e.kind = REAL order by e.id")
    List<Entrant> real(long contestId);

    /** The virtual one first. */
    @Query(ENTRANTS + """
            where e.id in (select m.entrantId from EntrantMember m where m.contestId = :contestId and m.accountId = :accountId)
            order by case when e.kind = VIRTUAL then 0 else 1 end""")
    List<Entrant> ofAccount(long contestId, long accountId);

    @Query(ENTRANTS + """
            where e.kind = REAL and e.id in (
                select m.entrantId from EntrantMember m where m.contestId = :contestId and cast(sql('? = any(?)', m.accountId, :accountIds) as Boolean))""")
    List<Entrant> realOfAccounts(long contestId, Long[] accountIds);

    /** The page is cut first, so that members are read for its entrants only. */
    @Query(ENTRANTS + "where e.id in (select e.id " + MATCHING + BY_NAME + "limit :limit offset :offset) " + BY_NAME)
    List<Entrant> matching(long contestId, String text, Long[] alsoIds, int offset, int limit);

    @Query("select count(*) " + MATCHING)
    long countMatching(long contestId, String text, Long[] alsoIds);

    @Query("""
            select e.id from EntrantEntity e where e.contestId = :contestId and e.kind = REAL and (
                lower(e.name) = lower(:name) or e.id in (select m.entrantId from EntrantMember m where m.usernameKey = lower(:name)))""")
    List<Long> idsByNameOrMember(long contestId, String name);

    @Query("""
            select count(*) > 0 from EntrantEntity e
            where e.contestId = :contestId and e.kind = REAL and e.team and lower(e.name) = lower(:name) and e.id <> :besides""")
    boolean hasTeam(long contestId, String name, long besides);

    @Query("""
            select count(*) > 0 from EntrantEntity e where e.contestId = :contestId and e.kind = REAL
                and (e.identity.externalId is not null or e.identity.label <> '' or e.identity.seat <> '')""")
    boolean hasLabelsOrSeats(long contestId);

    /** Takes {@code for no key update}, as a change of the row would. */
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<EntrantEntity> findLockedById(long id);

    EntrantEntity save(EntrantEntity entrant);

    void flush();

    /** Changes nothing, but has the trigger stamp the entrant with a new revision. */
    @Modifying
    @Query("update EntrantEntity e set e.name = e.name where e.id = :id")
    void touch(long id);

    @Modifying
    @Query(
            "update EntrantEntity e set e.startedAt = null where e.contestId = :contestId and e.kind = REAL and e.startedAt is not null")
    void forgetStarts(long contestId);

    /** Unlike {@code deleteById}, it does not mind that another click came first. */
    @Modifying
    @Query("delete from EntrantEntity e where e.id = :id")
    void remove(long id);
}
