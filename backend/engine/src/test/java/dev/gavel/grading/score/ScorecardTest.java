package dev.gavel.grading.score;

import static dev.gavel.grading.result.Verdict.AC;
import static dev.gavel.grading.result.Verdict.JE;
import static dev.gavel.grading.result.Verdict.TLE;
import static dev.gavel.grading.result.Verdict.WA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.blob.Blob;
import dev.gavel.grading.checker.JuryFault;
import dev.gavel.grading.plan.Aggregation;
import dev.gavel.grading.plan.Checker;
import dev.gavel.grading.plan.GroupRules;
import dev.gavel.grading.plan.ProblemLimits;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestGroup;
import dev.gavel.grading.plan.TestNode;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.result.Excerpt;
import dev.gavel.grading.result.GroupResult;
import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.JudgingListener;
import dev.gavel.grading.result.TestOutcome;
import dev.gavel.grading.result.TestResult;
import dev.gavel.grading.result.Verdict;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each test here carries its own outcome as its flags: a verdict, and perhaps the checker's score. */
class ScorecardTest {
    private static final Blob NOTHING = Blob.of(new byte[0]);

    @ParameterizedTest
    @CsvSource({
        "sum, AC AC AC, AC, 3",
        "sum, AC WA AC, WA, 0",
        "worst_error, WA OLE TLE, TLE, 0",
        "no_errors, TLE RTE MLE, RTE, 0",
        "first_error, AC WA RTE, WA, 0",
        "always_accept, WA TLE, AC, 0",
        "always_accept first_error, WA TLE, WA, 0",
        "accept_if_any_accepted, WA AC AC, AC, 2",
        "accept_if_any_accepted, WA TLE, TLE, 0",
        "sum, AC:0.1 AC:0.2, AC, 0.3",
        "avg, AC:1 AC:2, AC, 1.5",
        "avg always_accept, AC:3 WA WA, AC, 1",
        "min, AC:5 AC:-2, AC, -2",
        "min max, AC:5 AC:2, AC, 5",
    })
    void followsTheGradersFlags(String flags, String outcomes, Verdict verdict, BigDecimal score) {
        Judgement judgement = judge(group("", rules(false, 1, flags), outcomes));
        assertThat(judgement.verdict()).isEqualTo(verdict);
        assertThat(judgement.score()).isEqualTo(score);
    }

    @Test
    void aPartialScoreIsAcceptedButNotSolved() {
        Judgement judgement = judge(subtasks("WA", List.of("AC AC", "AC TLE AC", "AC")));
        assertThat(judgement.verdict()).isEqualTo(AC);
        assertThat(judgement.score()).isEqualTo("40");
        assertThat(judgement.maxScore()).isEqualTo("60");
        assertThat(judgement.solved()).isFalse();
        assertThat(judgement.tests()).extracting(TestResult::number).containsExactly(1, 2, 3, 4, 5, 7);
        assertThat(judgement.groups())
                .extracting(GroupResult::name)
                .containsExactly("sample", "secret", "secret/1", "secret/2", "secret/3");
        assertThat(judgement.groups().get(3))
                .isEqualTo(new GroupResult("secret/2", 4, 3, TLE, BigDecimal.ZERO, BigDecimal.valueOf(20)));
    }

    @Test
    void aJudgeErrorEndsEverythingWhateverTheRules() {
        Judgement judgement = judge(group("", rules(false, 1, "always_accept"), "AC JE AC"));
        assertThat(judgement.verdict()).isEqualTo(JE);
        assertThat(judgement.score()).isNull();
        assertThat(judgement.tests()).hasSize(2);
    }

    @Test
    void anEmptyGroupCountsForNothing() {
        TestGroup empty = new TestGroup("sample", GroupRules.DEFAULT, List.of());
        GroupRules any = rules(false, 1, "accept_if_any_accepted");
        assertThat(judge(new TestGroup("", any, List.of(empty, group("secret", any, "WA"))))
                        .verdict())
                .isEqualTo(WA);
        assertThat(judge(new TestGroup("", any, List.of(empty))).judgeMessage()).contains("no tests");
    }

    @Test
    void aScoreMustLieInItsRange() {
        GroupRules rules = new GroupRules(
                true, BigDecimal.ONE, BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.TEN, Aggregation.Standard.DEFAULT);
        assertThat(judge(group("", rules, "AC:3.333334 AC:6.666667")).score()).isEqualTo("10");
        assertThat(judge(group("", rules, "AC:11")).judgeMessage()).contains("11", "outside its range");
    }

    @Test
    void onlyTheFirstFailuresKeepTheirDetails() {
        Judgement judgement = judge(group("", rules(false, 1, "sum"), "AC" + " WA".repeat(50)));
        assertThat(judgement.tests()).filteredOn(test -> test.details() != null).hasSize(Scorecard.DETAILED_FAILURES);
    }

    @Property(seed = "1", tries = 300)
    void subtasksScoreTheSumOfThoseThatPassWhole(
            @ForAll("outcomes") String sample, @ForAll("groups") List<String> groups) {
        int[] passed = IntStream.range(0, groups.size())
                .filter(i -> groups.get(i).matches("(AC ?)+"))
                .toArray();
        Judgement judgement = judge(subtasks(sample, groups));
        assertThat(judgement.score())
                .isEqualTo(BigDecimal.valueOf(
                        IntStream.of(passed).map(i -> 10 * (i + 1)).sum()));
        assertThat(judgement.verdict() == AC).isEqualTo(passed.length > 0);
        assertThat(judgement.solved()).isEqualTo(passed.length == groups.size());
        assertThat(Judgement.fromJson(judgement.toJson())).isEqualTo(judgement);
    }

    @Property(seed = "2", tries = 300)
    void stoppingEarlyGivesTheFirstErrorAndRunsNothingAfterIt(@ForAll("outcomes") String outcomes) {
        Judgement stopped = judge(group("", GroupRules.DEFAULT, outcomes));
        Judgement whole = judge(group("", rules(false, 1, "first_error"), outcomes));
        assertThat(stopped.verdict()).isEqualTo(whole.verdict());
        assertThat(stopped.score()).isEqualTo(whole.score());
        assertThat(stopped.tests())
                .hasSize(whole.decidingTest()
                        .map(TestResult::number)
                        .orElse(whole.tests().size()));
    }

    @Provide
    Arbitrary<String> outcomes() {
        return Arbitraries.of("AC", "AC", "AC", "WA", "TLE", "MLE", "OLE", "RTE")
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(list -> list.stream().collect(Collectors.joining(" ")));
    }

    @Provide
    Arbitrary<List<String>> groups() {
        return outcomes().list().ofMinSize(1).ofMaxSize(4);
    }

    /** The usual olympiad recipe, with subtasks worth 10, 20, 30 and so on. */
    private static TestGroup subtasks(String sample, List<String> subtasks) {
        List<TestNode> groups = new ArrayList<>();
        for (int i = 1; i <= subtasks.size(); i++) {
            groups.add(group("secret/" + i, rules(true, 10 * i, "min"), subtasks.get(i - 1)));
        }
        TestGroup secret = new TestGroup("secret", rules(false, 1, "first_error accept_if_any_accepted"), groups);
        return new TestGroup(
                "", rules(true, 1, "ignore_sample"), List.of(group("sample", GroupRules.DEFAULT, sample), secret));
    }

    private static GroupRules rules(boolean stop, int acceptScore, String flags) {
        Aggregation aggregation = Aggregation.Standard.parse(List.of(flags.split(" ")));
        return new GroupRules(stop, BigDecimal.valueOf(acceptScore), BigDecimal.ZERO, null, null, aggregation);
    }

    private static TestGroup group(String name, GroupRules rules, String outcomes) {
        List<TestNode> tests = new ArrayList<>();
        for (String outcome : List.of(outcomes.split(" "))) {
            tests.add(new TestCase(
                    name + "/" + tests.size(), name.equals("sample"), NOTHING, NOTHING, List.of(outcome.split(":"))));
        }
        return new TestGroup(name, rules, tests);
    }

    private static Judgement judge(TestGroup root) {
        TestPlan plan =
                new TestPlan(ProblemLimits.DEFAULT, new Checker.Tokens(), TestPlan.Scoring.MAXIMIZE, root, Map.of());
        return Scorecard.judge(
                plan,
                "",
                ScorecardTest::outcome,
                (_, _) -> {
                    throw new JuryFault("These plans have no custom grader");
                },
                JudgingListener.NONE);
    }

    private static TestOutcome outcome(TestCase test) {
        BigDecimal score = test.flags().size() > 1 ? new BigDecimal(test.flags().get(1)) : null;
        TestOutcome.Finding finding =
                new TestOutcome.Finding(Verdict.valueOf(test.flags().getFirst()), score, null, "", "");
        return new TestOutcome(
                finding, Duration.ofMillis(1), Duration.ofMillis(2), 3, List.of(), Excerpt.EMPTY, Excerpt.EMPTY);
    }
}
