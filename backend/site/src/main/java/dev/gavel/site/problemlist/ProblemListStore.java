package dev.gavel.site.problemlist;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.live.Notifications;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The stored lists. It checks no rights: whatever acts for a user gets its list from {@link ProblemListAccess}. */
@Component
class ProblemListStore {
    static final int MAX_LISTS_OF_AN_OWNER = 500;

    /** What {@link #read} needs, of the table {@code problem_list l}. */
    static final String COLUMNS = """
            l.id, l.owner_id, (select username from account where id = l.owner_id) as owner, l.title, l.description,
            l.audience, l.revision,
            array(select group_id from problem_list_group where list_id = l.id order by 1) as group_ids""";

    private final JdbcClient jdbc;
    private final AuditLog audit;
    private final Notifications notifications;

    ProblemListStore(JdbcClient jdbc, AuditLog audit, Notifications notifications) {
        this.jdbc = jdbc;
        this.audit = audit;
        this.notifications = notifications;
    }

    /** In one statement, so that they are all of one revision. */
    List<ListChapter> chapters(long listId) {
        return jdbc.sql("""
                        select title, note, array(
                            select problem_id from problem_list_item
                            where list_id = c.list_id and chapter = c.number order by position) as problem_ids
                        from problem_list_chapter c where list_id = ? order by number""")
                .param(listId)
                .query((row, _) ->
                        new ListChapter(row.getString("title"), row.getString("note"), ids(row, "problem_ids")))
                .list();
    }

    /** Returns its id. */
    @Transactional
    long create(Viewer owner, ListContents contents) {
        long id = jdbc.sql("""
                        insert into problem_list (owner_id, title, description, audience)
                        select ?, ?, ?, ? where (select count(*) from problem_list where owner_id = ?) < ?
                        returning id""")
                .params(
                        owner.id(),
                        contents.title(),
                        contents.description(),
                        contents.audience().name())
                .params(owner.id(), MAX_LISTS_OF_AN_OWNER)
                .query(Long.class)
                .optional()
                .orElseThrow(() -> RefusedException.conflict(
                        "You have " + MAX_LISTS_OF_AN_OWNER + " lists, which is the most. Delete one first."));
        insertParts(id, contents);
        changed(owner, "Created a problem list", contents.title());
        return id;
    }

    /** Returns false, and changes nothing, if the list has moved on from that revision and now says something else. */
    @Transactional
    boolean save(Viewer editor, long id, int revision, ListContents contents) {
        // A statement of its own, since one that waited for the lock would read the groups as they were before.
        jdbc.sql("select from problem_list where id = ? for update").param(id).query(_ -> {});
        ProblemList stored = jdbc.sql("select " + COLUMNS + " from problem_list l where id = ?")
                .param(id)
                .query((row, _) -> read(row))
                .optional()
                .orElseThrow(ProblemListStore::missing);
        if (ListContents.of(stored, chapters(id)).equals(contents)) return true;
        if (stored.revision() != revision) return false;

        jdbc.sql(
                        "update problem_list set title = ?, description = ?, audience = ?, revision = revision + 1 where id = ?")
                .params(
                        contents.title(),
                        contents.description(),
                        contents.audience().name(),
                        id)
                .update();
        // Those that stay are left alone, or this could deadlock with the deletion of one of them.
        jdbc.sql("delete from problem_list_group where list_id = ? and group_id <> all(?)")
                .param(id)
                .param(contents.groupIds().toArray(Long[]::new))
                .update();
        jdbc.sql("delete from problem_list_chapter where list_id = ?").param(id).update();
        insertParts(id, contents);
        changed(editor, "Changed a problem list", contents.title());
        return true;
    }

    @Transactional
    void delete(Viewer actor, ProblemList list) {
        int deleted = jdbc.sql("delete from problem_list where id = ?")
                .param(list.id())
                .update();
        if (deleted > 0) changed(actor, "Deleted a problem list", list.title());
    }

    private void insertParts(long id, ListContents contents) {
        // The lock passes over a group that is being deleted, where the foreign key would fail.
        jdbc.sql("""
                        insert into problem_list_group
                        select ?, id from user_group where id = any(?) for key share on conflict do nothing""").param(id).param(contents.groupIds().toArray(Long[]::new)).update();
        List<ListChapter> chapters = contents.chapters();
        jdbc.sql("""
                        insert into problem_list_chapter (list_id, title, note, number)
                        select ?, * from unnest(?::text[], ?::text[]) with ordinality""")
                .param(id)
                .param(chapters.stream().map(ListChapter::title).toArray(String[]::new))
                .param(chapters.stream().map(ListChapter::note).toArray(String[]::new))
                .update();
        int[] chapterOfEach = IntStream.range(0, chapters.size())
                .flatMap(index -> chapters.get(index).problemIds().stream().mapToInt(_ -> index + 1))
                .toArray();
        jdbc.sql("""
                        insert into problem_list_item (list_id, chapter, problem_id, position)
                        select ?, * from unnest(?::integer[], ?::bigint[]) with ordinality""")
                .param(id)
                .param(chapterOfEach)
                .param(ListChapter.problemIds(chapters).toArray(Long[]::new))
                .update();
    }

    private void changed(Viewer actor, String action, String title) {
        audit.record(null, actor, action, title);
        notifications.publish(ListsInMenu.TOPIC);
    }

    static ProblemList read(ResultSet row) throws SQLException {
        return new ProblemList(
                row.getLong("id"),
                row.getLong("owner_id"),
                row.getString("owner"),
                row.getString("title"),
                row.getString("description"),
                ListAudience.valueOf(row.getString("audience")),
                ids(row, "group_ids"),
                row.getInt("revision"));
    }

    static List<Long> ids(ResultSet row, String column) throws SQLException {
        return List.of((Long[]) row.getArray(column).getArray());
    }

    static RefusedException missing() {
        return RefusedException.notFound(Messages.text("lists.missing"));
    }
}
