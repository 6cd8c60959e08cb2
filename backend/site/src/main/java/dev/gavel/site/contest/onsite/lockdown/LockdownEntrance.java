package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.submitting.ContestEntrance;
import dev.gavel.site.platform.translation.Messages;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Answers from the request's check. Work that no request is waiting for meets no objection. */
@Component
class LockdownEntrance implements ContestEntrance {
    @Override
    public Optional<String> objection(ContestViewer contestViewer) {
        if (contestViewer.staff()) return Optional.empty();
        return LockdownCheck.currentRequest()
                .flatMap(LockdownCheck::of)
                .filter(check -> !isForSomeoneElse(check, contestViewer.viewer()))
                .flatMap(check -> objection(check, contestViewer));
    }

    private static Optional<String> objection(LockdownCheck check, ContestViewer contestViewer) {
        // The contest may start between a request's arrival, as of which it was checked, and its turn.
        if (contestViewer.phase() == Contest.Phase.RUNNING && check.cameBeforeStartOf(contestViewer.contestId()))
            return Optional.of(Messages.text("contest.refusal.not-started"));
        return check.refusalIn(contestViewer.contestId()).map(it -> it.message(check.address()));
    }

    /** As when the jury submits for a team, or an admin downloads a person's data. */
    private static boolean isForSomeoneElse(LockdownCheck check, @Nullable Viewer viewer) {
        Viewer caller = check.caller().viewer();
        return caller != null && viewer != null && caller.id() != viewer.id();
    }
}
