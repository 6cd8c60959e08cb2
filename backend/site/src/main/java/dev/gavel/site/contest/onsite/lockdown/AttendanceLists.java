package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.platform.database.SqlTimes;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What the jury sees of who is where. */
@Component
class AttendanceLists {
    /** An open page is noted once a minute, at its next keep-alive. */
    private static final Duration HERE_FOR = Duration.ofMinutes(3);

    private static final int MOST_EVENTS = 30;

    /**
     * One account of an entrant.
     *
     * @param address where it was last seen; null, like {@code seenAt}, if it never was
     * @param warnings what the jury should look into
     */
    record Row(
            long accountId,
            String username,
            String name,
            String label,
            String seat,
            @Nullable String ownAddress,
            @Nullable String address,
            @Nullable Instant seenAt,
            boolean here,
            List<String> warnings) {
        boolean matches(String text) {
            return Stream.of(username, name, label, seat, ownAddress, address)
                    .anyMatch(field ->
                            field != null && field.toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT)));
        }
    }

    record Event(Row who, SignInEvent kind, String address, int times, Instant lastAt) {}

    private record Seen(
            @Nullable String ownAddress,
            boolean approved,
            @Nullable String address,
            @Nullable Instant seenAt,
            boolean agreed,
            List<SignInEvent> events,
            int endedSessions) {
        static final Seen NEVER = new Seen(null, false, null, null, false, List.of(), 0);
    }

    /** Team 10 comes after team 9. */
    private static final Comparator<Row> BY_LABEL = Comparator.<Row>comparingInt(row -> row.label.length())
            .thenComparing(Row::label)
            .thenComparing(Row::username);

    private final JdbcClient jdbc;
    private final Entrants entrants;
    private final Lockdowns lockdowns;
    private final Clock clock;

    AttendanceLists(JdbcClient jdbc, Entrants entrants, Lockdowns lockdowns, Clock clock) {
        this.jdbc = jdbc;
        this.entrants = entrants;
        this.lockdowns = lockdowns;
        this.clock = clock;
    }

    /** By label. */
    List<Row> rows(Contest contest) {
        Instant now = clock.instant();
        LockdownSettings settings = lockdowns.of(contest.id());
        boolean asksToAgree =
                settings.closesSite() && contest.phase(now) != Contest.Phase.OVER && !lockdowns.isImposed(contest);
        Map<Long, Seen> seen = seen(contest, now);
        List<Entrant> all = entrants.real(contest.id());
        Map<String, Integer> owners = new HashMap<>();
        all.stream().flatMap(entrant -> entrant.members().stream()).forEach(member -> {
            String own = seen.getOrDefault(member.accountId(), Seen.NEVER).ownAddress;
            if (own != null) owners.merge(own, 1, Integer::sum);
        });
        List<Row> rows = new ArrayList<>();
        for (Entrant entrant : all) {
            for (Entrant.Member member : entrant.members()) {
                Seen it = seen.getOrDefault(member.accountId(), Seen.NEVER);
                boolean shared = it.ownAddress != null && owners.getOrDefault(it.ownAddress, 0) > 1;
                rows.add(new Row(
                        member.accountId(),
                        member.username(),
                        entrant.name(),
                        entrant.label(),
                        entrant.identity().seat(),
                        it.ownAddress,
                        it.address,
                        it.seenAt,
                        it.seenAt != null && it.seenAt.plus(HERE_FOR).isAfter(now),
                        warnings(it, settings, shared, asksToAgree)));
            }
        }
        rows.sort(BY_LABEL);
        return rows;
    }

    /** The latest of these accounts' sign-ins and refusals, newest first. */
    List<Event> events(Contest contest, List<Row> rows) {
        Map<Long, Row> byAccount = rows.stream().collect(Collectors.toMap(Row::accountId, row -> row));
        return jdbc.sql("""
                        select * from lockdown_event where contest_id = ? and account_id = any(?)
                        order by last_at desc, account_id, kind limit ?""")
                .param(contest.id())
                .param(byAccount.keySet().toArray(Long[]::new))
                .param(MOST_EVENTS)
                .query((row, _) -> new Event(
                        Objects.requireNonNull(byAccount.get(row.getLong("account_id"))),
                        SignInEvent.valueOf(row.getString("kind")),
                        row.getString("address"),
                        row.getInt("times"),
                        SqlTimes.instant(row, "last_at")))
                .list();
    }

    private static List<String> warnings(Seen it, LockdownSettings settings, boolean shared, boolean asksToAgree) {
        List<String> warnings = new ArrayList<>();
        if (it.address != null) {
            settings.refusalAt(it.address, it.ownAddress)
                    .ifPresent(refusal -> warnings.add(
                            refusal == LockdownRefusal.OUTSIDE_RANGES
                                    ? "Outside the ranges"
                                    : "Not at its own address"));
            if (asksToAgree && !it.agreed) warnings.add("Has not agreed");
        }
        if (it.events.stream().anyMatch(SignInEvent::isRefusal)) warnings.add("Was refused");
        if (it.endedSessions > 0)
            warnings.add("Ended a session" + (it.endedSessions > 1 ? " ×" + it.endedSessions : ""));
        if (!settings.ownAddresses()) return warnings;
        if (it.ownAddress == null) warnings.add("Has no address");
        else if (!settings.ranges().allow(it.ownAddress)) warnings.add("Own address is outside the ranges");
        else if (settings.signInByAddress() && shared) warnings.add("Shares its address");
        else if (settings.signInByAddress() && !it.approved) warnings.add("Address not approved");
        return warnings;
    }

    /** With no join, for which Postgres can pick a quadratic plan just after thousands of entrants are imported. */
    private Map<Long, Seen> seen(Contest contest, Instant now) {
        Map<Long, Seen> seen = new HashMap<>();
        jdbc.sql("""
                        select account_id, max(own_address) as own_address, bool_or(approved) as approved,
                               max(address) as address, max(seen_at) as seen_at, bool_or(agreed) as agreed,
                               array_remove(array_agg(distinct kind), null) as kinds,
                               sum(times) filter (where kind = 'ENDED_OTHER_SESSION') as ended
                        from (
                            select contest_id, account_id, host(address) as own_address, approved, null as address,
                                   null::timestamptz as seen_at, false as agreed, null as kind, 0 as times
                            from contest_address
                            union all select contest_id, account_id, null, false, address, seen_at, false, null, 0
                            from lockdown_presence
                            union all select contest_id, account_id, null, false, null, null, agreed_at > :lapsed, null, 0
                            from lockdown_agreement
                            union all select contest_id, account_id, null, false, null, null, false, kind, times
                            from lockdown_event) noted
                        where contest_id = :contest group by account_id""")
                .param("contest", contest.id())
                .param("lapsed", SqlTimes.time(now.minus(LockedEntrant.AGREEMENT_LASTS)))
                .query(row -> {
                    seen.put(row.getLong("account_id"), read(row));
                });
        return seen;
    }

    private static Seen read(ResultSet row) throws SQLException {
        String own = row.getString("own_address");
        return new Seen(
                own == null ? null : IpAddresses.canonical(own),
                row.getBoolean("approved"),
                row.getString("address"),
                SqlTimes.optionalInstant(row, "seen_at"),
                row.getBoolean("agreed"),
                Stream.of((String[]) row.getArray("kinds").getArray())
                        .map(SignInEvent::valueOf)
                        .toList(),
                row.getInt("ended"));
    }
}
