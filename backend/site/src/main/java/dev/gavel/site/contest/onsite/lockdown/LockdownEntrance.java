package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.submitting.ContestEntrance;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Answers from the request's check. Work that no request is waiting for meets no objection. */
@Component
class LockdownEntrance implements ContestEntrance {
    @Override
    public Optional<String> objection(ContestViewer contestViewer) {
        if (contestViewer.staff()) return Optional.empty();
        return LockdownCheck.currentRequest()
                .flatMap(LockdownCheck::of)
                .flatMap(check -> check.refusalIn(contestViewer.contestId()).map(it -> it.message(check.address())));
    }
}
