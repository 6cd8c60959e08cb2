package dev.gavel.site.contest.scoreboard;

import dev.gavel.site.contest.ContestAccess;
import java.time.Clock;
import org.springframework.stereotype.Component;

/** Gives out the {@link AudienceBoard} of a contest. Call it outside a transaction, where it comes from memory. */
@Component
public class AudienceBoards {
    private final ContestCache contestCache;
    private final Clock clock;

    AudienceBoards(ContestCache contestCache, Clock clock) {
        this.contestCache = contestCache;
        this.clock = clock;
    }

    /** With all that was committed before the call. */
    public AudienceBoard of(String slug) {
        return new AudienceBoard(contestCache.find(slug).orElseThrow(ContestAccess::missing), clock.instant());
    }
}
