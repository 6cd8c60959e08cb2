package dev.gavel.site.contest.scoreboard;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.Entrant;
import dev.gavel.standings.Award;
import dev.gavel.standings.AwardRules;
import dev.gavel.standings.Awards;
import dev.gavel.standings.Board;
import dev.gavel.standings.BoardResolution;
import dev.gavel.standings.BoardRow;
import dev.gavel.standings.BoardVisibility;
import dev.gavel.standings.LiveStandings;
import dev.gavel.standings.Medal;
import dev.gavel.standings.ScoreHistory;
import dev.gavel.standings.ScoredRun;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** One contest in memory. Its entrants and runs change; a change to its settings or problems needs a new instance. */
public final class CachedContest {
    private record Computed(long revision, BoardVisibility visibility) {}

    private static final int COMPUTED_ROWS = 30_000;

    private final List<ContestProblem> problems;
    private final AwardRules awardRules;
    private final OrganizationLogos logos;
    private final LiveStandings standings;
    private final Map<Long, Entrant> entrants = new ConcurrentHashMap<>();
    /** The ids of the entrants that each account is, or has been, a member of. */
    private final Map<Long, Set<Long>> memberships = new ConcurrentHashMap<>();

    private final Cache<Computed, Board> computed = Caffeine.newBuilder()
            .maximumWeight(COMPUTED_ROWS)
            .<Computed, Board>weigher((_, board) -> 100 + board.rows().size())
            .build();

    /** These two go by the identity of a board, which all who see the same share. */
    private final Cache<Board, Map<Long, Medal>> medals =
            Caffeine.newBuilder().weakKeys().build();

    private final Cache<Board, List<Award>> finalAwards =
            Caffeine.newBuilder().weakKeys().build();

    private final Object computing = new Object();
    private volatile Contest contest;
    private volatile List<String> categories = List.of();
    private volatile long revision = -1;

    CachedContest(Contest contest, List<ContestProblem> allProblems, AwardRules awardRules, OrganizationLogos logos) {
        this.contest = contest;
        this.awardRules = awardRules;
        this.logos = logos;
        problems = allProblems.stream().filter(problem -> !problem.withdrawn()).toList();
        standings = new LiveStandings(contest.setup(problems));
    }

    Contest contest() {
        return contest;
    }

    /** One for each column of its boards. */
    List<ContestProblem> problems() {
        return problems;
    }

    /** With the jury's own awards, which not everybody may know. */
    AwardRules awardRules() {
        return awardRules;
    }

    OrganizationLogos logos() {
        return logos;
    }

    /** Who has a medal on one of its boards. */
    Map<Long, Medal> medals(Board board) {
        return awardRules.givesMedals() ? medals.get(board, _ -> Awards.medals(board, awardRules)) : Map.of();
    }

    /** What is announced of a board, with the jury's own awards; nothing while a pending run could change it. */
    List<Award> finalAwards(Board board) {
        return finalAwards.get(
                board,
                _ -> board.pendingOfficialRuns() > 0
                        ? List.of()
                        : AwardStyle.worthAnnouncing(board, Awards.of(board, awardRules)));
    }

    List<String> categories() {
        return categories;
    }

    /** Whatever is read after this is at least as new. It tells of frozen verdicts, so it is never sent anywhere. */
    long revision() {
        return revision;
    }

    Entrant entrant(BoardRow row) {
        return Objects.requireNonNull(entrants.get(row.entrant().id()));
    }

    Optional<Entrant> entrant(long id) {
        return Optional.ofNullable(entrants.get(id));
    }

    List<Entrant> entrantsOf(long accountId) {
        return memberships.getOrDefault(accountId, Set.of()).stream()
                .flatMap(id -> entrant(id).stream())
                .filter(entrant -> entrant.has(accountId))
                .toList();
    }

    /** Takes the contest too, since its last moment depends on the extra time of its entrants. */
    synchronized void update(
            long newRevision,
            Contest now,
            List<Entrant> changedEntrants,
            List<ScoredRun> changedRuns,
            List<Long> ignoredRuns) {
        for (Entrant entrant : changedEntrants) {
            entrants.put(entrant.id(), entrant);
            entrant.members()
                    .forEach(member -> memberships
                            .computeIfAbsent(member.accountId(), _ -> ConcurrentHashMap.newKeySet(1))
                            .add(entrant.id()));
            standings.put(now.forStandings(entrant));
        }
        if (!changedEntrants.isEmpty()) categories = categoriesInUse();
        changedRuns.forEach(standings::put);
        ignoredRuns.forEach(standings::remove);
        contest = now;
        revision = newRevision;
        computed.invalidateAll();
    }

    public Board board(BoardVisibility visibility) {
        if (LiveStandings.keeps(visibility) || !visibility.compares()) {
            synchronized (this) {
                return standings.board(visibility);
            }
        }
        // One at a time and outside this object's lock, so that a crowd on the slider cannot hold up the live board.
        synchronized (computing) {
            return computed.get(
                    new Computed(revision, visibility),
                    _ -> deferred(visibility).get());
        }
    }

    /** How an entrant's own row looks; empty if the board has none. */
    Optional<RowStyle> ownRow(Entrant own, BoardVisibility visibility) {
        if (!LiveStandings.keeps(visibility)) {
            Board board = board(visibility);
            return board.row(own.id()).map(row -> RowStyle.of(this, board, row, visibility.compares()));
        }
        synchronized (this) {
            return standings
                    .rowOf(own.id(), visibility)
                    .map(row -> RowStyle.of(this, standings.board(visibility), row, true));
        }
    }

    synchronized BoardResolution resolution() {
        return standings.resolution();
    }

    synchronized ScoreHistory progress(BoardRow row, BoardVisibility visibility) {
        return standings.progress(row.entrant(), visibility);
    }

    private synchronized Supplier<Board> deferred(BoardVisibility visibility) {
        return standings.deferred(visibility);
    }

    private List<String> categoriesInUse() {
        return entrants.values().stream()
                .filter(entrant ->
                        !entrant.disqualified() && !entrant.category().isEmpty())
                .map(Entrant::category)
                .distinct()
                .sorted()
                .toList();
    }
}
