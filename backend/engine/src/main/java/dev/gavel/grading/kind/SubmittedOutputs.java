package dev.gavel.grading.kind;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.blob.ByteOrderMark;
import dev.gavel.explanation.Reason;
import dev.gavel.grading.checker.CheckerConvention;
import dev.gavel.grading.checker.JuryFault;
import dev.gavel.grading.checker.JuryPrograms;
import dev.gavel.grading.checker.ProducedOutput;
import dev.gavel.grading.checker.TestPass;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.result.Excerpt;
import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.JudgingListener;
import dev.gavel.grading.result.TestOutcome;
import dev.gavel.grading.result.TestOutcome.Finding;
import dev.gavel.grading.result.Verdict;
import dev.gavel.grading.score.CustomGrader;
import dev.gavel.grading.score.Scorecard;
import dev.gavel.language.Toolchains;
import dev.gavel.sandbox.Slot;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** What is handed in for an output-only problem: a {@code Source} with one file for each secret test. */
public final class SubmittedOutputs {
    /** Stands where a source has its language's id. */
    public static final String LANGUAGE = "output";

    private SubmittedOutputs() {}

    /** The secret tests in order, by the name that their files have before {@code .in} or {@code .out}. */
    public static Map<String, TestCase> tests(TestPlan plan) {
        List<TestCase> secret =
                plan.tests().stream().filter(test -> !test.sample()).toList();
        Map<String, TestCase> byName = byName(secret, name -> name.substring(name.lastIndexOf('/') + 1));
        if (byName.size() == secret.size()) return byName;
        byName = byName(secret, name -> name.replaceFirst("^secret/", "").replace('/', '-'));
        if (byName.size() == secret.size()) return byName;
        Map<String, TestCase> numbered = new LinkedHashMap<>();
        for (TestCase test : secret) numbered.put(String.valueOf(numbered.size() + 1), test);
        return numbered;
    }

    /** The key in {@link #tests} that a file of this path answers, if there is such a test. */
    public static String testOf(String path) {
        return path.replaceFirst("(?s).*[/\\\\]", "")
                .toLowerCase(Locale.ROOT)
                .replaceFirst("(\\.(out|ans|a))?(\\.txt)?$", "");
    }

    private static Map<String, TestCase> byName(List<TestCase> tests, UnaryOperator<String> shorten) {
        Map<String, TestCase> byName = new LinkedHashMap<>();
        for (TestCase test : tests) byName.put(shorten.apply(test.name()).toLowerCase(Locale.ROOT), test);
        return byName;
    }

    static Judgement judge(Slot slot, Toolchains toolchains, TestPlan plan, Bundle files, JudgingListener listener) {
        if (plan.kind().takesProgram()) return Judgement.compileError(Reason.TAKES_PROGRAM.sentence());
        BlobStore store = toolchains.sandboxes().cache();
        JuryPrograms jury = new JuryPrograms(slot, toolchains, plan.limits());
        Map<String, TestCase> tests = tests(plan);
        Map<String, String> fileNames = new HashMap<>();
        tests.forEach((key, test) -> fileNames.put(test.name(), key + ".out"));
        Map<String, Blob> byTest = new HashMap<>();
        files.files().forEach((path, file) -> {
            TestCase test = tests.get(testOf(path));
            if (test != null) byTest.put(test.name(), file.blob());
        });
        listener.built();
        return Scorecard.judge(
                plan,
                "",
                test -> {
                    Blob file = byTest.get(test.name());
                    if (test.sample())
                        return TestOutcome.of(Finding.of(Verdict.AC), Reason.SAMPLE_NEEDS_NO_OUTPUT.sentence());
                    String fileName = Objects.requireNonNull(fileNames.get(test.name()));
                    if (file == null)
                        return TestOutcome.of(Finding.of(Verdict.WA), Reason.NOT_HANDED_IN.with(fileName));
                    if (file.size() > plan.limits().output()) {
                        return TestOutcome.of(
                                Finding.of(Verdict.OLE),
                                Reason.HANDED_IN_TOO_BIG.with(plan.limits().output()));
                    }
                    try {
                        ProducedOutput output = ProducedOutput.stored(ByteOrderMark.strip(file, store), store);
                        CheckerConvention convention = CheckerConvention.of(plan, slot, store, jury);
                        convention.build();
                        Finding finding =
                                convention.check(TestPass.first(test), output).finding();
                        return new TestOutcome(
                                finding,
                                Duration.ZERO,
                                Duration.ZERO,
                                0,
                                List.of(Reason.HANDED_IN.with(fileName)),
                                output.excerpt(CheckerRunner.SHOWN_OF_SECRET),
                                Excerpt.EMPTY);
                    } catch (JuryFault fault) {
                        return TestOutcome.of(Finding.judgeError(fault.forStaff()));
                    }
                },
                new CustomGrader(slot, store, jury),
                listener);
    }
}
