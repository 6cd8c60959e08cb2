package dev.gavel.site.contest.scoreboard;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.standings.Board;
import dev.gavel.standings.BoardVisibility;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A board as one viewer has asked for it. */
record BoardView(CachedContest cached, ContestViewer contestViewer, BoardQuery query) {
    /** The same viewer later on, in the role that they had. */
    BoardView later(CachedContest newer, Instant now) {
        Entrant before = contestViewer.entrant();
        Entrant entrant = before == null ? null : newer.entrant(before.id()).orElse(before);
        return new BoardView(
                newer,
                new ContestViewer(
                        newer.contest(),
                        contestViewer.viewer(),
                        contestViewer.role(),
                        entrant,
                        contestViewer.invited(),
                        now),
                query);
    }

    Contest contest() {
        return contestViewer.contest();
    }

    Board board() {
        return cached.board(visibility());
    }

    BoardVisibility visibility() {
        BoardVisibility visibility = contestViewer.jury() && query.asPublic()
                ? Scoreboards.audience(contest(), contestViewer.now())
                : Scoreboards.visibility(contestViewer);
        if (visibility.compares() && query.show().equals("virtual") && !contestViewer.replaying()) {
            visibility = visibility.with(new BoardVisibility.Participants.WithVirtuals());
        }
        Integer minute = pastMinute();
        return minute == null ? visibility : visibility.at(Duration.ofMinutes(minute));
    }

    /** Whether it is the whole board of a contest that is over, with nothing frozen. Runs may still be unjudged. */
    boolean showsOutcome() {
        BoardVisibility visibility = visibility();
        return contestViewer.phase() == Contest.Phase.OVER
                && visibility.compares()
                && !visibility.frozen()
                && visibility.moment() == null
                && !contestViewer.replaying();
    }

    /** The minute that was asked for, unless that is now. */
    @Nullable
    Integer pastMinute() {
        Integer at = query.at();
        return at != null && at < minutes() ? at : null;
    }

    /** How far the contest has come for this viewer, in minutes begun. */
    long minutes() {
        Instant start = contestViewer.replaying()
                ? Objects.requireNonNull(contestViewer.ownStart())
                : contest().start();
        Duration longest = contest().schedule().allowance().plus(contest().longestExtra());
        return Math.clamp(
                Math.ceilDiv(Duration.between(start, contestViewer.now()).toSeconds(), 60),
                0,
                Math.ceilDiv(longest.toSeconds(), 60));
    }
}
