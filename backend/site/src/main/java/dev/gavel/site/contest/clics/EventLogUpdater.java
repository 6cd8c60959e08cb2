package dev.gavel.site.contest.clics;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.gavel.site.contest.ContestRevision;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.award.ContestAwards;
import dev.gavel.site.contest.clics.EventLog.Head;
import dev.gavel.site.contest.jury.Clarification;
import dev.gavel.site.contest.jury.Clarifications;
import dev.gavel.site.contest.scoreboard.Scoreboards;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Gatherers;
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
            List<Clarification> clarifications,
            List<ClicsObjects.Account> staff,
            Map<Long, Integer> testsSoFar) {}

    /** @param began by {@link System#nanoTime} */
    private record Check(long began, Head head) {}

    /** Runs for each transaction of an update. */
    private static final int SLICE = 250;

    private final LoadingCache<String, AtomicReference<@Nullable Check>> checks =
            Caffeine.newBuilder().expireAfterAccess(Duration.ofMinutes(5)).build(_ -> new AtomicReference<>());
    private final Contests contests;
    private final ClicsTeamReader teamReader;
    private final ClicsAccounts accounts;
    private final TestRuns testRuns;
    private final ContestRuns runs;
    private final Clarifications clarifications;
    private final Scoreboards scoreboards;
    private final ContestAwards awards;
    private final ClicsViews views;
    private final EventLogFreshness freshness;
    private final EventLog log;
    private final EventLogEraser eraser;
    private final TransactionTemplate transactions;
    private final Clock clock;

    EventLogUpdater(
            Contests contests,
            ClicsTeamReader teamReader,
            ClicsAccounts accounts,
            TestRuns testRuns,
            ContestRuns runs,
            Clarifications clarifications,
            Scoreboards scoreboards,
            ContestAwards awards,
            ClicsViews views,
            EventLogFreshness freshness,
            EventLog log,
            EventLogEraser eraser,
            TransactionTemplate transactions,
            Clock clock) {
        this.contests = contests;
        this.teamReader = teamReader;
        this.accounts = accounts;
        this.testRuns = testRuns;
        this.runs = runs;
        this.clarifications = clarifications;
        this.scoreboards = scoreboards;
        this.awards = awards;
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
                clarifications.all(view.contestViewer()),
                head.jury() ? accounts.staff(view.contest()) : List.of(),
                head.jury() ? testRuns.countsOfPending(id) : Map.of());
        String digest = ClicsTeams.idOf(outline.toString());
        String phase = view.contestViewer().phase().name();
        boolean newPhase = !phase.equals(head.phase());
        boolean reshaped = newPhase || revision.reshaped() > head.revision() || freshness.ofEntrants(view, head);
        if (!reshaped && digest.equals(head.outline()) && !freshness.ofRuns(view, head)) return true;

        // Before the runs, so that it is never said ahead of the last judgement.
        ClicsObjects.State state = outline.state.with(freshness.finalized(view).orElse(null), null);
        ClicsTeams teams = teamReader.read(view);
        // One who has entered since the look above must come before their accounts and runs.
        boolean whole = reshaped || freshness.ofEntrants(view, head);
        var batch = new EventBatch(log, transactions, head, id);
        boolean setUp = batch.store(() -> {
            batch.set(ClicsEndpoint.CONTEST, ClicsView.describe(view.contest()));
            batch.replace(ClicsEndpoint.JUDGEMENT_TYPES, view.judgementTypes());
            batch.replace(ClicsEndpoint.LANGUAGES, outline.languages);
            batch.replace(ClicsEndpoint.PROBLEMS, outline.problems);
            if (whole) {
                batch.replace(ClicsEndpoint.GROUPS, teams.groups());
                batch.replace(ClicsEndpoint.ORGANIZATIONS, teams.organizations());
                batch.replace(ClicsEndpoint.TEAMS, teams.teams());
                batch.doubt(ClicsEndpoint.SUBMISSIONS);
                batch.doubt(ClicsEndpoint.JUDGEMENTS);
            }
            if (head.jury()) {
                List<ClicsObjects.Account> all = new ArrayList<>(outline.staff);
                all.addAll(ClicsAccounts.members(teams));
                batch.replace(ClicsEndpoint.ACCOUNTS, all);
            }
            // Tools expect a contest to have started before its first submission.
            if (newPhase) batch.set(ClicsEndpoint.STATE, outline.state);
        });
        if (!setUp) return false;

        var submissions = new ClicsSubmissions(
                view, teams, outline.languages, head.jury() ? eraser.runsWithoutSource(id) : Set.of());
        List<ContestRun> changed = runsInDoubt(id, whole ? -1 : head.revision(), outline.testsSoFar.keySet());
        for (List<ContestRun> slice :
                changed.stream().gather(Gatherers.windowFixed(SLICE)).toList()) {
            if (!batch.store(() -> putRuns(batch, submissions, slice, head.jury()))) return false;
        }

        var scoreboard = new ClicsScoreboard(view, teams, scoreboards.board(view.contest(), view.visibility()));
        return batch.finish(revision.number(), phase, digest, () -> {
            batch.replaceClarifications(ClicsClarifications.of(view, teams.ids(), outline.clarifications));
            batch.replace(ClicsEndpoint.AWARDS, scoreboard.awards(awards.of(view.contestViewer(), scoreboard.board())));
            batch.deleteTheRest();
            batch.set(ClicsEndpoint.STATE, state);
        });
    }

    /** Those that have changed since the revision, and those that are being judged, by id. */
    private List<ContestRun> runsInDoubt(long contestId, long revision, Set<Long> beingJudged) {
        Map<Long, ContestRun> found = new TreeMap<>();
        runs.changedSince(contestId, revision, run -> found.put(run.id(), run));
        for (long id : beingJudged) runs.find(contestId, id).ifPresent(run -> found.put(id, run));
        return List.copyOf(found.values());
    }

    private void putRuns(EventBatch batch, ClicsSubmissions submissions, List<ContestRun> slice, boolean jury) {
        Map<Long, TestRuns.Summary> summaries = jury ? testRuns.summaries(slice) : Map.of();
        List<String> ids = slice.stream().map(run -> Long.toString(run.id())).toList();
        Set<String> moved = batch.update(
                ClicsEndpoint.SUBMISSIONS,
                ids,
                slice.stream()
                        .flatMap(run -> submissions.submission(run).stream())
                        .toList());
        List<ClicsObjects.Judgement> judgements = slice.stream()
                .flatMap(run -> submissions.judgement(run, summaries.get(run.id())).stream())
                .toList();
        batch.repeat(ClicsEndpoint.JUDGEMENTS, judgements.stream().filter(it -> moved.contains(it.submissionId())));
        Set<String> changed = batch.update(ClicsEndpoint.JUDGEMENTS, ids, judgements);
        if (!jury) return;
        List<ClicsObjects.Judgement> withNews = judgements.stream()
                .filter(judgement -> changed.contains(judgement.id()) || judgement.endTime() == null)
                .toList();
        List<ClicsObjects.TestRun> tests = testRuns.of(withNews);
        batch.repeat(ClicsEndpoint.RUNS, tests.stream().filter(it -> changed.contains(it.judgementId())));
        batch.replaceTestRuns(withNews, tests);
    }
}
