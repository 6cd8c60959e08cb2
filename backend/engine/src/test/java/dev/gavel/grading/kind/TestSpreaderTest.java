package dev.gavel.grading.kind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gavel.blob.Blob;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.plan.Aggregation;
import dev.gavel.grading.plan.Checker;
import dev.gavel.grading.plan.GroupRules;
import dev.gavel.grading.plan.ProblemLimits;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestGroup;
import dev.gavel.grading.plan.TestNode;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.result.Excerpt;
import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.JudgingListener;
import dev.gavel.grading.result.TestOutcome;
import dev.gavel.grading.result.TestResult;
import dev.gavel.grading.result.Verdict;
import dev.gavel.language.Source;
import dev.gavel.sandbox.EmptySlots;
import dev.gavel.sandbox.SandboxException;
import dev.gavel.sandbox.Slot;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The real pool, runner and scorecard, around programs that are only a table of outcomes. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TestSpreaderTest {
    private static final int SEEDS = 300;

    /** All that a caller can learn from a runner. */
    private record Seen(
            String judgement, List<TestResult> events, List<Boolean> run, List<String> rest, Duration longest) {}

    private final Set<Object> busy = ConcurrentHashMap.newKeySet();
    private final AtomicInteger clashes = new AtomicInteger();
    private final AtomicInteger borrowedRuns = new AtomicInteger();
    private final AtomicInteger cancelledRuns = new AtomicInteger();
    private final AtomicInteger brokenRuns = new AtomicInteger();

    @Test
    void anyPlanIsJudgedAsInOneSlotWhateverTheTimingAndWhoeverTakesSlotsBack() throws InterruptedException {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            TestPlan plan = plan(random);
            Seen expected = see(plan, pool(1).lease(), Duration.ZERO, (_, test) -> outcome(test));

            int slots = 2 + random.nextInt(4);
            EmptySlots pool = pool(slots);
            Duration spreadAfter = Duration.ofMillis(random.nextInt(2));
            int breaksOneIn = random.nextInt(5) == 0 ? 10 : Integer.MAX_VALUE;
            int otherJobs = random.nextInt(slots);
            AtomicBoolean over = new AtomicBoolean();
            try (Slot own = pool.lease()) {
                List<Thread> others = IntStream.range(0, otherJobs)
                        .mapToObj(_ -> Thread.ofPlatform().daemon().start(() -> takeSlots(pool, random, over)))
                        .toList();
                Seen spread = see(plan, own, spreadAfter, (slot, test) -> {
                    if (!EmptySlots.sandboxesOf(slot).equals(EmptySlots.sandboxesOf(own)))
                        borrowedRuns.incrementAndGet();
                    occupy(slot, random.nextInt(1_000_000));
                    if (!slot.equals(own) && random.nextInt(breaksOneIn) == 0) {
                        brokenRuns.incrementAndGet();
                        throw new SandboxException("Broken");
                    }
                    return outcome(test);
                });
                occupy(own, 0);
                over.set(true);
                for (Thread other : others) other.join();
                assertThat(spread).as("seed %d", seed).isEqualTo(expected);
                assertThat(clashes).as("runs in a busy slot, seed %d", seed).hasValue(0);
            }
            // This would wait for ever for a slot that had not come back.
            for (int i = 0; i < slots; i++) pool.lease();
        }
        assertThat(List.of(borrowedRuns, cancelledRuns, brokenRuns)).allMatch(count -> count.get() > 10);
    }

    @Test
    void anEndlessTestThatIsSkippedHoldsUpNeitherTheNextGroupNorTheVerdict() {
        TestGroup first = new TestGroup("a", GroupRules.DEFAULT, List.of(test(1), test(2), test(3), test(4)));
        TestGroup second = new TestGroup("b", GroupRules.DEFAULT, List.of(test(5), test(6), test(7)));
        TestPlan plan = plan(new TestGroup("", GroupRules.SAMPLES, List.of(first, second)), null);
        Set<String> failing = Set.of("2", "5");
        AtomicInteger endless = new AtomicInteger();

        Judgement judgement = runner(plan, pool(2).lease(), Duration.ZERO, (slot, test) -> {
                    if (test.name().equals("2")) while (endless.get() == 0) Thread.onSpinWait();
                    if (failing.contains(test.name())) return outcome(Verdict.WA);
                    if (test.name().equals("1")) return outcome(Verdict.AC);
                    endless.incrementAndGet();
                    return untilCancelled(slot);
                })
                .judge("", JudgingListener.NONE);

        assertThat(judgement.tests()).extracting(TestResult::name).containsExactly("1", "2", "5");
    }

    @Test
    void aTestThatIsTooSlowOnlyBesideOthersPasses() {
        Slot own = pool(2).lease();
        AtomicInteger running = new AtomicInteger();
        Judgement judgement = runner(flat(), own, Duration.ZERO, (slot, test) -> {
                    if (slot.equals(own)) return outcome(running.get() == 0 ? Verdict.AC : Verdict.WA);
                    if (test.name().equals("1")) {
                        while (running.get() == 0) Thread.onSpinWait();
                        return outcome(Verdict.TLE);
                    }
                    running.incrementAndGet();
                    try {
                        return untilCancelled(slot);
                    } finally {
                        LockSupport.parkNanos(50_000_000);
                        running.decrementAndGet();
                    }
                })
                .judge("", JudgingListener.NONE);

        assertThat(judgement.tests())
                .extracting(TestResult::verdict)
                .containsExactly(Verdict.AC, Verdict.AC, Verdict.AC);
    }

    @Test
    void aProgramThatIsTooSlowOnEveryTestLosesOneRoundOfLanes() {
        List<TestNode> tests = IntStream.rangeClosed(1, 40)
                .<TestNode>mapToObj(TestSpreaderTest::test)
                .toList();
        Slot own = pool(4).lease();
        AtomicInteger inLanes = new AtomicInteger();
        Judgement judgement = runner(
                        plan(new TestGroup("", GroupRules.SAMPLES, tests), null), own, Duration.ZERO, (slot, test) -> {
                            if (slot.equals(own)) return outcome(Verdict.TLE);
                            inLanes.incrementAndGet();
                            return test.name().equals("1") ? outcome(Verdict.TLE) : untilCancelled(slot);
                        })
                .judge("", JudgingListener.NONE);

        assertThat(judgement.tests())
                .extracting(TestResult::verdict)
                .hasSize(40)
                .containsOnly(Verdict.TLE);
        assertThat(inLanes).hasValueBetween(4, 5);
    }

    @Test
    void quickTestsBorrowNothing() {
        Slot own = pool(2).lease();
        List<Slot> used = new ArrayList<>();
        runner(flat(), own, Duration.ofHours(1), (slot, _) -> {
                    used.add(slot);
                    return outcome(Verdict.AC);
                })
                .judge("", JudgingListener.NONE);
        assertThat(used).containsExactly(own, own, own);
    }

    @Test
    void aFaultThatRemainsWhenTheTestRunsAloneIsTheCallers() {
        TestRunner runner = runner(flat(), pool(2).lease(), Duration.ZERO, (_, test) -> {
            if (test.name().equals("2")) throw new SandboxException("Broken");
            return outcome(Verdict.AC);
        });
        assertThatThrownBy(() -> runner.judge("", JudgingListener.NONE)).hasMessage("Broken");
    }

    private static TestOutcome untilCancelled(Slot slot) {
        while (!slot.isCancelled()) LockSupport.parkNanos(100_000);
        throw new SandboxException("Cancelled");
    }

    private void takeSlots(EmptySlots pool, Random random, AtomicBoolean over) {
        while (!over.get()) {
            LockSupport.parkNanos(random.nextInt(4_000_000));
            try (Slot slot = pool.lease()) {
                occupy(slot, random.nextInt(1_000_000));
            }
        }
    }

    private void occupy(Slot slot, int nanos) {
        Object sandboxes = EmptySlots.sandboxesOf(slot);
        if (!busy.add(sandboxes)) clashes.incrementAndGet();
        LockSupport.parkNanos(nanos);
        busy.remove(sandboxes);
        if (slot.isCancelled()) {
            cancelledRuns.incrementAndGet();
            throw new SandboxException("Cancelled");
        }
    }

    private Seen see(TestPlan plan, Slot own, Duration spreadAfter, BiFunction<Slot, TestCase, TestOutcome> program) {
        TestRunner runner = runner(plan, own, spreadAfter, program);
        List<TestResult> events = new ArrayList<>();
        Judgement judgement = runner.judge("", events::add);
        List<Boolean> run = plan.tests().stream().map(runner::hasRun).toList();
        List<String> rest = new ArrayList<>();
        runner.runEach(_ -> runner.timeouts() < 2, (outcome, number) -> rest.add(number + " " + outcome));
        return new Seen(judgement.toJson(), events, run, rest, runner.longestWall());
    }

    private TestRunner runner(
            TestPlan plan, Slot own, Duration spreadAfter, BiFunction<Slot, TestCase, TestOutcome> program) {
        return new TestRunner(
                plan,
                own,
                slot -> new SingleTestRunner() {
                    @Override
                    public TestOutcome run(TestCase test) {
                        return program.apply(slot, test);
                    }

                    @Override
                    public TestOutcome runUnchecked(Blob input) {
                        throw new AssertionError();
                    }
                },
                (_, children) -> {
                    occupy(own, 200_000);
                    return children.getLast();
                },
                spreadAfter);
    }

    private static EmptySlots pool(int slots) {
        return new EmptySlots(slots, slots, Duration.ZERO);
    }

    /** It follows from the input, but as in a real run more is kept of a sample. */
    private static TestOutcome outcome(TestCase test) {
        Random random = new Random(test.input().hashCode());
        List<Verdict> failures = List.of(Verdict.WA, Verdict.TLE, Verdict.RTE, Verdict.MLE, Verdict.PE);
        int draw = random.nextInt(100);
        Verdict verdict = draw == 0 ? Verdict.JE : draw < 15 ? failures.get(draw % failures.size()) : Verdict.AC;
        Duration time = Duration.ofMillis(random.nextInt(1000));
        Excerpt output = new Excerpt(test.input().sha256(), !test.sample());
        return new TestOutcome(TestOutcome.Finding.of(verdict), time, time, draw, List.of(), output, Excerpt.EMPTY);
    }

    private static TestOutcome outcome(Verdict verdict) {
        return TestOutcome.of(TestOutcome.Finding.of(verdict));
    }

    private static TestCase test(int number) {
        return new TestCase("" + number, false, Blob.of("" + number), Blob.of(""), List.of());
    }

    private static TestPlan flat() {
        return plan(new TestGroup("", GroupRules.DEFAULT, List.of(test(1), test(2), test(3))), null);
    }

    private static TestPlan plan(TestGroup root, String reportScript) {
        return new TestPlan(
                ProblemLimits.DEFAULT, new Checker.Tokens(), TestPlan.Scoring.MAXIMIZE, root, Map.of(), reportScript);
    }

    private static TestPlan plan(Random random) {
        TestGroup root = group("data", 0, random.nextInt() + " ", new ArrayList<>(), random);
        return plan(root, random.nextInt(10) == 0 ? "// runs every test" : null);
    }

    /** Its tests draw on few inputs, so that many have twins. */
    private static TestGroup group(String name, int depth, String salt, List<String> earlier, Random random) {
        List<String> requires =
                earlier.stream().filter(_ -> random.nextInt(5) == 0).toList();
        List<TestNode> children = new ArrayList<>();
        for (int i = 2 + random.nextInt(5); i > 0; i--) {
            String child = name + "/" + i;
            Blob input = Blob.of(salt + random.nextInt(30));
            children.add(
                    random.nextInt(4) > 2 * depth
                            ? group(child, depth + 1, salt, earlier, random)
                            : new TestCase(child, random.nextInt(5) == 0, input, input, List.of()));
        }
        earlier.add(name);
        Aggregation aggregation = switch (random.nextInt(5)) {
            case 0 -> new Aggregation.Custom(new Source("c", Bundle.EMPTY), List.of());
            case 1 -> Aggregation.Standard.parse(List.of("first_error", "min"));
            case 2 -> Aggregation.Standard.parse(List.of("accept_if_any_accepted"));
            case 3 -> Aggregation.Standard.parse(List.of("always_accept", "avg"));
            default -> Aggregation.Standard.DEFAULT;
        };
        BigDecimal points = BigDecimal.valueOf(1 + random.nextInt(9));
        var rules = new GroupRules(random.nextBoolean(), points, BigDecimal.ZERO, null, null, aggregation, requires);
        return new TestGroup(name, rules, children);
    }
}
