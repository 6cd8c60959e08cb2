package dev.gavel.site.contest.participation;

import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.EntrantTime;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/**
 * How entrants form teams by themselves. A link says which team, and lets nobody into the contest: whoever joins must have
 * entered, or be able to. Each change holds the contest's lock and reads the teams anew, so two cannot take the last place.
 */
@Component
class TeamFormation {
    private final Contests contests;
    private final ContestAccess access;
    private final Entrants entrants;
    private final ContestRuns runs;
    private final SelfRegistration registration;
    private final TeamSizes sizes;
    private final TeamInvitations invitations;
    private final ApplicationEventPublisher events;

    TeamFormation(
            Contests contests,
            ContestAccess access,
            Entrants entrants,
            ContestRuns runs,
            SelfRegistration registration,
            TeamSizes sizes,
            TeamInvitations invitations,
            ApplicationEventPublisher events) {
        this.contests = contests;
        this.access = access;
        this.entrants = entrants;
        this.runs = runs;
        this.registration = registration;
        this.sizes = sizes;
        this.invitations = invitations;
        this.events = events;
    }

    /** The size of a team, if the viewer could form one or change their own. Once their time has begun it asks no query. */
    Optional<Integer> offer(ContestViewer contestViewer) {
        if (begun(contestViewer.time(), contestViewer)) return Optional.empty();
        Entrant own = contestViewer.entrant();
        return sizes.of(contestViewer.contestId())
                .filter(_ -> whyNoChange(contestViewer).isEmpty())
                .filter(_ -> own == null || !own.team() || invitations.of(own).isPresent());
    }

    /** Answers 404 where teams do not form themselves. */
    int largest(ContestViewer contestViewer) {
        return sizes.of(contestViewer.contestId())
                .orElseThrow(() -> RefusedException.notFound(Messages.text("team.refusal.off")));
    }

    /** Answers 404 for a link that leads to no team. */
    InvitedTeam invitedTo(ContestViewer contestViewer, String secret) {
        return invitations
                .find(contestViewer.contestId(), secret)
                .orElseThrow(() -> RefusedException.notFound(Messages.text("team.refusal.link")));
    }

    /** Why the viewer can have no part in any change of teams; empty if they can. */
    Optional<String> whyNoChange(ContestViewer contestViewer) {
        Entrant own = contestViewer.entrant();
        if (own != null) {
            return own.disqualified()
                    ? Optional.of(Messages.text("contest.you.disqualified"))
                    : whyFixed(own, contestViewer);
        }
        if (contestViewer.role() != ContestRole.VISITOR) return Optional.of(Messages.text("team.refusal.staff"));
        if (begun(contestViewer.time(), contestViewer)) return Optional.of(Messages.text("team.refusal.begun"));
        return registration.offer(contestViewer) == SelfRegistration.Offer.NOTHING
                ? Optional.of(Messages.text("contest.you.by-invitation"))
                : Optional.empty();
    }

    Optional<String> whyNoFounding(ContestViewer contestViewer) {
        Entrant own = contestViewer.entrant();
        return whyNoChange(contestViewer)
                .or(() -> own != null && (own.team() || own.members().size() > 1)
                        ? Optional.of(Messages.text("team.refusal.in-team", own.name()))
                        : Optional.empty());
    }

    Optional<String> whyNoJoining(ContestViewer contestViewer, Entrant team, int largest) {
        return whyNoFounding(contestViewer)
                .or(() -> whyFixed(team, contestViewer))
                .or(() -> team.members().size() >= largest
                        ? Optional.of(Messages.text("team.refusal.full"))
                        : Optional.empty())
                .or(() -> team.disqualified() || !onEqualTerms(contestViewer.entrant(), team)
                        ? Optional.of(Messages.text("team.refusal.terms"))
                        : Optional.empty());
    }

    /** An entry of the viewer's own becomes the team, and so keeps what the jury has said of it. */
    @Transactional
    void found(ContestViewer before, String name, String affiliation, String code) {
        ContestViewer founder = locked(before);
        Entrant own = founder.entrant();
        if (own != null && own.name().equals(name) && invitations.of(own).isPresent()) return;
        whyNoFounding(founder).ifPresent(TeamFormation::refuse);
        requireAdmission(founder, code);
        if (entrants.idsByNameOrMember(founder.contestId(), name).stream()
                .anyMatch(id -> own == null || id != own.id()))
            throw RefusedException.invalidField("name", Messages.text("team.name-taken"));
        long accountId = founder.account().id();
        Entrant team = own;
        if (team == null) {
            team = entrants.add(
                    founder.contestId(), new Entrant.Details(name, true, affiliation, "", true), List.of(accountId));
        } else {
            entrants.update(team, new Entrant.Details(name, true, affiliation, team.category(), team.official()));
        }
        invitations.issue(team.id(), accountId);
        events.publishEvent(new EnteredByOwnChoice(founder.contestId(), accountId));
    }

    @Transactional
    void join(ContestViewer before, String secret, String code) {
        ContestViewer joiner = locked(before);
        InvitedTeam team = invitedTo(joiner, secret);
        long accountId = joiner.account().id();
        if (team.entrant().has(accountId)) return;
        whyNoJoining(joiner, team.entrant(), largest(joiner)).ifPresent(TeamFormation::refuse);
        requireAdmission(joiner, code);
        Entrant own = joiner.entrant();
        if (own != null) entrants.remove(own);
        entrants.setMembers(
                team.entrant(),
                Stream.concat(team.memberIds().stream(), Stream.of(accountId)).toList());
        events.publishEvent(new EnteredByOwnChoice(joiner.contestId(), accountId));
    }

    @Transactional
    void renewLink(ContestViewer before) {
        InvitedTeam team = captained(locked(before));
        invitations.issue(team.entrant().id(), team.captainId());
    }

    @Transactional
    void leave(ContestViewer before) {
        ContestViewer member = locked(before);
        Entrant own = member.entrant();
        if (own != null && own.team())
            takeOut(changeable(member), member.account().id());
    }

    @Transactional
    void remove(ContestViewer before, long accountId) {
        takeOut(captained(locked(before)), accountId);
    }

    /**
     * They stay in the contest, alone, since on a list they could not enter again. The link is renewed, so that
     * they cannot come back unasked.
     */
    private void takeOut(InvitedTeam invited, long accountId) {
        Entrant team = invited.entrant();
        Entrant.Member member = team.members().stream()
                .filter(it -> it.accountId() == accountId)
                .findFirst()
                .orElse(null);
        if (member == null) return;
        var alone = new Entrant.Details(member.username(), false, team.affiliation(), team.category(), team.official());
        List<Long> others =
                invited.memberIds().stream().filter(id -> id != accountId).toList();
        if (others.isEmpty()) {
            invitations.withdraw(team.id());
            entrants.update(team, alone);
            return;
        }
        entrants.setMembers(team, others);
        entrants.add(team.contestId(), alone, List.of(accountId));
        invitations.issue(team.id(), invited.captainId() == accountId ? others.getFirst() : invited.captainId());
    }

    private InvitedTeam captained(ContestViewer contestViewer) {
        InvitedTeam team = changeable(contestViewer);
        if (team.captainId() != contestViewer.account().id())
            throw RefusedException.forbidden(Messages.text("team.refusal.captain"));
        return team;
    }

    private InvitedTeam changeable(ContestViewer contestViewer) {
        whyNoChange(contestViewer).ifPresent(TeamFormation::refuse);
        return invitations
                .of(contestViewer.entrant())
                .orElseThrow(() -> RefusedException.conflict(Messages.text("team.refusal.no-team")));
    }

    private ContestViewer locked(ContestViewer before) {
        ContestViewer now = access.contestViewer(contests.lock(before.contestId()), before.viewer());
        largest(now);
        return now;
    }

    private void requireAdmission(ContestViewer contestViewer, String code) {
        if (contestViewer.entrant() == null && !registration.admits(contestViewer, code))
            throw RefusedException.invalidField("code", Messages.text("contest.enter.wrong-code"));
    }

    private Optional<String> whyFixed(Entrant entrant, ContestViewer contestViewer) {
        boolean fixed = entrant.kind() != Entrant.Kind.REAL
                || begun(contestViewer.contest().timeOf(entrant), contestViewer)
                || !runs.ofEntrant(entrant.id()).isEmpty();
        return fixed ? Optional.of(Messages.text("team.refusal.begun")) : Optional.empty();
    }

    /** A personal window that was never opened has run out at its latest end. */
    private static boolean begun(EntrantTime time, ContestViewer contestViewer) {
        return !contestViewer.now().isBefore(Objects.requireNonNullElse(time.start(), time.end()));
    }

    /** Joining must neither shed nor gain what the jury has decided: a category, a rank, extra time or a desk. */
    private static boolean onEqualTerms(@Nullable Entrant own, Entrant team) {
        if (own == null) return team.category().isEmpty() && team.extra().isZero();
        return own.category().equals(team.category())
                && own.official() == team.official()
                && own.extra().equals(team.extra())
                && own.identity().equals(Entrant.Identity.NONE);
    }

    private static void refuse(String reason) {
        throw RefusedException.conflict(reason);
    }
}
