package dev.gavel.site.contest;

import java.util.List;
import java.util.Set;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The jury, testers and runners of contests. */
@Component
public class ContestStaff {
    public record Member(long accountId, String username, ContestRole role) {}

    /** Published when a contest that has no runner gets one. */
    public record FirstRunnerAppointed(long contestId) {}

    private final JdbcClient jdbc;
    private final ApplicationEventPublisher events;

    ContestStaff(JdbcClient jdbc, ApplicationEventPublisher events) {
        this.jdbc = jdbc;
        this.events = events;
    }

    /** The jury first. */
    public List<Member> of(long contestId) {
        return jdbc.sql("""
                        select account_id, username, s.role from contest_staff s join account a on a.id = account_id
                        where contest_id = ? order by s.role, lower(username)""")
                .param(contestId)
                .query(new SimplePropertyRowMapper<>(Member.class))
                .list();
    }

    /** The staff, the owner and the admins, who see what entrants must not. */
    public Set<Long> barredFromEntering(long contestId) {
        return Set.copyOf(jdbc.sql("""
                        select account_id from contest_staff where contest_id = :contest
                        union select owner_id from contest where id = :contest
                        union select id from account where role = 'ADMIN'""")
                .param("contest", contestId)
                .query((row, _) -> row.getLong(1))
                .list());
    }

    /** Makes the account {@link ContestRole#JURY}, {@link ContestRole#TESTER} or {@link ContestRole#RUNNER}. */
    public void appoint(long contestId, long accountId, ContestRole role) {
        if (role == ContestRole.RUNNER && !hasRunner(contestId))
            events.publishEvent(new FirstRunnerAppointed(contestId));
        jdbc.sql("""
                        insert into contest_staff values (?, ?, ?)
                        on conflict (contest_id, account_id) do update set role = excluded.role""").params(contestId, accountId, role.name()).update();
    }

    private boolean hasRunner(long contestId) {
        return jdbc.sql("select exists (select from contest_staff where contest_id = ? and role = 'RUNNER')")
                .param(contestId)
                .query(Boolean.class)
                .single();
    }

    public void dismiss(long contestId, long accountId) {
        jdbc.sql("delete from contest_staff where contest_id = ? and account_id = ?")
                .params(contestId, accountId)
                .update();
    }
}
