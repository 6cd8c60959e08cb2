package dev.gavel.site.contest.onsite.lockdown;

import java.net.InetAddress;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The machine at which each account sits in a contest. */
@Component
public class AccountAddresses {
    private final JdbcClient jdbc;

    AccountAddresses(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Takes them by account, in place of those that these accounts have. */
    public void assign(long contestId, Map<Long, InetAddress> addresses) {
        jdbc.sql("""
                        insert into contest_address (contest_id, account_id, address)
                        select ?, * from unnest(?::bigint[], ?::inet[])
                        on conflict (contest_id, account_id) do update set address = excluded.address""")
                .param(contestId)
                .param(addresses.keySet().toArray(Long[]::new))
                .param(addresses.values().stream()
                        .map(InetAddress::getHostAddress)
                        .toArray(String[]::new))
                .update();
    }
}
