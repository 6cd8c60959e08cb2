package dev.gavel.site.contest.onsite.lockdown;

import java.net.InetAddress;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The machine at which each account sits in a contest. */
@Component
public class AccountAddresses {
    /**
     * One account's address.
     *
     * @param approved whether an admin lets the address sign the account in
     */
    record Assigned(long accountId, String username, String address, boolean approved) {}

    private final JdbcClient jdbc;
    private final CurrentLockdowns current;

    AccountAddresses(JdbcClient jdbc, CurrentLockdowns current) {
        this.jdbc = jdbc;
        this.current = current;
    }

    /** Takes them by account, in place of those that these accounts have. One that changes needs approval anew. */
    public void assign(long contestId, Map<Long, InetAddress> addresses) {
        jdbc.sql("""
                        insert into contest_address as a (contest_id, account_id, address)
                        select ?, * from unnest(?::bigint[], ?::inet[])
                        on conflict (contest_id, account_id)
                        do update set address = excluded.address, approved = a.approved and a.address = excluded.address""")
                .param(contestId)
                .param(addresses.keySet().toArray(Long[]::new))
                .param(addresses.values().stream()
                        .map(InetAddress::getHostAddress)
                        .toArray(String[]::new))
                .update();
        current.changed();
    }

    void remove(long contestId, Collection<Long> accountIds) {
        jdbc.sql("delete from contest_address where contest_id = ? and account_id = any(?)")
                .param(contestId)
                .param(accountIds.toArray(Long[]::new))
                .update();
        current.changed();
    }

    /** Only where the account still has the address that the admin saw. */
    void approve(long contestId, List<Assigned> seen) {
        jdbc.sql("""
                        update contest_address set approved = true
                        where contest_id = ? and (account_id, address) in (select * from unnest(?::bigint[], ?::inet[]))""")
                .param(contestId)
                .param(seen.stream().mapToLong(Assigned::accountId).toArray())
                .param(seen.stream().map(Assigned::address).toArray(String[]::new))
                .update();
    }

    /** Of the contest's entrants, by username. */
    List<Assigned> of(long contestId) {
        return select("order by username")
                .param(contestId)
                .query(AccountAddresses::read)
                .list();
    }

    List<Assigned> at(long contestId, String address) {
        return select("and address = ?::inet")
                .params(contestId, address)
                .query(AccountAddresses::read)
                .list();
    }

    private JdbcClient.StatementSpec select(String rest) {
        return jdbc.sql("""
                select account_id, username, host(address) as address, approved
                from contest_address join entrant_member using (contest_id, account_id) join account on id = account_id
                where contest_id = ? and kind = 'REAL'
                """ + rest);
    }

    private static Assigned read(ResultSet row, int index) throws SQLException {
        return new Assigned(
                row.getLong("account_id"),
                row.getString("username"),
                IpAddresses.canonical(row.getString("address")),
                row.getBoolean("approved"));
    }
}
