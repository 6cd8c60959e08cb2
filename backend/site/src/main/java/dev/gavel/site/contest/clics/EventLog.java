package dev.gavel.site.contest.clics;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored events of each view. An object's last event is its present state. */
@Component
class EventLog {
    /** One view's log, and what it was last brought up to date with. */
    record Head(long id, boolean jury, long lastEvent, long revision, String phase, String outline) {}

    /**
     * @param objectId empty for the contest and its state
     * @param data JSON; null for a deletion
     */
    record Event(
            long number,
            String type,
            String objectId,
            @Nullable String data) {}

    /** @param object null to delete it */
    record Change(String id, @Nullable Object object) {}

    static final int PAGE = 2000;

    private static final RowMapper<Event> ROWS = new SimplePropertyRowMapper<>(Event.class);

    private final JdbcClient jdbc;

    EventLog(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Head head(long contestId, boolean jury) {
        var stored = jdbc.sql("select * from clics_feed where contest_id = ? and jury = ?")
                .params(contestId, jury);
        return stored.query(Head.class).optional().orElseGet(() -> {
            jdbc.sql("insert into clics_feed (contest_id, jury) values (?, ?) on conflict do nothing")
                    .params(contestId, jury)
                    .update();
            return stored.query(Head.class).single();
        });
    }

    /** Locks the log for this transaction. Returns false if another node has moved it on from that head. */
    boolean advance(Head from, long revision, String phase, String outline) {
        return jdbc.sql("""
                        update clics_feed set (revision, phase, outline) = (?, ?, ?)
                        where (id, last_event, revision, phase, outline) = (?, ?, ?, ?, ?)""")
                        .params(
                                revision,
                                phase,
                                outline,
                                from.id,
                                from.lastEvent,
                                from.revision,
                                from.phase,
                                from.outline)
                        .update()
                == 1;
    }

    /**
     * Appends, in their order, those of the changes that make a difference, and returns their ids. Call {@link #advance}
     * first.
     */
    List<String> append(Head log, ClicsEndpoint endpoint, List<Change> changes) {
        if (changes.isEmpty()) return List.of();
        return jdbc.sql("""
                        with changed as (
                            select given.* from unnest(:ids::text[], :data::text[]) with ordinality given (id, data, place)
                            where data is distinct from (
                                select data from clics_event where (feed_id, type, object_id) = (:feed, :type, given.id)
                                order by number desc limit 1)),
                        erased as (
                            delete from clics_event where (feed_id, type) = (:feed, :type) and object_id = any(array(
                                select id from changed
                                where :past = 'ERASED' or :past = 'KEPT_UNTIL_DELETED' and data is null))),
                        added as (
                            insert into clics_event
                            select :feed, last_event + row_number() over (order by place), :type, changed.id, data
                            from changed, clics_feed where clics_feed.id = :feed),
                        counted as (
                            update clics_feed set last_event = last_event + (select count(*) from changed) where id = :feed)
                        select id from changed""")
                .param("feed", log.id)
                .param("type", endpoint.type())
                .param("past", endpoint.earlierEvents().name())
                .param("ids", changes.stream().map(Change::id).toArray(String[]::new))
                .param(
                        "data",
                        changes.stream()
                                .map(change -> change.object == null
                                        ? null
                                        : ClicsObjects.JSON.writeValueAsString(change.object))
                                .toArray(String[]::new))
                .query((row, _) -> row.getString(1))
                .list();
    }

    /** Drops these objects' events without a word, so that they are appended again. */
    void forget(Head log, ClicsEndpoint endpoint, Collection<String> ids) {
        if (ids.isEmpty()) return;
        jdbc.sql("delete from clics_event where (feed_id, type) = (?, ?) and object_id = any(?)")
                .params(log.id, endpoint.type())
                .param(ids.toArray(String[]::new))
                .update();
    }

    /** Of the tests' runs that exist and belong to these judgements. */
    List<String> testRunIds(Head log, Collection<String> judgementIds) {
        if (judgementIds.isEmpty()) return List.of();
        return jdbc.sql("""
                        select object_id from clics_event
                        where feed_id = ? and type = 'runs' and split_part(object_id, '-', 1) = any(?) and data is not null
                        order by number""")
                .param(log.id)
                .param(judgementIds.toArray(String[]::new))
                .query((row, _) -> row.getString(1))
                .list();
    }

    /** Of all objects that the log has mentioned. */
    List<String> ids(Head log, ClicsEndpoint endpoint) {
        return jdbc.sql("select distinct object_id from clics_event where feed_id = ? and type = ? order by 1")
                .params(log.id, endpoint.type())
                .query((row, _) -> row.getString(1))
                .list();
    }

    List<Event> after(Head log, long number) {
        return jdbc.sql("select * from clics_event where feed_id = ? and number > ? order by number limit ?")
                .params(log.id, number, PAGE)
                .query(ROWS)
                .list();
    }

    /**
     * A page of the objects that exist, and whose properties have these values. An empty value stands for none. They
     * come by id, the index's own order, so that a page costs the same however long the log is.
     */
    List<Event> current(Head log, ClicsEndpoint endpoint, Map<String, String> filter, String after) {
        return jdbc.sql("""
                        select number, type, object_id, data from (
                            select *, lead(number) over (partition by object_id order by number) as next
                            from clics_event where feed_id = :feed and type = :type and object_id > :after) e
                        where next is null and data is not null and not exists (
                            select from jsonb_each_text(:filter::jsonb) where coalesce(data::jsonb ->> key, '') <> value)
                        order by object_id limit :page""")
                .param("feed", log.id)
                .param("type", endpoint.type())
                .param("after", after)
                .param("filter", ClicsObjects.JSON.writeValueAsString(filter))
                .param("page", PAGE)
                .query(ROWS)
                .list();
    }

    Optional<String> find(Head log, ClicsEndpoint endpoint, String id) {
        return jdbc.sql(
                        "select * from clics_event where (feed_id, type, object_id) = (?, ?, ?) order by number desc limit 1")
                .params(log.id, endpoint.type(), id)
                .query(ROWS)
                .optional()
                .map(Event::data);
    }

    ClicsObjects.State state(Head log) {
        return ClicsObjects.JSON.readValue(find(log, ClicsEndpoint.STATE, "").orElseThrow(), ClicsObjects.State.class);
    }
}
