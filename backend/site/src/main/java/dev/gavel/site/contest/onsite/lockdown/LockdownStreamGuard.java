package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.platform.admission.RequestTurn;
import dev.gavel.site.platform.live.StreamGuard;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.springframework.stereotype.Component;

/** Checks an open stream's request again when a lockdown starts, ends or changes, and otherwise once a minute. */
@Component
class LockdownStreamGuard implements StreamGuard {
    private static final Duration CHECK_AFTER = Duration.ofMinutes(1);

    private final CurrentLockdowns current;
    private final LockdownChecks checks;
    private final Clock clock;

    /** All streams are due at a contest's start, and must leave the database's connections to its pages. */
    private final Semaphore turns = new Semaphore(2, true);

    LockdownStreamGuard(CurrentLockdowns current, LockdownChecks checks, Clock clock) {
        this.current = current;
        this.checks = checks;
        this.clock = clock;
    }

    @Override
    public boolean mayGoOn() {
        return LockdownCheck.currentRequest()
                .flatMap(request -> LockdownCheck.of(request).map(last -> !isDue(last) || passesAgain(last, request)))
                .orElse(true);
    }

    @Override
    public void onChange(Runnable wake) {
        current.whenChanged(wake);
    }

    private boolean isDue(LockdownCheck last) {
        Instant now = clock.instant();
        List<LockedContest> near = current.near(now);
        if (near.isEmpty() && last.near().isEmpty()) return false;
        return last.changes() != current.changes()
                || now.isAfter(last.at().plus(CHECK_AFTER))
                || !running(near, now).equals(running(last.near(), last.at()));
    }

    private static List<Long> running(List<LockedContest> contests, Instant now) {
        return contests.stream()
                .filter(it -> it.isRunning(now))
                .map(LockedContest::id)
                .toList();
    }

    private boolean passesAgain(LockdownCheck last, HttpServletRequest request) {
        RequestTurn.endCurrent();
        turns.acquireUninterruptibly();
        try {
            LockdownCheck check = checks.check(last.caller(), request, clock.instant());
            check.keepWith(request);
            // A result's stream may be of the contest that has just shut them out. If it is not, the page reconnects.
            return check.denial() == null
                    && last.keptOut().keySet().containsAll(check.keptOut().keySet());
        } finally {
            turns.release();
        }
    }
}
