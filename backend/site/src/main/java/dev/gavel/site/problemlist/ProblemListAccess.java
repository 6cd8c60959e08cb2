package dev.gavel.site.problemlist;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.roster.Group;
import dev.gavel.site.contest.roster.Groups;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.ProblemAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Who may see and who may edit a list. One that is hidden answers as one that does not exist. A null viewer is a visitor. */
@Component
class ProblemListAccess implements Groups.SharedLists {
    /** Why the viewer sees a list, in the order in which lists are offered. */
    enum Section {
        GROUPS,
        OWN,
        PUBLIC,
        /** Only admins have this one. */
        OTHERS
    }

    /**
     * @param groups the names of those of its groups that the viewer belongs to or runs
     * @param problemIds those that the viewer may see
     */
    record Offered(ProblemList list, Section section, List<String> groups, List<Long> problemIds) {}

    /** Each list that the viewer sees, with its section's ordinal. */
    private static final String VISIBLE = """
            with mine as (
                select list_id, array_agg(name order by lower(name)) as groups
                from problem_list_group join user_group g on g.id = group_id
                where g.id in (select group_id from group_member where account_id = :viewer
                               union select id from user_group where :author and owner_id = :viewer)
                group by list_id),
            visible as (
                select * from (
                    select l.*, coalesce(groups, '{}') as groups, case
                        when audience = 'GROUPS' and groups is not null then 0
                        when :author and owner_id = :viewer then 1
                        when audience = 'PUBLIC' then 2
                        when :admin then 3 end as section
                    from problem_list l left join mine on list_id = l.id) placed
                where section is not null)
            """;

    private final JdbcClient jdbc;
    private final ProblemAccess problemAccess;

    ProblemListAccess(JdbcClient jdbc, ProblemAccess problemAccess) {
        this.jdbc = jdbc;
        this.problemAccess = problemAccess;
    }

    ProblemList visible(long id, @Nullable Viewer viewer) {
        return query("select " + ProblemListStore.COLUMNS + " from visible l where id = :id", viewer)
                .param("id", id)
                .query((row, _) -> ProblemListStore.read(row))
                .optional()
                .orElseThrow(ProblemListStore::missing);
    }

    /** Answers as {@link #visible} does, and 403 for a list that the viewer can only see. */
    ProblemList managed(long id, Viewer viewer) {
        ProblemList list = visible(id, viewer);
        if (!list.managedBy(viewer)) throw RefusedException.forbidden("Only its owner and admins edit a list.");
        return list;
    }

    /** By section, and then by title. */
    Paged<Offered> page(@Nullable Viewer viewer, Paging paging) {
        long total =
                query("select count(*) from visible", viewer).query(Long.class).single();
        String select = """
                select %s, section, groups, array(
                    select problem_id from problem_list_item where list_id = l.id and problem_id not in (%s)) as problem_ids
                from (select * from visible order by section, lower(title), id offset :offset limit :size) l
                order by section, lower(title), id""".formatted(ProblemListStore.COLUMNS, problemAccess.hiddenIdsQuery(viewer));
        List<Offered> lists = query(select, viewer)
                .param("offset", paging.offset())
                .param("size", paging.size())
                .query((row, _) -> new Offered(
                        ProblemListStore.read(row),
                        Section.values()[row.getInt("section")],
                        List.of((String[]) row.getArray("groups").getArray()),
                        ProblemListStore.ids(row, "problem_ids")))
                .list();
        return paging.of(lists, total);
    }

    @Override
    public List<Link> sharedWith(Group group, Viewer viewer) {
        return query("""
                        select title, '/lists/' || id as path from visible
                        where id in (select list_id from problem_list_group where group_id = :group)
                        order by lower(title), id""", viewer)
                .param("group", group.id())
                .query((row, _) -> new Link(row.getString("title"), row.getString("path")))
                .list();
    }

    private JdbcClient.StatementSpec query(String select, @Nullable Viewer viewer) {
        return jdbc.sql(VISIBLE + select)
                .param("viewer", viewer == null ? -1L : viewer.id())
                .param("author", viewer != null && viewer.isAuthor())
                .param("admin", viewer != null && viewer.isAdmin());
    }
}
