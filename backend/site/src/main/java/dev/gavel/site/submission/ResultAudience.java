package dev.gavel.site.submission;

import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.TestResult;
import java.util.List;

/** How much of a judging a viewer may know. */
public enum ResultAudience {
    /** Verdicts, scores, times and memory. Whatever a program or its compiler printed could give away its source. */
    PUBLIC,
    /**
     * A contest's entrant who gets {@link FeedbackLevel#VERDICT}: the source, the compiler's messages, verdict and
     * score.
     */
    VERDICT_ONLY,
    /** Likewise with {@link FeedbackLevel#GROUPS}. */
    GROUPS_ONLY,
    /** What the public sees, and the source, the compiler's messages, and all about the samples. */
    SUBMITTER,
    /** Admins and the problem's author: everything. */
    STAFF;

    static ResultAudience of(FeedbackLevel feedback) {
        return switch (feedback) {
            case VERDICT -> VERDICT_ONLY;
            case GROUPS -> GROUPS_ONLY;
            case FULL -> SUBMITTER;
        };
    }

    /** Without them, nothing that restates them may be shown either. */
    public boolean seesTests() {
        return this != VERDICT_ONLY && this != GROUPS_ONLY;
    }

    boolean seesGroups() {
        return this != VERDICT_ONLY;
    }

    public boolean seesSource() {
        return this != PUBLIC;
    }

    List<TestResult> cut(List<TestResult> tests) {
        return seesTests() ? tests.stream().map(this::cut).toList() : List.of();
    }

    private TestResult cut(TestResult test) {
        return switch (this) {
            case STAFF -> test;
            case SUBMITTER -> test.forSubmitter();
            case PUBLIC, VERDICT_ONLY, GROUPS_ONLY -> test.forPublic();
        };
    }

    Judgement cut(Judgement judgement, List<TestResult> tests) {
        return new Judgement(
                judgement.verdict(),
                judgement.score(),
                judgement.maxScore(),
                seesSource() ? judgement.compilerMessages() : "",
                cut(tests),
                seesGroups() ? judgement.groups() : List.of(),
                this == STAFF ? judgement.judgeMessage() : "",
                null,
                seesSource() ? judgement.compilerReasons() : List.of());
    }
}
