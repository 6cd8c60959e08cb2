package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.account.signin.RequestCaller;
import dev.gavel.site.contest.Contest;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/**
 * What the lockdowns make of one request.
 *
 * @param near the lockdowns that were considered
 * @param entrants what its account is in them
 * @param keptOut by id, the contests that its account has entered and that it may not use
 * @param confinement null if the whole site is open to it
 * @param denial null if it may go on
 */
record LockdownCheck(
        RequestCaller caller,
        String address,
        Instant at,
        long changes,
        List<LockedContest> near,
        List<LockedEntrant> entrants,
        Map<Long, LockdownRefusal> keptOut,
        @Nullable Confinement confinement,
        @Nullable Denial denial) {
    private static final String ATTRIBUTE = LockdownCheck.class.getName();

    /**
     * A refusal of the whole request.
     *
     * @param contest null if the caller may not know of it
     * @param until when the site opens again, where that is what they wait for
     */
    record Denial(
            LockdownRefusal refusal,
            @Nullable Contest contest,
            @Nullable Instant until) {}

    static Optional<HttpServletRequest> currentRequest() {
        return RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes current
                ? Optional.of(current.getRequest())
                : Optional.empty();
    }

    static Optional<LockdownCheck> of(HttpServletRequest request) {
        return Optional.ofNullable((LockdownCheck) request.getAttribute(ATTRIBUTE));
    }

    void keepWith(HttpServletRequest request) {
        request.setAttribute(ATTRIBUTE, this);
    }

    Optional<LockedEntrant> entrantIn(long contestId) {
        return entrants.stream().filter(it -> it.locked().id() == contestId).findFirst();
    }

    /** If so, none of that contest's rules was applied to it. */
    boolean cameBeforeStartOf(long contestId) {
        return near.stream()
                .anyMatch(locked -> locked.id() == contestId && locked.contest().phase(at) == Contest.Phase.COMING);
    }

    /** For anyone but the contest's staff. */
    Optional<LockdownRefusal> refusalIn(long contestId) {
        if (near.stream().noneMatch(locked -> locked.id() == contestId && locked.isRunning(at)))
            return Optional.empty();
        return entrantIn(contestId).isPresent()
                ? Optional.ofNullable(keptOut.get(contestId))
                : Optional.of(LockdownRefusal.ENTRANTS_ONLY);
    }
}
