package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.contest.Contest;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;

/**
 * A contest with its lockdown.
 *
 * @param imposed whether an admin owns it, so that it binds its entrants unasked
 * @param problems their slugs
 */
record LockedContest(Contest contest, LockdownSettings settings, boolean imposed, Set<String> problems) {
    /** So long before the start, the jury begins to see who is there. */
    static final Duration WATCHED_BEFORE = Duration.ofHours(24);

    /** So long before the start, entrants can sign in by address and are asked to agree. */
    static final Duration OPEN_BEFORE = Duration.ofHours(2);

    long id() {
        return contest.id();
    }

    boolean isNear(Instant now) {
        return isWithin(WATCHED_BEFORE, now);
    }

    boolean isOpen(Instant now) {
        return isWithin(OPEN_BEFORE, now);
    }

    boolean isRunning(Instant now) {
        return contest.phase(now) == Contest.Phase.RUNNING;
    }

    boolean signsInByAddress(Instant now) {
        return settings.signInByAddress() && isOpen(now);
    }

    boolean closesRoomAt(String address, Instant now) {
        return imposed
                && settings.closesRoom()
                && isRunning(now)
                && settings.ranges().allow(address);
    }

    /** A paused countdown stands where it stopped, so that a delay signs no hall out. */
    private boolean isWithin(Duration beforeStart, Instant now) {
        if (contest.schedule().paused()) {
            Duration left = contest.pausedCountdown();
            return left == null || left.compareTo(beforeStart) <= 0;
        }
        return contest.phase(now) != Contest.Phase.OVER
                && !now.plus(beforeStart).isBefore(contest.start());
    }
}
