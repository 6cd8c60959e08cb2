package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.account.Role;
import dev.gavel.site.account.signin.RequestCaller;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.platform.branding.CurrentSite;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Applies the lockdowns to a request, and notes for the jury what it finds. */
@Component
class LockdownChecks {
    private final CurrentLockdowns current;
    private final LockedEntrants lockedEntrants;
    private final Attendance attendance;
    private final ContestAccess access;
    private final CurrentSite site;

    LockdownChecks(
            CurrentLockdowns current,
            LockedEntrants lockedEntrants,
            Attendance attendance,
            ContestAccess access,
            CurrentSite site) {
        this.current = current;
        this.lockedEntrants = lockedEntrants;
        this.attendance = attendance;
        this.access = access;
        this.site = site;
    }

    LockdownCheck check(RequestCaller caller, HttpServletRequest request, Instant now) {
        long changes = current.changes();
        List<LockedContest> near = current.near(now);
        if (near.isEmpty() && onlyContest(caller) == null) {
            return new LockdownCheck(
                    caller, request.getRemoteAddr(), now, changes, near, List.of(), Map.of(), null, null);
        }
        var one = new OneRequest(caller, request, near, now);
        LockdownCheck.Denial denial = one.denial().orElse(null);
        return new LockdownCheck(
                caller, one.address, now, changes, near, one.entrants, one.keptOut, one.confinement, denial);
    }

    private static @Nullable Long onlyContest(RequestCaller caller) {
        return caller.session() == null ? null : caller.session().onlyContest();
    }

    private final class OneRequest {
        private final RequestCaller caller;
        private final String address;
        private final LockdownRoutes route;
        private final List<LockedContest> near;
        private final Instant now;
        private final List<LockedEntrant> entrants;
        private final Map<Long, LockdownRefusal> keptOut = new HashMap<>();
        private @Nullable Confinement confinement;

        OneRequest(RequestCaller caller, HttpServletRequest request, List<LockedContest> near, Instant now) {
            this.caller = caller;
            this.address = IpAddresses.of(request);
            this.route = LockdownRoutes.of(request);
            this.near = near;
            this.now = now;
            this.entrants = lockedEntrants.of(caller.viewer(), near, now);
        }

        Optional<LockdownCheck.Denial> denial() {
            List<LockedEntrant> confined = confined();
            Long only = onlyContest(caller);
            if (only != null) {
                confined = (confined.isEmpty() ? entrants : confined)
                        .stream()
                                .filter(it -> it.locked().id() == only && it.signsInAt(address))
                                .toList();
                if (confined.isEmpty()
                        || Objects.requireNonNull(caller.viewer()).role() != Role.USER) {
                    return Optional.of(new LockdownCheck.Denial(LockdownRefusal.SESSION_ENDED, null, null));
                }
            }
            if (!confined.isEmpty()) {
                confinement = new Confinement(
                        confined.stream().map(it -> it.locked().contest()).toList());
            }
            for (LockedEntrant entrant : entrants) {
                Optional<LockdownCheck.Denial> denial = asEntrant(entrant, confined);
                if (denial.isPresent()) return denial;
            }
            if (!confined.isEmpty() && confined.stream().noneMatch(this::isOpenTo)) {
                LockedEntrant first = confined.getFirst();
                Instant until = only == null ? first.time().end() : null;
                return Optional.of(new LockdownCheck.Denial(
                        LockdownRefusal.SITE_CLOSED, first.locked().contest(), until));
            }
            // A private site has one answer for all visitors.
            if (caller.viewer() == null && site.get().isPrivate()) return Optional.empty();
            boolean heldByAdmin = confined.stream().anyMatch(it -> it.locked().imposed());
            return (heldByAdmin ? Optional.<LockdownCheck.Denial>empty() : inClosedRoom()).or(this::asOutsider);
        }

        /** An admin's contests shut out an author's, or an entrant could keep notes in a friend's contest. */
        private List<LockedEntrant> confined() {
            List<LockedEntrant> all =
                    entrants.stream().filter(LockedEntrant::isConfined).toList();
            List<LockedEntrant> imposed =
                    all.stream().filter(it -> it.locked().imposed()).toList();
            return imposed.isEmpty() ? all : imposed;
        }

        private Optional<LockdownCheck.Denial> asEntrant(LockedEntrant entrant, List<LockedEntrant> confined) {
            Contest contest = entrant.locked().contest();
            if (!confined.isEmpty() && !confined.contains(entrant)) {
                keptOut.put(contest.id(), LockdownRefusal.SITE_CLOSED);
                return Optional.empty();
            }
            boolean uses = !confined.isEmpty() || route.uses(contest) || (route.isPrinting() && entrant.isBound());
            // Whoever was only put on an author's list is not watched on the rest of the site.
            boolean watched = uses || entrant.isBound();
            LockdownRefusal refusal = entrant.refusal(caller, address)
                    .or(() -> watched ? attendance.note(entrant, caller, address) : unwatched(entrant))
                    .orElse(entrant.mustAgree() ? LockdownRefusal.NOT_AGREED : null);
            if (refusal == null) return Optional.empty();
            keptOut.put(contest.id(), refusal);
            boolean stops = switch (refusal) {
                case SESSION_ENDED -> watched;
                case NOT_AGREED -> uses && !route.isAlwaysOpen() && !route.agreesToOrLeaves(contest);
                default -> uses && !route.isAlwaysOpen();
            };
            if (!stops) return Optional.empty();
            refusal.event().ifPresent(event -> attendance.noteRefusal(entrant, event, address));
            return Optional.of(new LockdownCheck.Denial(refusal, contest, null));
        }

        private Optional<LockdownRefusal> unwatched(LockedEntrant entrant) {
            return entrant.hasOneSession() && !entrant.isKnownAs(caller)
                    ? Optional.of(LockdownRefusal.SESSION_ENDED)
                    : Optional.empty();
        }

        private boolean isOpenTo(LockedEntrant entrant) {
            if (route.isOpenTo(entrant)) return true;
            Contest contest = entrant.locked().contest();
            Instant start = entrant.time().start();
            return start != null
                    && (route.submissionId()
                                    .filter(id -> lockedEntrants.isContestSubmission(contest, id))
                                    .isPresent()
                            || route.trialId()
                                    .filter(id -> lockedEntrants.isContestTrial(contest, id, start))
                                    .isPresent());
        }

        private Optional<LockdownCheck.Denial> inClosedRoom() {
            List<ContestViewer> rooms = near.stream()
                    .filter(locked -> locked.closesRoomAt(address, now))
                    .map(locked -> access.contestViewer(locked.contest(), caller.viewer(), now))
                    .toList();
            if (rooms.isEmpty() || rooms.stream().anyMatch(it -> it.staff() || it.role() == ContestRole.RUNNER)) {
                return Optional.empty();
            }
            List<Contest> known = rooms.stream()
                    .filter(ContestViewer::watches)
                    .map(ContestViewer::contest)
                    .toList();
            confinement = new Confinement(known);
            return rooms.stream().anyMatch(room -> route.isOpenInRoomOf(room.contest()))
                    ? Optional.empty()
                    : Optional.of(new LockdownCheck.Denial(
                            LockdownRefusal.ROOM_CLOSED, known.isEmpty() ? null : known.getFirst(), null));
        }

        private Optional<LockdownCheck.Denial> asOutsider() {
            return near.stream()
                    .filter(locked -> locked.isRunning(now)
                            && entrants.stream().noneMatch(it -> it.locked().id() == locked.id()))
                    .flatMap(locked ->
                            outsiderRefusal(locked)
                                    .map(refusal -> new LockdownCheck.Denial(refusal, locked.contest(), null))
                                    .stream())
                    .findFirst();
        }

        /** Says nothing where the route would answer that there is no such contest. */
        private Optional<LockdownRefusal> outsiderRefusal(LockedContest locked) {
            Contest contest = locked.contest();
            boolean reads = route.readsProblemsOf(contest);
            if (!reads && !route.enters(contest)) return Optional.empty();
            ContestViewer outsider = access.contestViewer(contest, caller.viewer(), now);
            boolean knows =
                    outsider.watches() || (!reads && contest.policy().admission() != ContestPolicy.Admission.LIST);
            if (outsider.staff() || !knows) return Optional.empty();
            if (reads) return Optional.of(LockdownRefusal.ENTRANTS_ONLY);
            // A newcomer would have no address of their own to be held to.
            if (locked.settings().ownAddresses()) return Optional.of(LockdownRefusal.NO_LATE_ENTRY);
            return locked.settings().refusalAt(address, null);
        }
    }
}
