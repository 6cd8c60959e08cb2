package dev.gavel.site.contest;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one viewer is in one contest at one moment, and so what they may know and do there.
 *
 * @param viewer null if not signed in
 * @param entrant null unless the role is {@link ContestRole#ENTRANT}
 * @param invited whether they are in a group that the contest admits
 */
public record ContestViewer(
        Contest contest,
        @Nullable Viewer viewer,
        ContestRole role,
        @Nullable Entrant entrant,
        boolean invited,
        Instant now)
        implements AuditLog.ContestActor {
    public boolean manager() {
        return role == ContestRole.MANAGER;
    }

    /** Managers too. They see every source and verdict, frozen or not. */
    public boolean jury() {
        return role == ContestRole.JURY || manager();
    }

    /** The jury and the testers, who may read the problems early. A runner may not, and is not among them. */
    public boolean staff() {
        return jury() || role == ContestRole.TESTER;
    }

    public boolean runner() {
        return role == ContestRole.RUNNER;
    }

    /** Whether they may see and carry balloons and printouts. */
    public boolean delivers() {
        return runner() || jury();
    }

    public Contest.Phase phase() {
        return contest.phase(now);
    }

    public boolean frozen() {
        return contest.frozen(now);
    }

    /** Whether they may know more of the contest than how to enter it. */
    public boolean watches() {
        return role != ContestRole.VISITOR || invited || contest.policy().spectators();
    }

    /** Whether they may know anything of the problems, even how many there are. */
    public boolean seesProblems() {
        if (staff()) return true;
        if (!watches() || phase() == Contest.Phase.COMING) return false;
        // With personal windows, whoever has yet to start must not read ahead.
        return phase() == Contest.Phase.OVER || contest.schedule().window() == null || ownStart() != null;
    }

    /** Whether they may see other entrants' results, as far as a freeze allows. */
    public boolean seesRivals() {
        return jury() || (seesProblems() && contest.format().sharesResults());
    }

    /** Whether a submission that is received now is a run on the board. */
    public boolean competing() {
        return entrant != null && !entrant.disqualified() && time().includes(now);
    }

    /**
     * Whether a submission that is received now enters them, so that a class loses no work by not pressing Enter. A
     * rating is never put at stake unasked.
     */
    public boolean entersBySubmitting() {
        return role == ContestRole.VISITOR && invited && !contest.rated() && time().includes(now);
    }

    /** Staff always may, entrants in their time, and once it is over whoever sees the problems. */
    public boolean maySubmit() {
        return staff() || competing() || entersBySubmitting() || (phase() == Contest.Phase.OVER && seesProblems());
    }

    /** The reason, if they may not. */
    public String whyNoSubmitting() {
        if (phase() == Contest.Phase.COMING) return Messages.text("contest.refusal.not-started");
        if (entrant == null) return Messages.text("contest.refusal.entrants-only");
        if (entrant.disqualified()) return Messages.text("contest.refusal.disqualified");
        return ownStart() == null
                ? Messages.text("contest.refusal.start-first")
                : Messages.text("contest.refusal.time-up");
    }

    /** Whether they may submit in this language. Practice is free. */
    public boolean allows(String language) {
        List<String> allowed = contest.policy().languages();
        return allowed.isEmpty() || allowed.contains(language) || (phase() == Contest.Phase.OVER && !competing());
    }

    /** Whether their virtual participation is under way. */
    public boolean replaying() {
        return entrant != null && entrant.kind() == Entrant.Kind.VIRTUAL && competing();
    }

    /** An entrant's own, and for anyone else what they would have on entering. */
    public EntrantTime time() {
        return contest.timeOf(entrant);
    }

    /** Null unless they are an entrant whose start is known. */
    public @Nullable Instant ownStart() {
        return entrant == null ? null : time().start();
    }

    /** The account of a viewer that is known to have one, such as the jury's. */
    @Override
    public Viewer account() {
        return Objects.requireNonNull(viewer);
    }

    @Override
    public long contestId() {
        return contest.id();
    }
}
