package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.packaging.archive.Archive;
import dev.gavel.site.account.PersonalData;
import dev.gavel.site.platform.database.SqlTimes;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Addresses are personal data: their owner can download them, and they go with an erasure or with time. */
@Component
class LockdownData implements PersonalData {
    private static final Duration KEPT_FOR = Duration.ofDays(30);

    private final JdbcClient jdbc;
    private final Clock clock;

    LockdownData(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    @Override
    public void export(Archive archive) {
        archive.rows("contests/addresses.json", """
                select slug as contest, host(address) as address, approved
                from contest_address join contest on id = contest_id where account_id = :account order by id""");
        archive.rows("contests/sign-ins.json", """
                select slug as contest, kind, address, times, last_at from (
                    select contest_id, account_id, kind, address, times, last_at from lockdown_event
                    union all select contest_id, account_id, 'LAST_SEEN', address, 1, seen_at from lockdown_presence
                    union all select contest_id, account_id, 'AGREED', null, 1, agreed_at from lockdown_agreement) noted
                join contest on id = contest_id where account_id = :account order by last_at""");
    }

    @Override
    public void erase(Erasure erasure) {
        jdbc.sql("""
                        with presences as (delete from lockdown_presence where account_id = :account),
                             events as (delete from lockdown_event where account_id = :account),
                             agreements as (delete from lockdown_agreement where account_id = :account)
                        delete from contest_address where account_id = :account""").param("account", erasure.accountId()).update();
    }

    @Scheduled(initialDelay = 5, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void forgetOld() {
        jdbc.sql("""
                        with presences as (delete from lockdown_presence where seen_at < :old),
                             events as (delete from lockdown_event where last_at < :old),
                             agreements as (delete from lockdown_agreement where agreed_at < :old)
                        delete from contest_address a using contest c
                        where c.id = a.contest_id and ends_at < :old and not exists (
                            select from entrant e where e.contest_id = c.id and extra_seconds > 0
                                and ends_at + make_interval(secs => extra_seconds) >= :old)""")
                .param("old", SqlTimes.time(clock.instant().minus(KEPT_FOR)))
                .update();
    }
}
