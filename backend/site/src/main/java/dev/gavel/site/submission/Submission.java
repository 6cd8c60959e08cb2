package dev.gavel.site.submission;

import dev.gavel.grading.result.ResultName;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.problem.ProblemTitles;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What anyone who may see the problem may know of a submission, once it is listed.
 *
 * @param verdict null until it is judged; if {@code overridden}, it and the scores are the jury's
 * @param cpu the slowest test's; null if no test was run, as is {@code memory}
 * @param privateSource whether it was sent outside its contest, whose jury and team therefore do not see the source
 * @param erased whether its account has been erased, and with it the source and the results of the tests
 */
public record Submission(
        long id,
        long accountId,
        String username,
        long problemId,
        String slug,
        String title,
        ProblemTitles titles,
        String language,
        Instant submittedAt,
        long judgingId,
        @Nullable Verdict verdict,
        boolean solved,
        @Nullable BigDecimal score,
        @Nullable BigDecimal maxScore,
        @Nullable Duration cpu,
        @Nullable Long memory,
        @Nullable Long contestId,
        boolean listed,
        boolean privateSource,
        boolean overridden,
        boolean erased) {

    public String titleForReader() {
        return titles.forReader(title);
    }

    public ResultName resultName() {
        return ResultName.of(verdict, score, maxScore);
    }
}
