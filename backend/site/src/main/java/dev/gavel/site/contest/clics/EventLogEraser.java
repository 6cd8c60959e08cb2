package dev.gavel.site.contest.clics;

import dev.gavel.site.account.PersonalData;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Blanks, in the stored events, the names and texts that an erasure has taken from a contest. The events keep their
 * numbers, so every token stays valid. A blank is never what an object says now, so the next update of the log appends
 * the object as it is, or its deletion, and that is how followers learn of it.
 */
@Component
class EventLogEraser implements PersonalData {

    private static final String BLANK = "\"" + ERASED + "\"";

    private final JdbcClient jdbc;

    EventLogEraser(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void erase(Erasure erasure) {
        Long[] contests = erasure.contestIds().toArray(Long[]::new);
        // An update that has read the contest as it was either ends before this, or finds that its head has moved.
        jdbc.sql("""
                        insert into clics_feed (contest_id, jury, outline)
                        select id, jury, gen_random_uuid() from contest, unnest(array[false, true]) jury
                        where id = any(?) order by id, jury
                        on conflict (contest_id, jury) do update set revision = -1, outline = excluded.outline""").param(contests).update();
        blankTeams(erasure.accountId());
        blankAccount(erasure.accountId());
        blankOrganizations();
        blankClarifications(contests);
    }

    /** Of runs in the jury's view that no longer have files to link to. */
    Set<Long> runsWithoutSource(long contestId) {
        return Set.copyOf(
                jdbc.sql("""
                        select r.id from account a join submission s on s.account_id = a.id
                        join contest_run r on r.submission_id = s.id
                        where erased_at is not null and s.contest_id = ?""").param(contestId).query((row, _) -> row.getLong(1)).list());
    }

    private void blankAccount(long accountId) {
        jdbc.sql("""
                        update clics_event set data = jsonb_set(data::jsonb, '{username}', ?::jsonb)
                        where feed_id = any(array(select id from clics_feed where jury))
                            and (type, object_id) = ('accounts', ?) and data is not null""").params(BLANK, Long.toString(accountId)).update();
    }

    /**
     * Under any id that they may have had. Also those that have left any contest since its log was last read, of whom
     * nothing tells who they were.
     */
    private void blankTeams(long accountId) {
        jdbc.sql("""
                        update clics_event v set data = jsonb_set(
                            data::jsonb - case when e.team then '' else 'organization_id' end, '{name}', :blank::jsonb)
                        from (select feed_id, number, team from clics_event
                            join clics_feed f on f.id = feed_id
                            left join (select *, unnest(array[id::text, 'entrant-' || id, external_id]) as known_as from entrant) e
                                on (e.contest_id, e.known_as) = (f.contest_id, object_id)
                            left join entrant_member m on m.entrant_id = e.id and account_id = :account
                            where type = 'teams' and data is not null and (e.id is null or m.account_id is not null
                                and (data::jsonb ->> 'name' <> e.name
                                    or not team and data::jsonb -> 'organization_id' is not null))) e
                        where (v.feed_id, v.number) = (e.feed_id, e.number)""").param("account", accountId).param("blank", BLANK).update();
    }

    /** Those to which no team refers any more. */
    private void blankOrganizations() {
        jdbc.sql("""
                        with used as materialized (
                            select distinct feed_id, data::jsonb ->> 'organization_id' as id from clics_event
                            where type = 'teams')
                        update clics_event v set data = jsonb_set(data::jsonb, '{name}', :blank::jsonb)
                        where type = 'organizations' and data::jsonb -> 'name' <> :blank::jsonb
                            and not exists (select from used where (used.feed_id, used.id) = (v.feed_id, v.object_id))""").param("blank", BLANK).update();
    }

    /** Those that say something else than their clarification does now, as {@link ClicsClarifications} words it. */
    private void blankClarifications(Long[] contests) {
        jdbc.sql("""
                        update clics_event v set data = jsonb_set(data::jsonb, '{text}', '""')
                        from clics_feed f
                        where f.id = feed_id and f.contest_id = any(?) and type = 'clarifications' and data is not null
                            and not exists (
                                select from clarification c where c.id = substr(object_id, 2)::bigint
                                    and data::jsonb ->> 'text' in (question, answer,
                                        regexp_replace(question, '^', '> ', 'gn') || E'\\n\\n' || answer))""").param(contests).update();
    }
}
