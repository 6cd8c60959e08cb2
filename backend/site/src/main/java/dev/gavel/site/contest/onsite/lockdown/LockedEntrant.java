package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.account.signin.RequestCaller;
import dev.gavel.site.contest.EntrantTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One account in a locked contest at one moment, and the rules that it is under.
 *
 * @param approved whether an admin lets its own address sign it in
 * @param presence null until it has been seen
 */
record LockedEntrant(
        LockedContest locked,
        long accountId,
        EntrantTime time,
        @Nullable String ownAddress,
        boolean approved,
        @Nullable Instant agreedAt,
        @Nullable Presence presence,
        Instant now) {
    /** However its owner moves the contest's times, one agreement closes the site for no longer. */
    static final Duration AGREEMENT_LASTS = Duration.ofHours(12);

    /** Where the account was last seen, and the handle of its newest session. */
    record Presence(
            String address,
            Instant seenAt,
            @Nullable String session,
            @Nullable Instant sessionBegun) {}

    /** Whether the lockdown may reach beyond the contest. */
    boolean isBound() {
        return locked.imposed() || (agreedAt != null && now.isBefore(agreedAt.plus(AGREEMENT_LASTS)));
    }

    boolean isConfined() {
        return locked.settings().closesSite() && isBound() && locked.isRunning(now) && time.includes(now);
    }

    boolean mustAgree() {
        return locked.settings().closesSite() && !isBound() && locked.isOpen(now) && !time.over(now);
    }

    boolean hasOneSession() {
        return locked.settings().oneSession() && locked.isRunning(now) && !time.over(now);
    }

    boolean maySitAt(String address) {
        return locked.settings().refusalAt(address, ownAddress).isEmpty();
    }

    boolean signsInAt(String address) {
        return locked.signsInByAddress(now) && approved && address.equals(ownAddress);
    }

    /** Addresses hold until the contest is over for everyone, since others may still have time. */
    Optional<LockdownRefusal> refusal(RequestCaller caller, String address) {
        if (!locked.isRunning(now)) return Optional.empty();
        Optional<LockdownRefusal> place = locked.settings().refusalAt(address, ownAddress);
        if (place.isPresent()) return place;
        if (caller.byToken() && isConfined()) return Optional.of(LockdownRefusal.TOKEN);
        return caller.session() == null && presence != null && isSecondMachine(address, presence)
                ? Optional.of(LockdownRefusal.SECOND_MACHINE)
                : Optional.empty();
    }

    /** A sighting from before the start may be at an address that is no longer allowed, and then holds no place. */
    boolean isSecondMachine(String address, Presence known) {
        return hasOneSession() && !known.address.equals(address) && maySitAt(known.address);
    }

    /** Whether it has been seen, and in a browser with this very session. */
    boolean isKnownAs(RequestCaller caller) {
        return presence != null
                && (caller.session() == null || caller.session().handle().equals(presence.session));
    }
}
