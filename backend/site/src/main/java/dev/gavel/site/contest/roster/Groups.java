package dev.gavel.site.contest.roster;

import static java.util.stream.Collectors.joining;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestGroups;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The stored groups. One is known only to its owner, admins and its members; to others it does not exist. */
@Component
public class Groups {
    /** The problem lists that are shared with a group. Their package implements it, since that depends on this one. */
    public interface SharedLists {
        record Link(String title, String path) {}

        /** Those that the viewer may see, by title. */
        List<Link> sharedWith(Group group, Viewer viewer);
    }

    private final GroupRepository repository;
    private final ContestGroups admitted;
    private final MemberDetails details;
    private final Accounts stored;
    private final JdbcClient jdbc;
    private final AuditLog audit;

    Groups(
            GroupRepository repository,
            ContestGroups admitted,
            MemberDetails details,
            Accounts stored,
            JdbcClient jdbc,
            AuditLog audit) {
        this.repository = repository;
        this.admitted = admitted;
        this.details = details;
        this.stored = stored;
        this.jdbc = jdbc;
        this.audit = audit;
    }

    List<Group> of(Viewer viewer) {
        return repository.knownTo(viewer);
    }

    Group visible(long id, Viewer viewer) {
        return repository
                .knownTo(viewer, id)
                .orElseThrow(() -> RefusedException.notFound(Messages.text("groups.not-found")));
    }

    public Group managed(long id, Viewer viewer) {
        Group group = visible(id, viewer);
        if (group.managedBy(viewer)) return group;
        throw RefusedException.forbidden(Messages.text("groups.owner-only"));
    }

    List<Group> admittedBy(long contestId) {
        return repository.withIds(admitted.of(contestId));
    }

    public List<Group> managedBy(Viewer viewer) {
        return of(viewer).stream().filter(group -> group.managedBy(viewer)).toList();
    }

    /** Whoever asks. */
    public List<Group> withIds(List<Long> ids) {
        return repository.withIds(ids);
    }

    /** All for whoever manages the group, and otherwise the viewer alone, with the details that the viewer may see. */
    public List<Group.Member> members(Group group, Viewer viewer) {
        return details.inGroup(group, viewer);
    }

    @Transactional
    Group create(Viewer owner, String name) {
        Group group = repository.save(new Group(name, owner));
        audit.record(null, owner, "Created a group", name);
        return group;
    }

    @Transactional
    void rename(Viewer actor, Group group, String name) {
        String change = group.name() + " is now " + name;
        repository.findLockedById(group.id()).ifPresent(locked -> locked.rename(name));
        audit.record(null, actor, "Renamed a group", change);
    }

    /** Its members stay in the contests that they have entered. */
    @Transactional
    void delete(Viewer actor, Group group) {
        repository.remove(group.id());
        audit.record(null, actor, "Deleted a group", group.name());
    }

    @Transactional
    void add(Viewer actor, Group group, List<Account> accounts) {
        for (Account account : accounts) {
            if (account.disabled() && stored.isErased(account.id())) {
                throw RefusedException.conflict(account.username() + " has been erased.");
            }
        }
        jdbc.sql("insert into group_member (group_id, account_id) select ?, unnest(?) on conflict do nothing")
                .param(group.id())
                .param(accounts.stream().mapToLong(Account::id).toArray())
                .update();
        if (MemberDetails.vouchesForAnyone(actor))
            details.share(group, accounts.stream().map(Account::id).toList());
        String names = accounts.stream().map(Account::username).collect(joining(", "));
        audit.record(null, actor, "Added to a group", group.name() + ": " + names);
    }

    /** The people of a roster file, whose import is logged as a whole. */
    @Transactional
    void add(Group group, List<CheckedRosterRow> lines) {
        jdbc.sql("""
                        insert into group_member (group_id, account_id, name)
                        select ?, * from unnest(?::bigint[], ?::text[]) order by 2
                        on conflict (group_id, account_id) do update set name = excluded.name where excluded.name <> ''""")
                .param(group.id())
                .param(lines.stream().mapToLong(CheckedRosterRow::accountId).toArray())
                .param(lines.stream().map(CheckedRosterRow::nameInGroup).toArray(String[]::new))
                .update();
        details.share(group, RosterTarget.shared(lines));
    }

    @Transactional
    void remove(Viewer actor, Group group, long accountId) {
        jdbc.sql("""
                        delete from group_member using account a
                        where group_id = ? and account_id = ? and a.id = account_id returning username""")
                .params(group.id(), accountId)
                .query(String.class)
                .optional()
                .ifPresent(name -> audit.record(null, actor, "Removed from a group", group.name() + ": " + name));
    }

    @Transactional
    void admit(ContestViewer contestViewer, Group group) {
        if (admitted.admit(contestViewer.contestId(), group.id())) {
            audit.record(contestViewer, "Admitted a group", group.name());
        }
    }

    @Transactional
    void dismiss(ContestViewer contestViewer, long groupId) {
        for (Group group : repository.withIds(List.of(groupId))) {
            if (admitted.dismiss(contestViewer.contestId(), groupId)) {
                audit.record(contestViewer, "Stopped admitting a group", group.name());
            }
        }
    }
}
