package dev.gavel.site.contest.submitting;

import dev.gavel.language.Language;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestQueries;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestRuns;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.ReusedProblems;
import dev.gavel.site.judge.JobPriority;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.submission.ContestSubmissionPolicy.Placement;
import dev.gavel.site.submission.ContestSubmissions;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Decides what a submission is to the contests that have its problem, as of the moment when it was received. */
@Component
class SubmissionPlacement {

    private final JdbcClient jdbc;
    private final Contests contests;
    private final ContestAccess access;
    private final ContestProblems problems;
    private final ContestRuns runs;
    private final Entrants entrants;
    private final ContestQueries queries;
    private final ContestSubmissions submissions;
    private final ReusedProblems reuse;
    private final ContestEntrance entrance;
    private final Clock clock;

    SubmissionPlacement(
            JdbcClient jdbc,
            Contests contests,
            ContestAccess access,
            ContestProblems problems,
            ContestRuns runs,
            Entrants entrants,
            ContestQueries queries,
            ContestSubmissions submissions,
            ReusedProblems reuse,
            ContestEntrance entrance,
            Clock clock) {
        this.jdbc = jdbc;
        this.contests = contests;
        this.access = access;
        this.problems = problems;
        this.runs = runs;
        this.entrants = entrants;
        this.queries = queries;
        this.submissions = submissions;
        this.reuse = reuse;
        this.entrance = entrance;
        this.clock = clock;
    }

    /** An entrant's submission counts by whichever page it comes; otherwise another page would get round the feedback. */
    Placement place(
            @Nullable String slug, Problem problem, @Nullable Language language, Viewer viewer, Instant receivedAt) {
        ContestViewer named = slug == null
                ? null
                : contests.find(slug)
                        .map(contest -> access.contestViewer(contest, viewer, receivedAt))
                        .filter(ContestViewer::watches)
                        .orElseThrow(ContestAccess::missing);
        if (named != null && (named.staff() || counts(named))) return placeIn(named, problem, language);

        List<ContestViewer> contestViewers = inOwnContests(problem, viewer, receivedAt);
        Optional<ContestViewer> counting = contestViewers.stream()
                .filter(contestViewer -> counts(contestViewer)
                        && entrance.objection(contestViewer).isEmpty()
                        && !contestProblem(contestViewer, problem).withdrawn())
                .min(Comparator.comparing(ContestViewer::entersBySubmitting)
                        .thenComparing(contestViewer -> contestViewer.time().end()));
        if (counting.isPresent()) return placeIn(counting.get(), problem, language);

        ContestViewer host = named != null || problem.published()
                ? named
                : readableThrough(problem, viewer)
                        .map(it -> access.contestViewer(it.contest(), viewer, receivedAt))
                        .orElse(null);
        Placement practice = host == null ? Placement.PRACTICE : placeIn(host, problem, language);
        if (practice.byStaff()) return practice;
        return new Placement(
                practice.contestId(),
                practice.listed(),
                false,
                practice.priority(),
                contestViewers.stream()
                        .flatMap(contestViewer -> whyPractice(contestViewer, problem).stream())
                        .findFirst()
                        .orElse(practice.note()),
                id -> reconsider(id, viewer));
    }

    /** What the viewer is in the latest contest through which they may read the problem. */
    Optional<ContestViewer> readableThrough(Problem problem, @Nullable Viewer viewer) {
        return queries.withProblemWatchedBy(problem.id(), viewer).stream()
                .map(contest -> access.contestViewer(contest, viewer))
                .filter(contestViewer -> contestViewer.seesProblems()
                        && entrance.objection(contestViewer).isEmpty()
                        && !sealed(contestViewer, problem))
                .findFirst();
    }

    ContestProblem contestProblem(ContestViewer contestViewer, Problem problem) {
        return problems.find(contestViewer.contest().id(), problem.id())
                .orElseThrow(() -> RefusedException.notFound(Messages.text("contest.refusal.no-such-problem")));
    }

    private Placement placeIn(ContestViewer contestViewer, Problem problem, @Nullable Language language) {
        Contest contest = contestViewer.contest();
        if (!contestViewer.seesProblems()) throw RefusedException.conflict(contestViewer.whyNoSubmitting());
        entrance.requireOpenTo(contestViewer);
        ContestProblem inContest = contestProblem(contestViewer, problem);
        if (!contestViewer.maySubmit()) throw RefusedException.conflict(contestViewer.whyNoSubmitting());
        if (sealed(contestViewer, problem)) throw RefusedException.conflict(ReusedProblems.whySealed());
        if (language != null && !contestViewer.allows(language.id())) {
            throw RefusedException.invalid(Messages.text(
                    "contest.refusal.language",
                    contest.title(),
                    language.name(),
                    String.join(", ", contest.policy().languages())));
        }
        if (contestViewer.staff()) {
            String note = Messages.text("contest.note.staff");
            return new Placement(contest.id(), false, true, JobPriority.PRACTICE, note, _ -> {});
        }
        if (inContest.withdrawn())
            throw RefusedException.conflict(Messages.text("contest.refusal.withdrawn", inContest.label()));
        if (!counts(contestViewer)) {
            String note = Messages.text("contest.note.over");
            return new Placement(
                    contest.id(),
                    contest.resultsPublic(contestViewer.now()),
                    false,
                    JobPriority.PRACTICE,
                    note,
                    _ -> {});
        }
        Entrant entrant = contestViewer.entrant();
        JobPriority priority = contestViewer.replaying() || !contest.format().againstTheClock()
                ? JobPriority.PRACTICE
                : JobPriority.CONTEST;
        String note = Messages.text(
                entrant == null ? "contest.note.counts-and-enters" : "contest.note.counts",
                inContest.label(),
                contest.title());
        return new Placement(contest.id(), false, false, priority, note, id -> {
            if (entrant == null) entrants.enterBySubmitting(contest.id(), contestViewer.account());
            else runs.add(entrant, inContest, id);
        });
    }

    /**
     * Times or entrants may have changed since a submission was found to be practice, and that change could not see it.
     * So this waits for, and looks again at, the contests that they are in or could be entering.
     */
    private void reconsider(long submissionId, Viewer viewer) {
        List<Long> concerned = jdbc.sql("""
                        select c.id from submission s join contest_problem p using (problem_id) join contest c on c.id = p.contest_id
                        where s.id = ? and (c.id = s.contest_id or starts_at <= submitted_at and submitted_at < ends_at
                            or exists (select from entrant_member m where m.contest_id = c.id and m.account_id = s.account_id))
                        order by c.id""")
                .param(submissionId)
                .query((row, _) -> row.getLong(1))
                .list();
        for (long id : concerned) {
            Contest contest = entrants.takeInSubmission(id, viewer.id(), submissionId);
            if (!contest.resultsPublic(clock.instant())) submissions.unlist(id, submissionId);
        }
    }

    /** In the contests with this problem that they have entered or are invited to. */
    private List<ContestViewer> inOwnContests(Problem problem, Viewer viewer, Instant receivedAt) {
        return queries.withProblemInvolving(problem.id(), viewer).stream()
                .map(contest -> access.contestViewer(contest, viewer, receivedAt))
                .toList();
    }

    /** For someone who has reason to expect that it counts, and may know that the contest has the problem. */
    private Optional<String> whyPractice(ContestViewer contestViewer, Problem problem) {
        if (contestViewer.phase() != Contest.Phase.RUNNING
                || !contestViewer.seesProblems()
                || contestProblem(contestViewer, problem).withdrawn()) {
            return Optional.empty();
        }
        String title = contestViewer.contest().title();
        Optional<String> objection = entrance.objection(contestViewer);
        if (objection.isPresent()) return Optional.of(Messages.text("lockdown.practice", title, objection.get()));
        if (contestViewer.entrant() != null && contestViewer.time().over(contestViewer.now())) {
            return Optional.of(Messages.text("contest.note.time-up", title));
        }
        return contestViewer.role() == ContestRole.VISITOR
                        && contestViewer.invited()
                        && contestViewer.time().includes(contestViewer.now())
                ? Optional.of(Messages.text("contest.note.enter-first", title))
                : Optional.empty();
    }

    private boolean sealed(ContestViewer contestViewer, Problem problem) {
        var sealed = reuse.sealed(contestViewer);
        return !sealed.isEmpty()
                && sealed.contains(contestProblem(contestViewer, problem).id());
    }

    private static boolean counts(ContestViewer contestViewer) {
        return contestViewer.competing() || contestViewer.entersBySubmitting();
    }
}
