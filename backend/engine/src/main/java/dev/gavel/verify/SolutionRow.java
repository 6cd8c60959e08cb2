package dev.gavel.verify;

import dev.gavel.grading.plan.Promise;
import dev.gavel.grading.result.ResultName;
import dev.gavel.grading.result.Verdict;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One jury solution in a report.
 *
 * @param timeFactor how many times the limit its language may take
 * @param expected its promise in short, such as {@code WA} or {@code TLE|RTE}; null if it makes none
 * @param expectedScore the scores that it promises, such as {@code 30} or {@code 20 to 40}; null if it names none
 * @param verdict null unless it has been judged
 * @param cells the tests that it has run on, in order
 * @param notes if the promise is broken, the first says how
 */
public record SolutionRow(
        String name,
        String language,
        double timeFactor,
        @Nullable String expected,
        @Nullable String expectedScore,
        State state,
        @Nullable Verdict verdict,
        @Nullable BigDecimal score,
        @Nullable BigDecimal maxScore,
        List<Cell> cells,
        List<String> notes) {
    public enum State {
        WAITING,
        RUNNING,
        /** Its language is not installed. */
        SKIPPED,
        KEPT,
        BROKEN
    }

    /**
     * A solution's result on one test.
     *
     * @param test its place among the report's tests, from 1
     * @param allowed whether the promise allows this verdict here
     * @param message why it failed; empty for all but a solution's first failures
     */
    public record Cell(int test, Verdict verdict, long millis, boolean allowed, String message) {}

    /** Null unless it has been judged. */
    public @Nullable Boolean ok() {
        return (state == State.KEPT || state == State.BROKEN) ? state == State.KEPT : null;
    }

    public ResultName resultName() {
        return ResultName.of(verdict, score, maxScore);
    }

    /** What it promises, for people; null if nothing. AC goes with any share of the points, so a score stands alone. */
    public @Nullable String shortPromise() {
        if (expected == null || expectedScore == null) return expected;
        return (expected.isEmpty() || expected.equals(Verdict.AC.name()) ? "score" : expected) + " " + expectedScore;
    }

    /** Its verdict's code, as promises have it, unless its score makes that misleading. */
    public String shortResult() {
        if (verdict == null) return "-";
        ResultName name = resultName();
        return name.name().equals(verdict.name()) ? verdict.name() : name.title();
    }

    public long slowestMillis() {
        return cells.stream().mapToLong(Cell::millis).max().orElse(0);
    }

    static @Nullable String expected(Promise promise) {
        return switch (promise) {
            case Promise.Accepted() -> Verdict.AC.name();
            case Promise.Partial() -> "partial";
            case Promise.Fails fails -> either(fails.required());
            case Promise.Outcome outcome -> either(outcome.verdicts());
            case Promise.Terms(var terms) ->
                terms.stream()
                        .filter(term -> term.scope().isEmpty())
                        .map(term -> term.required().isEmpty() ? term.permitted() : term.required())
                        .filter(verdicts -> !verdicts.isEmpty())
                        .findFirst()
                        .map(SolutionRow::either)
                        .orElse("custom");
            case Promise.None() -> null;
        };
    }

    /** Whether the promise is to be accepted in full. */
    public static boolean mustPass(Promise promise) {
        return Verdict.AC.name().equals(expected(promise));
    }

    static @Nullable String expectedScore(Promise promise) {
        String scores = switch (promise) {
            case Promise.Outcome(var _, var score) -> range(score, score);
            case Promise.Terms(var terms) ->
                terms.stream()
                        .filter(term -> term.minScore() != null || term.maxScore() != null)
                        .map(term -> range(term.minScore(), term.maxScore())
                                + (term.scope().isEmpty() ? "" : " on " + term.scope()))
                        .distinct()
                        .collect(Collectors.joining(", "));
            case Promise.Accepted _, Promise.Partial _, Promise.Fails _, Promise.None _ -> "";
        };
        return scores.isEmpty() ? null : scores;
    }

    private static String range(@Nullable BigDecimal least, @Nullable BigDecimal most) {
        if (least == null) return most == null ? "" : "at most " + plain(most);
        if (most == null) return "at least " + plain(least);
        return least.compareTo(most) == 0 ? plain(least) : plain(least) + " to " + plain(most);
    }

    private static String plain(BigDecimal score) {
        return score.stripTrailingZeros().toPlainString();
    }

    private static String either(Set<Verdict> verdicts) {
        return verdicts.stream().map(Verdict::name).collect(Collectors.joining("|"));
    }
}
