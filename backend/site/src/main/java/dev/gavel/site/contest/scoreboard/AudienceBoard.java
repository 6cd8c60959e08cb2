package dev.gavel.site.contest.scoreboard;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.Entrant;
import dev.gavel.standings.Board;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A contest's board as a hall may see it, with the problems and entrants that it was made of. */
public final class AudienceBoard {
    private final CachedContest cached;
    private final Instant now;

    AudienceBoard(CachedContest cached, Instant now) {
        this.cached = cached;
        this.now = now;
    }

    public Contest contest() {
        return cached.contest();
    }

    public Board board() {
        return cached.board(Scoreboards.audience(contest(), now));
    }

    /** Whether the board would hide the verdict of a run that was received at this moment. */
    public boolean hides(Instant received) {
        Instant freeze = contest().schedule().freeze();
        return Scoreboards.audience(contest(), now).frozen() && freeze != null && !received.isBefore(freeze);
    }

    /** One for each column, once the board has columns. */
    public List<ContestProblem> problems() {
        return cached.problems();
    }

    /** Also finds those who are not on the board. */
    public Optional<Entrant> entrant(long id) {
        return cached.entrant(id);
    }
}
