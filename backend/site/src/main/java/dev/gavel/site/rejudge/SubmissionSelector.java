package dev.gavel.site.rejudge;

import static java.util.stream.Collectors.joining;

import dev.gavel.grading.result.ResultName;
import dev.gavel.language.Language;
import dev.gavel.language.Languages;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.judge.JudgeRegistry;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemAccess;
import dev.gavel.site.problem.Problems;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds the submissions that a {@link RejudgeSelection} means. */
@Component
class SubmissionSelector {
    /** @param leftOut how many more match, in languages that no judge has: they would wait for ever */
    record Matches(String words, List<Long> submissionIds, int leftOut) {}

    /** A condition on the submission {@code s}. */
    private record Criterion(String words, String sql) {}

    private static final int MOST_SUBMISSIONS = 100_000;

    private final JdbcClient jdbc;
    private final Problems problems;
    private final ProblemAccess problemAccess;
    private final ContestProblems contestProblems;
    private final Accounts accounts;
    private final Languages languages;
    private final JudgeRegistry judges;

    SubmissionSelector(
            JdbcClient jdbc,
            Problems problems,
            ProblemAccess problemAccess,
            ContestProblems contestProblems,
            Accounts accounts,
            Languages languages,
            JudgeRegistry judges) {
        this.jdbc = jdbc;
        this.problems = problems;
        this.problemAccess = problemAccess;
        this.contestProblems = contestProblems;
        this.accounts = accounts;
        this.languages = languages;
        this.judges = judges;
    }

    /** Refuses, with the reason, unless there is something to rejudge. */
    Matches find(RejudgeSelection selection, RejudgePermission permission) {
        List<Criterion> criteria = criteria(selection, permission);
        List<Long> ids = new ArrayList<>();
        List<Long> leftOut = new ArrayList<>();
        jdbc.sql("""
                        select language, array_agg(id) from (select id, language from submission s
                        where (contest_id = any(:contests) or contest_id is null and problem_id = any(:problems))
                            and account_id not in (select id from account where erased_at is not null)
                        """ + criteria.stream().map(it -> " and " + it.sql()).collect(joining())
                        + " limit :limit) found group by language")
                .param("contests", permission.contestArray())
                .param("problems", permission.problemArray())
                .param(
                        "language",
                        languages.find(selection.language()).map(Language::id).orElse(""))
                .param("limit", MOST_SUBMISSIONS + 1)
                .query(row -> {
                    boolean missing = judges.availability(row.getString(1)) == JudgeRegistry.Availability.NOT_INSTALLED;
                    Collections.addAll(
                            missing ? leftOut : ids, (Long[]) row.getArray(2).getArray());
                });
        if (ids.size() + leftOut.size() > MOST_SUBMISSIONS) {
            throw RefusedException.invalid(
                    "A rejudge takes at most 100,000 submissions. Narrow it, by problem for example.");
        }
        if (ids.isEmpty()) {
            throw RefusedException.invalid(
                    leftOut.isEmpty()
                            ? "No submission that you may rejudge matches."
                            : "No judge has the language of the submissions that match.");
        }
        String words = criteria.stream().map(Criterion::words).collect(joining(" · "));
        return new Matches(words.isEmpty() ? "All submissions" : words, ids, leftOut.size());
    }

    private List<Criterion> criteria(RejudgeSelection selection, RejudgePermission permission) {
        List<Criterion> criteria = new ArrayList<>();
        if (selection.submission() != null) {
            criteria.add(new Criterion("Submission " + selection.submission(), "id = " + selection.submission()));
        }
        Contest contest = selection.contest().isEmpty() ? null : contest(selection.contest(), permission);
        if (contest != null) criteria.add(new Criterion(contest.title(), "contest_id = " + contest.id()));
        if (!selection.problem().isEmpty()) {
            Problem problem = problem(selection.problem(), contest, permission);
            criteria.add(new Criterion(problem.title(), "problem_id = " + problem.id()));
        }
        if (!selection.user().isEmpty()) {
            Account account = accounts.find(selection.user())
                    .orElseThrow(() -> RefusedException.invalid("There is no user “" + selection.user() + "”."));
            criteria.add(new Criterion("by " + account.username(), "account_id = " + account.id()));
        }
        if (!selection.language().isEmpty()) {
            Language language = languages
                    .find(selection.language())
                    .orElseThrow(
                            () -> RefusedException.invalid("There is no language “" + selection.language() + "”."));
            criteria.add(new Criterion(language.name(), "language = :language"));
        }
        if (!selection.verdict().isEmpty()) {
            criteria.add(new Criterion(
                    selection.verdict().stream().map(ResultName::title).collect(joining(" or ")),
                    selection.verdict().stream()
                            .map(ResultName::name)
                            .collect(joining("', '", "result_name(verdict, score, max_score) in ('", "')"))));
        }
        if (selection.outdated()) {
            criteria.add(new Criterion("judged on an older version", """
                    (select problem_version_id from judging where id = s.judging_id)
                        <> (select version_id from problem where id = s.problem_id)"""));
        }
        return criteria;
    }

    private static Contest contest(String slug, RejudgePermission permission) {
        return permission.contests().stream()
                .filter(contest -> contest.slug().equals(slug))
                .findFirst()
                .orElseThrow(() -> RefusedException.invalid("You are on the jury of no contest “" + slug + "”."));
    }

    private Problem problem(String name, @Nullable Contest contest, RejudgePermission permission) {
        List<ContestProblem> places = contest == null ? List.of() : contestProblems.of(contest.id());
        return places.stream()
                .filter(place -> place.label().equalsIgnoreCase(name))
                .flatMap(place -> Optional.ofNullable(place.problemId()).stream())
                .findFirst()
                .map(problems::get)
                .or(() -> problems.find(name.toLowerCase(Locale.ROOT))
                        .filter(problem -> problemAccess.mayRead(problem, permission.viewer())))
                .orElseThrow(() -> RefusedException.invalid("There is no problem “" + name + "”. Give its short name"
                        + (contest == null ? "." : " or its label.")));
    }
}
