package dev.gavel.site.authoring.weaktests;

import dev.gavel.counterexample.trial.Attempt;
import dev.gavel.grading.plan.Promise;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.counterexample.ProgramToSearch;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemVersions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Chooses the programs that may pass a problem's tests although they are wrong. */
@Component
class WeakTestSuspects {
    static final int MOST_SUBMISSIONS = 20;

    private static final int MOST_SOLUTIONS = 20;
    /** Among so many of the latest, sources are compared. */
    private static final int LOOKED_AT = 1000;

    private final JdbcClient jdbc;
    private final ContestAccess contests;
    private final ProblemVersions versions;

    WeakTestSuspects(JdbcClient jdbc, ContestAccess contests, ProblemVersions versions) {
        this.jdbc = jdbc;
        this.contests = contests;
        this.versions = versions;
    }

    /** The jury's come first, since they are known to be wrong. The job finds out which of those pass. */
    List<ProgramToSearch> of(Problem problem, Viewer viewer) {
        return Stream.concat(
                        versions.draftOf(problem).solutions().stream()
                                .filter(solution -> isWrong(solution.promise()))
                                .limit(MOST_SOLUTIONS)
                                .map(ProgramToSearch::of),
                        accepted(problem, viewer).stream())
                .toList();
    }

    /**
     * The latest with distinct sources. A contest's are for its jury until its results are public. One that was accepted
     * on an earlier version's tests may fail the present ones, and is then no sign of their weakness.
     */
    private List<ProgramToSearch> accepted(Problem problem, Viewer viewer) {
        return jdbc
                .sql("""
                        select recent.id, problem_version_id from (
                            select distinct on (language, contents) s.* from (
                                select id, language, judging_id from submission
                                where problem_id = :problem and solved and not overridden
                                    and (listed or contest_id = any(:contests))
                                order by id desc limit :lookedAt) s
                            join submission_source on submission_id = s.id
                            order by language, contents, s.id desc) recent
                        join judging j on j.id = judging_id order by recent.id desc limit :most""")
                .param("problem", problem.id())
                .param(
                        "contests",
                        contests.withJuror(viewer).stream().map(Contest::id).toArray(Long[]::new))
                .param("lookedAt", LOOKED_AT)
                .param("most", MOST_SUBMISSIONS)
                .query((row, _) -> Map.entry(row.getLong(1), row.getLong(2)))
                .list()
                .stream()
                .map(it -> new ProgramToSearch(
                        it.getKey(), null, versions.sameJudging(it.getValue(), problem.versionId()) ? List.of() : null))
                .toList();
    }

    /** A small input shows nothing of a solution that is only too slow. */
    private static boolean isWrong(Promise promise) {
        return switch (promise) {
            case Promise.Accepted _, Promise.None _ -> false;
            case Promise.Partial _ -> true;
            case Promise.Fails fails -> namesWrong(fails.required());
            case Promise.Outcome outcome -> namesWrong(outcome.verdicts());
            case Promise.Terms(var terms) -> terms.stream().anyMatch(term -> namesWrong(term.required()));
        };
    }

    private static boolean namesWrong(Set<Verdict> verdicts) {
        return verdicts.stream().anyMatch(Attempt::isFailure);
    }
}
