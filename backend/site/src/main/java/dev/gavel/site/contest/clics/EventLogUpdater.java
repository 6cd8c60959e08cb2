package dev.gavel.site.contest.clics;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.gavel.site.contest.ContestRevision;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.clics.EventLog.Head;
import dev.gavel.site.contest.jury.Clarification;
import dev.gavel.site.contest.jury.Clarifications;
import dev.gavel.site.contest.scoreboard.Scoreboards;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Brings a view's log up to date with its contest. */
@Component
class EventLogUpdater {
    /** What is cheap to read, and can change without a new revision of the contest. */
    private record Outline(
            ClicsObjects.State state,
            boolean hasAllRuns,
            List<ClicsObjects.Language> languages,
            List<ClicsObjects.Problem> problems,
            List<Clarification> clarifications) {}

    /** @param began by {@link System#nanoTime} */
    private record Check(long began, Head head) {}

    private final LoadingCache<String, AtomicReference<@Nullable Check>> checks =
            Caffeine.newBuilder().expireAfterAccess(Duration.ofMinutes(5)).build(_ -> new AtomicReference<>());
    private final Contests contests;
    private final Entrants entrants;
    private final ContestRuns runs;
    private final Clarifications clarifications;
    private final Scoreboards scoreboards;
    private final ClicsViews views;
    private final EventLogFreshness freshness;
    private final EventLog log;
    private final EventLogEraser eraser;
    private final TransactionTemplate transactions;
    private final Clock clock;

    EventLogUpdater(
            Contests contests,
            Entrants entrants,
            ContestRuns runs,
            Clarifications clarifications,
            Scoreboards scoreboards,
            ClicsViews views,
            EventLogFreshness freshness,
            EventLog log,
            EventLogEraser eraser,
            TransactionTemplate transactions,
            Clock clock) {
        this.contests = contests;
        this.entrants = entrants;
        this.runs = runs;
        this.clarifications = clarifications;
        this.scoreboards = scoreboards;
        this.views = views;
        this.freshness = freshness;
        this.log = log;
        this.eraser = eraser;
        this.transactions = transactions;
        this.clock = clock;
    }

    /** The log of the viewer's view, with all that was committed before the call. */
    Head catchUp(ContestViewer contestViewer) {
        return catchUp(contestViewer, Duration.ZERO);
    }

    /** Likewise, but it may lack what came within the {@code slack}. One look then serves all of a view's open feeds. */
    Head catchUp(ContestViewer contestViewer, Duration slack) {
        long contest = contestViewer.contest().id();
        long wanted = System.nanoTime() - slack.toNanos();
        AtomicReference<@Nullable Check> last = checks.get(contest + " " + contestViewer.jury());
        synchronized (last) {
            Check check = last.get();
            while (check == null || check.began - wanted <= 0) {
                long began = System.nanoTime();
                if (update(contestViewer, log.head(contest, contestViewer.jury())))
                    check = new Check(began, log.head(contest, contestViewer.jury()));
            }
            last.set(check);
            return check.head;
        }
    }

    /** Returns false if another node came first. */
    private boolean update(ContestViewer reader, Head head) {
        long id = reader.contest().id();
        // The revision comes first, so that whatever is committed meanwhile is read again the next time.
        ContestRevision revision = contests.revision(id);
        ClicsView view = views.open(
                new ContestViewer(contests.get(id), reader.viewer(), reader.role(), null, true, clock.instant()));
        var outline = new Outline(
                view.state(),
                view.contest().hasAllRuns(view.contestViewer().now()),
                views.languages(view),
                views.problems(view),
                clarifications.all(view.contestViewer()));
        String digest = ClicsTeams.idOf(outline.toString());
        String phase = view.contestViewer().phase().name();
        boolean newPhase = !phase.equals(head.phase());
        boolean reshaped = newPhase || revision.reshaped() > head.revision() || freshness.ofEntrants(view, head);
        if (!reshaped && digest.equals(head.outline()) && !freshness.ofRuns(view, head)) return true;

        // Before the runs, so that it is never said ahead of the last judgement.
        ClicsObjects.State state = outline.state.with(freshness.finalized(view).orElse(null), null);
        var teams = new ClicsTeams(view, entrants.of(id));
        List<ContestRun> changed = new ArrayList<>();
        runs.changedSince(id, reshaped ? -1 : head.revision(), changed::add);
        changed.sort(Comparator.comparingLong(ContestRun::id));
        var scoreboard = new ClicsScoreboard(view, scoreboards.board(view.contest(), view.visibility()));
        var submissions = new ClicsSubmissions(
                view, teams, outline.languages, head.jury() ? eraser.runsWithoutSource(id) : Set.of());

        var batch = new EventBatch(log, head);
        return Boolean.TRUE.equals(transactions.execute(_ -> {
            if (!log.advance(head, revision.number(), phase, digest)) return false;
            batch.set(ClicsEndpoint.CONTEST, ClicsView.describe(view.contest()));
            batch.replace(ClicsEndpoint.JUDGEMENT_TYPES, view.judgementTypes());
            batch.replace(ClicsEndpoint.LANGUAGES, outline.languages);
            batch.replace(ClicsEndpoint.PROBLEMS, outline.problems);
            if (reshaped) {
                batch.replace(ClicsEndpoint.GROUPS, teams.groups());
                batch.replace(ClicsEndpoint.ORGANIZATIONS, teams.organizations());
                batch.replace(ClicsEndpoint.TEAMS, teams.teams());
            }
            // Tools expect a contest to have started before its first submission.
            if (newPhase) batch.set(ClicsEndpoint.STATE, outline.state);
            batch.update(ClicsEndpoint.SUBMISSIONS, changed, submissions::submission, reshaped);
            batch.update(ClicsEndpoint.JUDGEMENTS, changed, submissions::judgement, reshaped);
            batch.replace(ClicsEndpoint.CLARIFICATIONS, ClicsClarifications.of(view, teams, outline.clarifications));
            batch.replace(ClicsEndpoint.AWARDS, scoreboard.awards(teams));
            batch.deleteTheRest();
            batch.set(ClicsEndpoint.STATE, state);
            return true;
        }));
    }
}
