package dev.gavel.site.contest.roster;

import dev.gavel.site.account.Viewer;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface GroupRepository extends Repository<Group, Long> {
    String KNOWN = """
            select g from UserGroup g
            where (:#{#viewer.isAdmin()} = true or :#{#viewer.isAuthor()} = true and g.ownerId = :#{#viewer.id()}
                or g.id in (select m.groupId from GroupMember m where m.accountId = :#{#viewer.id()}))
            """;

    @Query(KNOWN + "order by lower(g.name), g.id")
    List<Group> knownTo(Viewer viewer);

    @Query(KNOWN + "and g.id = :id")
    Optional<Group> knownTo(Viewer viewer, long id);

    @Query("select g from UserGroup g where g.id in :ids order by lower(g.name), g.id")
    List<Group> withIds(List<Long> ids);

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<Group> findLockedById(long id);

    Group save(Group group);

    /** Unlike {@code deleteById}, it does not mind that another click came first. */
    @Modifying
    @Query("delete from UserGroup g where g.id = :id")
    void remove(long id);
}
