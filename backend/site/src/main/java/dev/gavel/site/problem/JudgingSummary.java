package dev.gavel.site.problem;

import dev.gavel.grading.plan.ProblemKind;
import dev.gavel.grading.plan.TestGroup;
import dev.gavel.grading.plan.TestMode;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.score.Scorecard;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.translation.Quantities;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a solver is told of a {@link TestPlan}: limits and points, and nothing of the tests but their number.
 *
 * @param groups those directly under the secret tests, if the problem is scored
 */
record JudgingSummary(
        long timeLimitMillis,
        long memoryLimitBytes,
        ProblemKind kind,
        boolean scripted,
        TestMode mode,
        TestPlan.Scoring scoring,
        @Nullable BigDecimal maxScore,
        List<Group> groups) {

    /** @param requires the groups that must pass before it is run */
    record Group(String name, int tests, @Nullable BigDecimal maxScore, List<String> requires) {}

    static JudgingSummary of(TestPlan plan) {
        List<Group> groups = plan.root().groups().stream()
                .filter(group -> plan.scored() && group.name().matches("secret/[^/]+"))
                .map(group -> group(plan, group))
                .toList();
        return new JudgingSummary(
                plan.limits().time().toMillis(),
                plan.limits().memory(),
                plan.kind(),
                plan.reportScript() != null,
                plan.mode(),
                plan.scoring(),
                Scorecard.maxScore(plan),
                groups);
    }

    private static Group group(TestPlan plan, TestGroup group) {
        return new Group(
                group.name().substring(group.name().indexOf('/') + 1),
                group.tests().size(),
                Scorecard.maxScore(plan, group),
                group.rules().requires().stream()
                        .map(name -> name.substring(name.indexOf('/') + 1))
                        .toList());
    }

    public boolean samplesOnTerminal() {
        return kind.samples() == ProblemKind.SampleForm.TERMINAL;
    }

    public boolean hasDependencies() {
        return groups.stream().anyMatch(group -> !group.requires().isEmpty());
    }

    public String timeLimit() {
        return Quantities.secondsInWords(Duration.ofMillis(timeLimitMillis));
    }

    /** Empty if a solver need not be told. */
    public String kindLabel() {
        return switch (kind) {
            case ProblemKind.Batch _, ProblemKind.Dialogue _ -> "";
            case ProblemKind.Interactive(int passes) ->
                Messages.text(passes > 1 ? "problem.kind.interactive-multi-pass" : "problem.kind.interactive");
            case ProblemKind.MultiPass _ -> Messages.text("problem.kind.multi-pass");
            case ProblemKind.OutputOnly _, ProblemKind.Pipeline _ ->
                kind.takesProgram() ? "" : Messages.text("problem.kind.output-only");
        };
    }

    public String points(@Nullable BigDecimal points) {
        return points == null ? "–" : Quantities.decimal(points);
    }
}
