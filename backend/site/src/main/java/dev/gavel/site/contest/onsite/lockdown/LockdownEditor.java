package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.BulkAccounts;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.TrustedProxies;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Staff's changes to a lockdown and its addresses, with who may make them. */
@Component
class LockdownEditor {
    /**
     * The addresses that wait for an admin.
     *
     * @param fingerprint changes with any of them, so that nobody can slip one in while the admin reads
     */
    record Unapproved(List<AccountAddresses.Assigned> addresses, String fingerprint) {}

    private final Contests contests;
    private final Lockdowns lockdowns;
    private final CurrentLockdowns current;
    private final AccountAddresses addresses;
    private final AttendanceLists attendance;
    private final TrustedProxies proxies;
    private final AuditLog audit;

    LockdownEditor(
            Contests contests,
            Lockdowns lockdowns,
            CurrentLockdowns current,
            AccountAddresses addresses,
            AttendanceLists attendance,
            TrustedProxies proxies,
            AuditLog audit) {
        this.contests = contests;
        this.lockdowns = lockdowns;
        this.current = current;
        this.addresses = addresses;
        this.attendance = attendance;
        this.proxies = proxies;
        this.audit = audit;
    }

    @Transactional
    void save(ContestViewer manager, LockdownSettings settings) {
        Contest contest = contests.lock(manager.contestId());
        LockdownSettings before = lockdowns.of(contest.id());
        if (settings.signInByAddress()
                && !before.signInByAddress()
                && !manager.account().isAdmin()) {
            throw RefusedException.forbidden("Only an admin can turn on sign-in by address.");
        }
        if (settings.signInByAddress() && !settings.ownAddresses()) {
            throw RefusedException.invalid("Sign-in by address needs “An address for each account”.");
        }
        if (settings.closesRoom() && !lockdowns.isImposed(contest)) {
            throw RefusedException.forbidden("Only a contest that an admin owns can close the site to others.");
        }
        if (settings.closesRoom()
                && (!settings.closesSite() || settings.ranges().isAnywhere())) {
            throw RefusedException.invalid(
                    "To close the site to others in the room, give the allowed addresses and close it to entrants too.");
        }
        if (settings.equals(before)) return;
        lockdowns.save(contest.id(), settings);
        audit.record(manager, "Changed the lockdown", settings.inWords());
        current.changed();
    }

    Unapproved unapproved(long contestId) {
        List<AccountAddresses.Assigned> waiting =
                addresses.of(contestId).stream().filter(it -> !it.approved()).toList();
        return new Unapproved(waiting, DigestUtils.sha256Hex(waiting.toString()));
    }

    @Transactional
    void approve(ContestViewer manager, String fingerprint) {
        if (!manager.account().isAdmin()) throw RefusedException.forbidden("Only an admin can approve addresses.");
        contests.lock(manager.contestId());
        Unapproved waiting = unapproved(manager.contestId());
        if (waiting.addresses.isEmpty()) return;
        if (!waiting.fingerprint.equals(fingerprint)) {
            throw RefusedException.conflict("The addresses have changed meanwhile. Look at them again.");
        }
        approve(manager, waiting.addresses);
    }

    private void approve(ContestViewer admin, List<AccountAddresses.Assigned> seen) {
        if (seen.isEmpty()) return;
        addresses.approve(admin.contestId(), seen);
        log(admin, "Approved addresses for signing in", seen.stream().map(AccountAddresses.Assigned::username));
    }

    /** Takes {@link AddressLines}, and returns how many accounts they changed. What an admin types is approved. */
    @Transactional
    int edit(ContestViewer jury, String typed) {
        Map<String, Optional<InetAddress>> lines = AddressLines.parse(typed);
        contests.lock(jury.contestId());
        Map<String, AttendanceLists.Row> byName = attendance.rows(jury.contest()).stream()
                .collect(Collectors.toMap(row -> BulkAccounts.key(row.username()), row -> row));
        Map<AttendanceLists.Row, Optional<InetAddress>> wanted = new LinkedHashMap<>();
        lines.forEach((username, address) -> {
            AttendanceLists.Row row = byName.get(username);
            if (row == null) {
                throw RefusedException.invalidField(
                        "lines",
                        "No entrant of this contest has the username " + StringUtils.abbreviate(username, 60) + ".");
            }
            wanted.put(row, address);
        });
        int changed = change(jury, wanted, "Changed accounts' addresses");
        if (jury.account().isAdmin()) {
            approve(
                    jury,
                    unapproved(jury.contestId()).addresses.stream()
                            .filter(it ->
                                    IpAddresses.parse(it.address()).equals(lines.get(BulkAccounts.key(it.username()))))
                            .toList());
        }
        return changed;
    }

    /** Gives each account the address that it was last seen at, if it may be there. Returns how many that changed. */
    @Transactional
    int takePresent(ContestViewer jury) {
        contests.lock(jury.contestId());
        AddressRanges ranges = lockdowns.of(jury.contestId()).ranges();
        Map<AttendanceLists.Row, Optional<InetAddress>> wanted = new LinkedHashMap<>();
        for (AttendanceLists.Row row : attendance.rows(jury.contest())) {
            Optional<InetAddress> present = Optional.ofNullable(row.address())
                    .filter(ranges::allow)
                    .flatMap(IpAddresses::parse)
                    .filter(address -> !proxies.includes(address));
            if (present.isPresent()) wanted.put(row, present);
        }
        return change(jury, wanted, "Took the addresses that accounts are at");
    }

    private int change(ContestViewer jury, Map<AttendanceLists.Row, Optional<InetAddress>> wanted, String action) {
        Map<Long, InetAddress> given = new HashMap<>();
        List<Long> removed = new ArrayList<>();
        List<String> names = new ArrayList<>();
        wanted.forEach((row, address) -> {
            if (address.map(InetAddress::getHostAddress).equals(Optional.ofNullable(row.ownAddress()))) return;
            names.add(row.username());
            address.ifPresentOrElse(it -> given.put(row.accountId(), it), () -> removed.add(row.accountId()));
        });
        if (names.isEmpty()) return 0;
        addresses.assign(jury.contestId(), given);
        addresses.remove(jury.contestId(), removed);
        log(jury, action, names.stream());
        return names.size();
    }

    private void log(ContestViewer actor, String action, Stream<String> usernames) {
        audit.record(actor, action, usernames.collect(Collectors.joining(", ")));
    }
}
