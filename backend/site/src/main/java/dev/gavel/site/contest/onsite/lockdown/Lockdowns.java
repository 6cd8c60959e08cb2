package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestQueries;
import dev.gavel.site.contest.ContestSchedule;
import dev.gavel.site.platform.database.SqlTimes;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored lockdowns. */
@Component
class Lockdowns {
    /** A request is judged as of its arrival, and may have waited since. */
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);

    private record Stored(LockdownSettings settings, boolean imposed, Set<String> problems) {}

    private final JdbcClient jdbc;
    private final ContestQueries contests;

    Lockdowns(JdbcClient jdbc, ContestQueries contests) {
        this.jdbc = jdbc;
        this.contests = contests;
    }

    LockdownSettings of(long contestId) {
        return jdbc.sql("select * from contest_lockdown where contest_id = ?")
                .param(contestId)
                .query((row, _) -> settings(row))
                .optional()
                .orElse(LockdownSettings.OFF);
    }

    /** See {@link LockedContest#imposed}. */
    boolean isImposed(Contest contest) {
        return jdbc.sql("select role = 'ADMIN' from account where id = ?")
                .param(contest.ownerId())
                .query(Boolean.class)
                .single();
    }

    /** The caller has locked the contest. */
    void save(long contestId, LockdownSettings settings) {
        jdbc.sql("delete from contest_lockdown where contest_id = ?")
                .param(contestId)
                .update();
        if (settings.equals(LockdownSettings.OFF)) return;
        jdbc.sql("""
                        insert into contest_lockdown (contest_id, ranges, own_addresses, sign_in_by_address, one_session,
                                                      closes_site, closes_room)
                        values (?, ?, ?, ?, ?, ?, ?)""")
                .param(contestId)
                .param(settings.ranges().texts().toArray(String[]::new))
                .params(settings.ownAddresses(), settings.signInByAddress(), settings.oneSession())
                .params(settings.closesSite(), settings.closesRoom())
                .update();
    }

    /** Of all contests that have one, past and future. */
    Set<Long> contestIds() {
        return Set.copyOf(jdbc.sql("select contest_id from contest_lockdown")
                .query((row, _) -> row.getLong(1))
                .list());
    }

    /** Those that are near at about this moment, the earliest start first. */
    List<LockedContest> around(Instant now) {
        Map<Long, Stored> found = new HashMap<>();
        jdbc.sql("""
                        select l.*, role = 'ADMIN' as imposed, array(
                            select p.slug from contest_problem u join problem p on p.id = problem_id
                            where u.contest_id = c.id) as problems
                        from contest_lockdown l join contest c on c.id = l.contest_id join account a on a.id = owner_id
                        where (starts_at = ? or starts_at < ?) and ? < ends_at + make_interval(secs => (
                            select coalesce(max(extra_seconds), 0) from entrant e
                            where e.contest_id = c.id and extra_seconds > 0))""")
                .param(SqlTimes.time(ContestSchedule.PAUSED_START))
                .param(SqlTimes.time(now.plus(LockedContest.WATCHED_BEFORE).plus(LONGEST_WAIT)))
                .param(SqlTimes.time(now.minus(LONGEST_WAIT)))
                .query(row -> {
                    long id = row.getLong("contest_id");
                    found.put(
                            id,
                            new Stored(settings(row), row.getBoolean("imposed"), Set.copyOf(texts(row, "problems"))));
                });
        if (found.isEmpty()) return List.of();
        return contests.withIds(List.copyOf(found.keySet())).stream()
                .sorted(Comparator.comparing(Contest::start).thenComparingLong(Contest::id))
                .map(contest -> {
                    Stored stored = Objects.requireNonNull(found.get(contest.id()));
                    return new LockedContest(contest, stored.settings, stored.imposed, stored.problems);
                })
                .toList();
    }

    private static LockdownSettings settings(ResultSet row) throws SQLException {
        return new LockdownSettings(
                new AddressRanges(texts(row, "ranges")),
                row.getBoolean("own_addresses"),
                row.getBoolean("sign_in_by_address"),
                row.getBoolean("one_session"),
                row.getBoolean("closes_site"),
                row.getBoolean("closes_room"));
    }

    private static List<String> texts(ResultSet row, String column) throws SQLException {
        return List.of((String[]) row.getArray(column).getArray());
    }
}
