package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.account.AccountSessions;
import dev.gavel.site.account.signin.RequestCaller;
import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.site.platform.web.Throttle;
import dev.gavel.site.platform.web.ThrottledException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Notes where entrants are, and leaves an account one session where its contest asks for that. */
@Component
class Attendance {
    private static final Duration NOTED_EVERY = Duration.ofMinutes(1);

    /** An account that is used at two machines would otherwise cost a write with each request. */
    private static final Duration MOVES_NOTED_EVERY = Duration.ofSeconds(5);

    private final JdbcClient jdbc;
    private final AccountSessions sessions;
    private final TransactionTemplate transaction;
    private final Throttle refusals = new Throttle(20, Duration.ofMinutes(1), "Too many refusals to note.");

    Attendance(JdbcClient jdbc, AccountSessions sessions, TransactionTemplate transaction) {
        this.jdbc = jdbc;
        this.sessions = sessions;
        this.transaction = transaction;
    }

    /** For a request that the entrant's rules allow. It is refused after all if another has the account's one place. */
    Optional<LockdownRefusal> note(LockedEntrant entrant, RequestCaller caller, String address) {
        LockedEntrant.Presence known = entrant.presence();
        if (known != null && !isNewSession(entrant, known, caller.session())) {
            Duration every = known.address().equals(address)
                    ? NOTED_EVERY
                    : entrant.hasOneSession() ? Duration.ZERO : MOVES_NOTED_EVERY;
            if (every.isPositive() && entrant.now().isBefore(known.seenAt().plus(every))) return Optional.empty();
        }
        return Objects.requireNonNull(transaction.execute(_ -> noteInTurn(entrant, caller.session(), address)));
    }

    void noteRefusal(LockedEntrant entrant, SignInEvent event, String address) {
        try {
            refusals.take(entrant.accountId());
        } catch (ThrottledException _) {
            // The jury has enough to go on, and the table must not grow with a flood.
            return;
        }
        add(entrant, event, address);
    }

    /** It takes the place of any earlier one, so that an entrant cannot hold a second contest open beside this. */
    void noteAgreement(LockedEntrant entrant) {
        jdbc.sql("""
                        insert into lockdown_agreement (account_id, contest_id, agreed_at) values (?, ?, ?)
                        on conflict (account_id)
                        do update set contest_id = excluded.contest_id, agreed_at = excluded.agreed_at""")
                .params(entrant.accountId(), entrant.locked().id(), SqlTimes.time(entrant.now()))
                .update();
    }

    static LockedEntrant.Presence presence(ResultSet row) throws SQLException {
        return new LockedEntrant.Presence(
                row.getString("address"),
                SqlTimes.instant(row, "seen_at"),
                row.getString("session"),
                SqlTimes.optionalInstant(row, "session_begun"));
    }

    private static boolean isNewSession(
            LockedEntrant entrant, LockedEntrant.Presence known, RequestCaller.@Nullable BrowserSession session) {
        if (session == null || session.handle().equals(known.session())) return false;
        return entrant.hasOneSession()
                || known.sessionBegun() == null
                || session.begun().isAfter(known.sessionBegun());
    }

    private Optional<LockdownRefusal> noteInTurn(
            LockedEntrant entrant, RequestCaller.@Nullable BrowserSession session, String address) {
        LockedEntrant.Presence known = lock(entrant, address);
        boolean moved = !known.address().equals(address);
        if (session == null && entrant.isSecondMachine(address, known))
            return Optional.of(LockdownRefusal.SECOND_MACHINE);
        if (session != null && isNewSession(entrant, known, session)) {
            if (entrant.hasOneSession() && !takeOver(entrant, known, session, address)) {
                return Optional.of(LockdownRefusal.SESSION_ENDED);
            }
            add(
                    entrant,
                    session.onlyContest() == null ? SignInEvent.SIGNED_IN : SignInEvent.SIGNED_IN_BY_ADDRESS,
                    address);
            jdbc.sql(
                            "update lockdown_presence set session = ?, session_begun = ? where contest_id = ? and account_id = ?")
                    .params(
                            session.handle(),
                            SqlTimes.time(session.begun()),
                            entrant.locked().id(),
                            entrant.accountId())
                    .update();
        } else if (moved) {
            add(entrant, SignInEvent.MOVED, address);
        }
        jdbc.sql("""
                        update lockdown_presence set address = ?, seen_at = greatest(seen_at, ?)
                        where contest_id = ? and account_id = ?""")
                .params(address, SqlTimes.time(entrant.now()), entrant.locked().id(), entrant.accountId())
                .update();
        return Optional.empty();
    }

    /** Two sessions that come at once take turns here, so the second finds that the first has ended it. */
    private LockedEntrant.Presence lock(LockedEntrant entrant, String address) {
        return jdbc.sql("""
                        insert into lockdown_presence as p (contest_id, account_id, address, seen_at) values (?, ?, ?, ?)
                        on conflict (contest_id, account_id) do update set seen_at = p.seen_at returning *""")
                .params(entrant.locked().id(), entrant.accountId(), address, SqlTimes.time(entrant.now()))
                .query((row, _) -> presence(row))
                .single();
    }

    /** Leaves one session: the known one if it is newer and where it may be, and else this. Returns whether it is this. */
    private boolean takeOver(
            LockedEntrant entrant, LockedEntrant.Presence known, RequestCaller.BrowserSession session, String address) {
        List<AccountSessions.OpenSession> open = sessions.of(entrant.accountId());
        if (open.stream().noneMatch(it -> it.handle().equals(session.handle()))) return false;
        Optional<AccountSessions.OpenSession> newer = open.stream()
                .filter(it -> it.handle().equals(known.session())
                        && it.begun().isAfter(session.begun())
                        && entrant.maySitAt(addressOf(it)))
                .findFirst();
        sessions.keepOnly(
                entrant.accountId(),
                newer.map(AccountSessions.OpenSession::handle).orElse(session.handle()));
        // A session from last week that the contest never saw is nothing for the jury to look into.
        if (open.stream().anyMatch(it -> it.handle().equals(known.session()))) {
            add(
                    entrant,
                    SignInEvent.ENDED_OTHER_SESSION,
                    newer.map(Attendance::addressOf).orElse(address));
        }
        return newer.isEmpty();
    }

    private static String addressOf(AccountSessions.OpenSession session) {
        return IpAddresses.canonical(Objects.requireNonNullElse(session.address(), ""));
    }

    private void add(LockedEntrant entrant, SignInEvent event, String address) {
        jdbc.sql("""
                        insert into lockdown_event as e (contest_id, account_id, kind, address, last_at) values (?, ?, ?, ?, ?)
                        on conflict (contest_id, account_id, kind, address)
                        do update set times = e.times + 1, last_at = excluded.last_at""")
                .params(entrant.locked().id(), entrant.accountId(), event.name(), address, SqlTimes.time(entrant.now()))
                .update();
    }
}
