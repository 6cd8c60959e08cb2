package dev.gavel.site.contest.participation;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.ReusedProblems;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.Throttle;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** How people get into a contest by themselves, start their own clocks, and leave. */
@Component
class SelfRegistration {
    /** The one next step that a viewer can take. */
    enum Offer {
        NOTHING,
        SIGN_IN,
        ENTER,
        ENTER_CODE,
        START,
        VIRTUAL
    }

    private final Contests contests;
    private final ContestAccess access;
    private final Entrants entrants;
    private final ContestRuns runs;
    private final ReusedProblems reuse;
    private final ApplicationEventPublisher events;
    private final Throttle guesses =
            new Throttle(10, Duration.ofMinutes(1), () -> Messages.text("contest.enter.throttled"));

    SelfRegistration(
            Contests contests,
            ContestAccess access,
            Entrants entrants,
            ContestRuns runs,
            ReusedProblems reuse,
            ApplicationEventPublisher events) {
        this.contests = contests;
        this.access = access;
        this.entrants = entrants;
        this.runs = runs;
        this.reuse = reuse;
        this.events = events;
    }

    Offer offer(ContestViewer contestViewer) {
        Contest contest = contestViewer.contest();
        Entrant entrant = contestViewer.entrant();
        if (contestViewer.staff() || contestViewer.runner()) return Offer.NOTHING;
        if (entrant != null && entrant.disqualified()) return Offer.NOTHING;
        if (contestViewer.time().over(contestViewer.now())) {
            if (!contest.settled(contestViewer.now()) || !contest.format().sharesResults() || !contestViewer.watches())
                return Offer.NOTHING;
            if (contestViewer.viewer() == null) return Offer.SIGN_IN;
            boolean fresh = entrant == null
                    || (entrant.kind() == Entrant.Kind.REAL
                            && runs.ofEntrant(entrant.id()).isEmpty());
            return fresh && reuse.sealed(contestViewer).isEmpty() ? Offer.VIRTUAL : Offer.NOTHING;
        }
        if (entrant != null) {
            return contestViewer.ownStart() == null && contestViewer.phase() == Contest.Phase.RUNNING
                    ? Offer.START
                    : Offer.NOTHING;
        }
        if (contestViewer.viewer() == null) return Offer.SIGN_IN;
        if (contestViewer.invited()) return Offer.ENTER;
        return switch (contest.policy().admission()) {
            case ANYONE -> Offer.ENTER;
            case CODE -> Offer.ENTER_CODE;
            case LIST -> Offer.NOTHING;
        };
    }

    /** Whether people can still enter by themselves. If so, even those who may not watch may know that it exists. */
    private boolean takesNewcomers(ContestViewer contestViewer) {
        return !contestViewer.time().over(contestViewer.now())
                && contestViewer.contest().policy().admission() != ContestPolicy.Admission.LIST;
    }

    /** A real entrant only before their clock starts, or else leaving would reset it. */
    boolean mayLeave(ContestViewer contestViewer) {
        Entrant entrant = contestViewer.entrant();
        if (entrant == null || entrant.disqualified()) return false;
        if (entrant.kind() == Entrant.Kind.VIRTUAL) return true;
        Instant start = contestViewer.ownStart();
        return !entrant.team()
                && contestViewer.contest().policy().admission() != ContestPolicy.Admission.LIST
                && contestViewer
                        .now()
                        .isBefore(start == null ? contestViewer.time().end() : start);
    }

    /** Returns false if the code is wrong. */
    boolean enter(ContestViewer contestViewer, String code, String affiliation) {
        if (contestViewer.entrant() != null) return true;
        if (!admits(contestViewer, code)) return false;
        Viewer viewer = contestViewer.account();
        entrants.add(
                contestViewer.contest().id(),
                new Entrant.Details(viewer.username(), false, affiliation, "", true),
                List.of(viewer.id()));
        events.publishEvent(new EnteredByOwnChoice(contestViewer.contestId(), viewer.id()));
        return true;
    }

    /** For someone who has not entered. Returns false if the code is wrong, and refuses those whom no code lets in. */
    boolean admits(ContestViewer contestViewer, String code) {
        Offer offer = offer(contestViewer);
        if (offer == Offer.ENTER) return true;
        if (offer != Offer.ENTER_CODE) throw RefusedException.conflict(Messages.text("contest.enter.refused"));
        guesses.take(contestViewer.account().id());
        return code.equalsIgnoreCase(contestViewer.contest().policy().code());
    }

    /** Answers 404 unless the viewer may watch the contest, or could still enter it. */
    ContestViewer watcherOrNewcomer(String slug, @Nullable Viewer viewer) {
        return access.find(slug, viewer)
                .filter(contestViewer -> contestViewer.watches() || takesNewcomers(contestViewer))
                .orElseThrow(ContestAccess::missing);
    }

    void start(ContestViewer contestViewer) {
        Entrant entrant = contestViewer.entrant();
        if (contestViewer.competing()) return;
        if (entrant == null || offer(contestViewer) != Offer.START)
            throw RefusedException.conflict(Messages.text("contest.start.refused"));
        entrants.start(entrant, contestViewer.now());
    }

    void startVirtual(ContestViewer contestViewer) {
        if (contestViewer.replaying()) return;
        if (offer(contestViewer) != Offer.VIRTUAL) {
            throw RefusedException.conflict(Messages.text("contest.virtual.refused"));
        }
        entrants.addVirtual(contestViewer.contest().id(), contestViewer.account(), contestViewer.now());
    }

    @Transactional
    void leave(ContestViewer before) {
        ContestViewer contestViewer =
                access.contestViewer(contests.lock(before.contest().id()), before.viewer());
        Entrant entrant = contestViewer.entrant();
        if (entrant == null || !mayLeave(contestViewer))
            throw RefusedException.conflict(Messages.text("contest.leave.refused"));
        entrants.remove(entrant);
    }
}
