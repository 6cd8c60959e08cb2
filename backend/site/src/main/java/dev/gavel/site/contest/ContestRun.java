package dev.gavel.site.contest;

import dev.gavel.grading.result.Verdict;
import dev.gavel.standings.RunScore;
import dev.gavel.standings.ScoredRun;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An entrant's attempt, whole: only staff and that entrant may be shown it.
 *
 * @param problemId a {@link ContestProblem#id}
 * @param submissionId null for a ghost's
 * @param judged what the judge said
 * @param ruling what the jury says instead; it outlives rejudging
 */
public record ContestRun(
        long id,
        long entrantId,
        long problemId,
        @Nullable Long submissionId,
        String language,
        Instant receivedAt,
        @Nullable Instant judgedAt,
        RunScore judged,
        boolean ignored,
        @Nullable Ruling ruling,
        long revision) {
    /**
     * The jury's result.
     *
     * @param score without one, AC is full marks and all else none
     * @param maxScore what the score was given out of, since a rejudging may bring another scale
     * @param subtasks scores by name, which add up to the score; empty if it was not given by subtask
     */
    public record Ruling(
            Verdict verdict,
            @Nullable BigDecimal score,
            @Nullable BigDecimal maxScore,
            Map<String, BigDecimal> subtasks,
            String reason) {
        public Ruling {
            subtasks = Map.copyOf(subtasks);
        }

        /** With no subtasks. */
        public Ruling(Verdict verdict, @Nullable BigDecimal score, @Nullable BigDecimal maxScore, String reason) {
            this(verdict, score, maxScore, Map.of(), reason);
        }

        public RunScore mark() {
            return new RunScore(verdict, score, maxScore, subtasks);
        }

        /** Such as "large: 0, small: 30"; empty if it has no subtasks. */
        public String subtasksInWords() {
            return subtasksInWords(subtaskLabel(""));
        }

        /** Likewise, with another name for the tests that are in no subtask. */
        public String subtasksInWords(String unnamed) {
            return new TreeMap<>(subtasks)
                    .entrySet().stream()
                            .map(it -> (it.getKey().isEmpty() ? unnamed : subtaskLabel(it.getKey())) + ": "
                                    + it.getValue().stripTrailingZeros().toPlainString())
                            .collect(Collectors.joining(", "));
        }
    }

    /** For a key of {@link RunScore#subtasks}. */
    public static String subtaskLabel(String name) {
        return name.isEmpty() ? "other tests" : name.replaceFirst("^secret/", "");
    }

    /** What counts: the jury's word, or else the judge's. */
    public RunScore result() {
        return ruling == null ? judged : ruling.mark();
    }

    /** As the standings take it; leave it out if it is {@link #ignored}. */
    public ScoredRun forStandings() {
        return new ScoredRun(id, entrantId, problemId, receivedAt, result());
    }
}
