package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.EntrantTime;
import dev.gavel.site.platform.database.SqlTimes;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads what an account is in locked contests. Each request near one does, so it is one statement. */
@Component
class LockedEntrants {
    private final JdbcClient jdbc;

    LockedEntrants(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** An admin manages every contest, and so is an entrant of none. */
    List<LockedEntrant> of(@Nullable Viewer viewer, List<LockedContest> contests, Instant now) {
        if (viewer == null || viewer.isAdmin() || contests.isEmpty()) return List.of();
        return jdbc.sql("""
                        select place, e.id, started_at, extra_seconds, host(a.address) as own_address, approved,
                               agreed_at, p.address, seen_at, session, session_begun
                        from unnest(?::bigint[]) with ordinality near (contest_id, place)
                        join entrant_member m using (contest_id)
                        left join contest_address a using (contest_id, account_id)
                        left join lockdown_agreement using (contest_id, account_id)
                        left join lockdown_presence p using (contest_id, account_id)
                        join entrant e on e.id = entrant_id
                        where account_id = ? and m.kind = 'REAL' order by place""")
                .param(contests.stream().mapToLong(LockedContest::id).toArray())
                .param(viewer.id())
                .query((row, _) -> read(row, contests.get(row.getInt("place") - 1), viewer, now))
                .list();
    }

    private static LockedEntrant read(ResultSet row, LockedContest locked, Viewer viewer, Instant now)
            throws SQLException {
        String own = row.getString("own_address");
        return new LockedEntrant(
                locked,
                viewer.id(),
                EntrantTime.real(
                        locked.contest().schedule(),
                        SqlTimes.optionalInstant(row, "started_at"),
                        Duration.ofSeconds(row.getLong("extra_seconds"))),
                own == null ? null : IpAddresses.canonical(own),
                row.getBoolean("approved"),
                SqlTimes.optionalInstant(row, "agreed_at"),
                row.getString("address") == null ? null : Attendance.presence(row),
                now);
    }

    /** Whether the submission was sent to the contest since its start. */
    boolean isContestSubmission(Contest contest, long submissionId) {
        return jdbc.sql("select exists (select from submission where id = ? and contest_id = ? and submitted_at >= ?)")
                .params(submissionId, contest.id(), SqlTimes.time(contest.start()))
                .query(Boolean.class)
                .single();
    }

    /** Whether the trial is of one of the contest's problems, and was run since that moment. */
    boolean isContestTrial(Contest contest, long trialId, Instant since) {
        return jdbc.sql("""
                        select exists (select from trial t join contest_problem using (problem_id)
                                       where t.id = ? and contest_id = ? and created_at >= ?)""")
                .params(trialId, contest.id(), SqlTimes.time(since))
                .query(Boolean.class)
                .single();
    }
}
