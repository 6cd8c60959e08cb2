package dev.gavel.site.submission;

import dev.gavel.grading.result.ResultName;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemAccess;
import dev.gavel.site.problem.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Lists of submissions, newest first. They walk an index and never count, so their cost is that of one page. */
@Component
public class SubmissionList {
    private static final int DEEPEST = 100_000;

    private final JdbcClient jdbc;
    private final Accounts accounts;
    private final Problems problems;
    private final ProblemAccess access;
    private final LanguageMenu languages;

    SubmissionList(
            JdbcClient jdbc, Accounts accounts, Problems problems, ProblemAccess access, LanguageMenu languages) {
        this.jdbc = jdbc;
        this.accounts = accounts;
        this.problems = problems;
        this.access = access;
        this.languages = languages;
    }

    public Paged<Submission> page(SubmissionFilter filter, @Nullable Viewer viewer, Paging paging) {
        if (paging.offset() > DEEPEST) {
            throw RefusedException.invalid(Messages.text("submission.list.too-deep", DEEPEST));
        }
        // Numbers and known words are written out, so that Postgres plans for these values: a common one and a rare
        // one want different indexes.
        List<String> conditions = new ArrayList<>();
        conditions.add("problem_id not in (" + access.hiddenIdsQuery(viewer) + ")");
        if (filter.problem() != null) conditions.set(0, isOfProblem(filter.problem(), viewer));
        conditions.add("listed");
        if (filter.user() != null) {
            Optional<Account> account = accounts.find(filter.user());
            conditions.add(account.map(it -> "account_id = " + it.id()).orElse("false"));
        }
        if (filter.verdict() != null) conditions.add(hasVerdict(filter.verdict()));
        if (filter.result() != null) conditions.add(hasResult(filter.result()));
        if (filter.before() != null) conditions.add("id < " + filter.before());
        if (filter.language() != null) conditions.add("language = :language");
        String ids = "select id from submission where %s order by id desc offset %d limit %d"
                .formatted(String.join(" and ", conditions), paging.offset(), paging.size() + 1);
        return paging.ofUncounted(
                jdbc.sql(Submissions.SELECT + "where s.id = any(array(" + ids + ")) order by s.id desc")
                        .param("language", filter.language() == null ? null : languages.idOf(filter.language()))
                        .query(Submissions::read)
                        .list());
    }

    /** A slug as it is written comes first. Several problems may have one title. */
    private String isOfProblem(String name, @Nullable Viewer viewer) {
        Optional<Problem> named = problems.find(name.toLowerCase(Locale.ROOT)).filter(it -> access.maySee(it, viewer));
        List<Long> ids = new ArrayList<>();
        named.ifPresent(it -> ids.add(it.id()));
        if (named.filter(it -> it.slug().equals(name)).isEmpty()) {
            ids.addAll(access.visibleIdsWithTitle(name, viewer));
        }
        if (ids.isEmpty()) return "false";
        return ids.stream().distinct().map(String::valueOf).collect(Collectors.joining(", ", "problem_id in (", ")"));
    }

    private static String hasResult(String code) {
        ResultName name = ResultName.find(code)
                .orElseThrow(() -> RefusedException.invalid(Messages.text(
                        "submission.list.bad-result",
                        List.of(ResultName.values()).toString())));
        String named = "result_name(verdict, score, max_score) = '" + name + "'";
        // The verdict says nothing more, but has an index together with the language.
        return name == ResultName.PARTLY || name == ResultName.ZERO ? named : named + " and " + hasVerdict(code);
    }

    private static String hasVerdict(String code) {
        if (code.equalsIgnoreCase("PENDING")) return "verdict is null";
        return Stream.of(Verdict.values())
                .filter(verdict -> verdict.name().equalsIgnoreCase(code))
                .map(verdict -> "verdict = '" + verdict.name() + "'")
                .findFirst()
                .orElseThrow(() -> RefusedException.invalid(Messages.text(
                        "submission.list.bad-verdict", List.of(Verdict.values()).toString())));
    }
}
