package dev.gavel.site.contest.clics;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestQueries;
import dev.gavel.site.contest.onsite.lockdown.Confinement;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** The contests that the API lists for a caller. */
@Component
class ClicsContestList {
    private static final String SUBMIT_CLIENT = "domjudge-submit-client";

    private final ContestQueries contests;
    private final ContestAccess access;
    private final Clock clock;

    ClicsContestList(ContestQueries contests, ContestAccess access, Clock clock) {
        this.contests = contests;
        this.access = access;
        this.clock = clock;
    }

    /**
     * Under a lockdown, only its contest. DOMjudge's {@code submit} chooses by itself only from a list of one, so it
     * gets those that the caller competes in.
     */
    List<Contest> of(@Nullable Viewer viewer, HttpServletRequest request) {
        Optional<Confinement> confinement = Confinement.of(request);
        if (confinement.isPresent()) return confinement.get().contests();
        if (viewer != null && Strings.CS.startsWith(request.getHeader(HttpHeaders.USER_AGENT), SUBMIT_CLIENT)) {
            List<Contest> own = contests.unfinishedInvolving(viewer, clock.instant()).stream()
                    .filter(contest -> access.contestViewer(contest, viewer).competing())
                    .toList();
            if (!own.isEmpty()) return own;
        }
        return contests.watchedBy(viewer);
    }
}
