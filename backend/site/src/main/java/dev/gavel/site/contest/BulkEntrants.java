package dev.gavel.site.contest;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Adds and changes thousands of entrants in a few statements, because the contest's submissions wait meanwhile. */
@Component
public class BulkEntrants {
    /**
     * What one entrant is to become.
     *
     * @param id null for a new entrant
     * @param joining the accounts that become its members, besides those that it has
     */
    public record Entry(@Nullable Long id, Entrant.Details details, List<Long> joining) {}

    private final JdbcClient jdbc;
    private final Contests contests;
    private final EntrantRepository repository;
    private final RunSynchroniser synchroniser;

    BulkEntrants(JdbcClient jdbc, Contests contests, EntrantRepository repository, RunSynchroniser synchroniser) {
        this.jdbc = jdbc;
        this.contests = contests;
        this.repository = repository;
        this.synchroniser = synchroniser;
    }

    /**
     * Stores real entrants, for whom all counts that their new members have sent in their time. The caller has checked,
     * under {@link Contests#lock}, that these accounts may enter. Returns the entries' ids, in their order.
     */
    @Transactional
    public List<Long> save(long contestId, List<Entry> entries) {
        Contest contest = contests.lock(contestId);
        Iterator<Long> fresh = jdbc.sql(
                        "select nextval(pg_get_serial_sequence('entrant', 'id')) from generate_series(1, ?)")
                .param(entries.stream().filter(entry -> entry.id() == null).count())
                .query((row, _) -> row.getLong(1))
                .list()
                .iterator();
        List<Long> ids = new ArrayList<>();
        List<Long> joined = new ArrayList<>();
        List<Long> joining = new ArrayList<>();
        for (Entry entry : entries) {
            Long id = entry.id() == null ? fresh.next() : entry.id();
            ids.add(id);
            entry.joining().forEach(_ -> joined.add(id));
            joining.addAll(entry.joining());
        }
        jdbc.sql("""
                        insert into entrant (contest_id, id, name, team, affiliation, category, official)
                        select ?, * from unnest(?::bigint[], ?::text[], ?::boolean[], ?::text[], ?::text[], ?::boolean[])
                        on conflict (id) do update set (name, affiliation, category, official)
                            = (excluded.name, excluded.affiliation, excluded.category, excluded.official)""")
                .param(contestId)
                .param(ids.toArray(Long[]::new))
                .params(columns(entries.stream().map(Entry::details).toList()))
                .update();
        jdbc.sql("""
                        insert into entrant_member (contest_id, kind, entrant_id, account_id)
                        select ?, 'REAL', * from unnest(?::bigint[], ?::bigint[])""")
                .param(contestId)
                .param(joined.toArray(Long[]::new))
                .param(joining.toArray(Long[]::new))
                .update();
        synchroniser.takeIn(
                contest, repository.withIds(joined.stream().distinct().toArray(Long[]::new)));
        return ids;
    }

    /** Stores these, which are given by entrant. A new external id makes readers of the contest start afresh. */
    @Transactional
    public void identify(long contestId, Map<Long, Entrant.Identity> identities) {
        contests.lockRuns(contestId);
        List<Entrant.Identity> all = List.copyOf(identities.values());
        jdbc.sql("""
                        with given as (
                            select * from unnest(?::bigint[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[])
                                as given (id, external_id, icpc_id, label, seat, other_groups)),
                        changed as (
                            update entrant e set (external_id, icpc_id, label, seat, other_groups)
                                = (g.external_id, g.icpc_id, g.label, g.seat, string_to_array(g.other_groups, ' '))
                            from given g where e.id = g.id and e.contest_id = ?)
                        select reshape(contest_id) from entrant e join given g using (id)
                        where e.external_id is distinct from g.external_id limit 1""")
                .param(identities.keySet().toArray(Long[]::new))
                .param(all.stream().map(Entrant.Identity::externalId).toArray(String[]::new))
                .param(all.stream().map(Entrant.Identity::icpcId).toArray(String[]::new))
                .param(all.stream().map(Entrant.Identity::label).toArray(String[]::new))
                .param(all.stream().map(Entrant.Identity::seat).toArray(String[]::new))
                // An id has no space in it.
                .param(all.stream()
                        .map(it -> String.join(" ", it.otherGroups()))
                        .toArray(String[]::new))
                .param(contestId)
                .query(_ -> {});
    }

    /** Takes them under their external ids, and returns their own ids under the same. Those rise in the map's order. */
    public Map<String, Long> addGhosts(long contestId, Map<String, Entrant.Details> ghosts) {
        Map<String, Long> ids = new HashMap<>();
        jdbc.sql("""
                        insert into entrant (contest_id, kind, external_id, name, team, affiliation, category, official)
                        select ?, 'GHOST', * from unnest(?::text[], ?::text[], ?::boolean[], ?::text[], ?::text[], ?::boolean[])
                        returning external_id, id""")
                .param(contestId)
                .param(ghosts.keySet().toArray(String[]::new))
                .params(columns(ghosts.values()))
                .query(row -> {
                    ids.put(row.getString("external_id"), row.getLong("id"));
                });
        return ids;
    }

    /** An array for each of the five details. */
    private static List<Object[]> columns(Collection<Entrant.Details> details) {
        return List.of(
                details.stream().map(Entrant.Details::name).toArray(String[]::new),
                details.stream().map(Entrant.Details::team).toArray(Boolean[]::new),
                details.stream().map(Entrant.Details::affiliation).toArray(String[]::new),
                details.stream().map(Entrant.Details::category).toArray(String[]::new),
                details.stream().map(Entrant.Details::official).toArray(Boolean[]::new));
    }
}
