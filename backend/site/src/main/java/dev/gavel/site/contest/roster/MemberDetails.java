package dev.gavel.site.contest.roster;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.participation.EnteredByOwnChoice;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The one rule for who, besides its owner, sees an account's name, address and external id.
 *
 * <p>Admins do. Any author can put any username into a group or a contest of their own, so the group's owner and the
 * contest's jury see only the details that are <em>shared</em> with them. That happens when:
 *
 * <ul>
 *   <li>an admin puts the member there;
 *   <li>the member enters the contest by their own choice, which submitting alone does not show;
 *   <li>their own sheet shows that they know the member, as {@link RosterMatcher} decides;
 *   <li>the contest admits a group with whose owner the entrant's details are shared.
 * </ul>
 *
 * It ends when the member leaves.
 */
@Component
class MemberDetails {
    private static final String SHARED_IN_CONTEST = """
            from entrant_member m join account a on a.id = m.account_id
            where m.contest_id = :contest and coalesce(a.name, a.email, a.external_id) is not null and (:admin
                or exists (select from entrant_shared_details s
                    where (s.entrant_id, s.account_id) = (m.entrant_id, m.account_id))
                or exists (select from contest_group g join group_member gm using (group_id)
                    where g.contest_id = m.contest_id and gm.account_id = m.account_id and gm.details_shared))
            """;

    private final JdbcClient jdbc;

    MemberDetails(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Every member for whoever manages the group, and otherwise the viewer alone. By the name that is shown. */
    List<Group.Member> inGroup(Group group, Viewer viewer) {
        return jdbc.sql("""
                        select * from (
                            select a.id, a.username, coalesce(nullif(m.name, ''), seen.name) as name,
                                seen.email, seen.external_id
                            from group_member m join account a on a.id = m.account_id
                                left join account seen on seen.id = a.id and (:admin or m.details_shared or a.id = :viewer)
                            where m.group_id = :group and (:manager or a.id = :viewer)) member
                        order by lower(coalesce(name, username)), id""")
                .param("group", group.id())
                .param("viewer", viewer.id())
                .param("admin", viewer.isAdmin())
                .param("manager", group.managedBy(viewer))
                .query((row, _) -> member(row))
                .list();
    }

    /** By entrant, those of its members of whom the viewer may see a detail. */
    Map<Long, List<Group.Member>> ofEntrants(ContestViewer contestViewer, List<Long> entrantIds) {
        if (!contestViewer.jury()) return Map.of();
        return inContest(contestViewer, "m.entrant_id, a.*", "and m.entrant_id = any(:ids) order by a.username")
                .param("ids", entrantIds.stream().mapToLong(id -> id).toArray())
                .query((row, _) -> Map.entry(row.getLong("entrant_id"), member(row)))
                .list()
                .stream()
                .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toList())));
    }

    /** The entrants with this text in a detail that the viewer may see. */
    List<Long> entrantsMatching(ContestViewer contestViewer, String text) {
        if (!contestViewer.jury() || text.isEmpty()) return List.of();
        return inContest(
                        contestViewer,
                        "distinct m.entrant_id",
                        "and strpos(lower(concat_ws(' ', a.name, a.email, a.external_id)), lower(:text)) > 0")
                .param("text", text)
                .query((row, _) -> row.getLong(1))
                .list();
    }

    /** Whether the members that this person adds by their usernames alone have their details shared. */
    static boolean vouchesForAnyone(Viewer actor) {
        return actor.isAdmin();
    }

    void share(Group group, Collection<Long> accountIds) {
        jdbc.sql("""
                        update group_member set details_shared = true
                        where group_id = ? and account_id = any(?) and not details_shared""")
                .param(group.id())
                .param(accountIds.stream().mapToLong(id -> id).toArray())
                .update();
    }

    /** Of those of these accounts that have entered. */
    void share(long contestId, Collection<Long> accountIds) {
        if (accountIds.isEmpty()) return;
        jdbc.sql("""
                        insert into entrant_shared_details
                        select entrant_id, account_id from entrant_member
                        where contest_id = ? and kind = 'REAL' and account_id = any(?) on conflict do nothing""")
                .param(contestId)
                .param(accountIds.stream().mapToLong(id -> id).toArray())
                .update();
    }

    @EventListener
    void entered(EnteredByOwnChoice event) {
        share(event.contestId(), List.of(event.accountId()));
    }

    private JdbcClient.StatementSpec inContest(ContestViewer contestViewer, String columns, String condition) {
        return jdbc.sql("select " + columns + " " + SHARED_IN_CONTEST + condition)
                .param("contest", contestViewer.contestId())
                .param("admin", contestViewer.account().isAdmin());
    }

    private static Group.Member member(ResultSet row) throws SQLException {
        return new Group.Member(
                row.getLong("id"),
                row.getString("username"),
                requireNonNullElse(row.getString("name"), ""),
                requireNonNullElse(row.getString("email"), ""),
                requireNonNullElse(row.getString("external_id"), ""));
    }
}
