package dev.gavel.site.home;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestQueries;
import dev.gavel.site.contest.ContestViewer;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The contests and homework that are still ahead of a user, by their own times. */
@Component
class UpcomingContests {
    private static final int MAX_ITEMS = 20;
    private static final int MAX_OPEN = 3;

    /** @param event the key of the message that says what happens next, and when */
    record Item(ContestViewer contestViewer, String event, Instant at) {}

    private final ContestQueries contests;
    private final ContestAccess access;
    private final Clock clock;

    UpcomingContests(ContestQueries contests, ContestAccess access, Clock clock) {
        this.contests = contests;
        this.access = access;
        this.clock = clock;
    }

    /** Those that they have entered, are of the staff of, or may enter through a group; the soonest first. */
    List<Item> of(Viewer viewer) {
        return contests.unfinishedInvolving(viewer, clock.instant()).stream()
                .map(contest -> access.contestViewer(contest, viewer))
                .filter(contestViewer -> !contestViewer.time().over(contestViewer.now()))
                .filter(contestViewer -> contestViewer.entrant() == null
                        || !contestViewer.entrant().disqualified())
                .map(UpcomingContests::next)
                .sorted(Comparator.comparing(Item::at))
                .limit(MAX_ITEMS)
                .toList();
    }

    /** The next few contests that anyone may enter and that do not involve the viewer. */
    List<Item> open(@Nullable Viewer viewer) {
        return contests.openTo(viewer, ContestFormat.sharingResults(), clock.instant(), MAX_OPEN).stream()
                .map(contest -> next(access.contestViewer(contest, null)))
                .toList();
    }

    private static Item next(ContestViewer contestViewer) {
        Contest contest = contestViewer.contest();
        if (contestViewer.phase() == Contest.Phase.COMING)
            return new Item(contestViewer, "home.contest.starts.html", contest.start());
        Instant due = contestViewer.time().due();
        if (due == null)
            return new Item(
                    contestViewer,
                    "home.contest.ends.html",
                    contestViewer.time().end());
        return contestViewer.now().isBefore(due)
                ? new Item(contestViewer, "home.contest.due.html", due)
                : new Item(
                        contestViewer,
                        "home.contest.late-until.html",
                        contestViewer.time().end());
    }
}
