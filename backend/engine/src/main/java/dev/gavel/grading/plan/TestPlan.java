package dev.gavel.grading.plan;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gavel.blob.Blob;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.json.StoredJson;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * All that judging needs to know of one version of a problem.
 *
 * @param root the tests; its children are usually the groups {@code sample} and {@code secret}
 * @param includes files laid over a submission before it is built, by language id; {@link #ANY_LANGUAGE} serves the
 *     languages that have no entry
 * @param reportScript JavaScript that writes a report on each submission and may grade it; null if there is none
 * @param languages the ids of those that it may be solved in; empty for all. Some kinds have their own list.
 */
public record TestPlan(
        ProblemLimits limits,
        Checker checker,
        Scoring scoring,
        TestGroup root,
        Map<String, Bundle> includes,
        @Nullable String reportScript,
        TestMode mode,
        // Stored plans are compared by their JSON, so an empty list must leave no trace in it.
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> languages) {
    public static final String ANY_LANGUAGE = "default";

    /** Whether submissions get a score and, if so, which way is better. */
    public enum Scoring {
        PASS_FAIL,
        MAXIMIZE,
        MINIMIZE
    }

    public TestPlan {
        includes = Collections.unmodifiableMap(new TreeMap<>(includes));
        mode = Objects.requireNonNullElse(mode, TestMode.STANDARD);
        languages = List.copyOf(new TreeSet<>(Objects.requireNonNullElse(languages, List.of())));
    }

    public TestPlan(
            ProblemLimits limits,
            Checker checker,
            Scoring scoring,
            TestGroup root,
            Map<String, Bundle> includes,
            @Nullable String reportScript,
            TestMode mode) {
        this(limits, checker, scoring, root, includes, reportScript, mode, List.of());
    }

    public TestPlan(
            ProblemLimits limits, Checker checker, Scoring scoring, TestGroup root, Map<String, Bundle> includes) {
        this(limits, checker, scoring, root, includes, null);
    }

    public TestPlan(
            ProblemLimits limits,
            Checker checker,
            Scoring scoring,
            TestGroup root,
            Map<String, Bundle> includes,
            @Nullable String reportScript) {
        this(limits, checker, scoring, root, includes, reportScript, TestMode.STANDARD);
    }

    public static TestPlan fromJson(String json) {
        return StoredJson.MAPPER.readValue(json, TestPlan.class);
    }

    public String toJson() {
        return StoredJson.MAPPER.writeValueAsString(this);
    }

    public TestPlan withTimeLimit(Duration time) {
        return withLimits(limits.withTime(time));
    }

    /** With one test in place of all, and no score or report. */
    public TestPlan withOnly(TestCase test) {
        var group = new TestGroup("", GroupRules.DEFAULT, List.of(test));
        return new TestPlan(limits, checker, Scoring.PASS_FAIL, group, includes, null, mode, languages);
    }

    public TestPlan withLimits(ProblemLimits changed) {
        return new TestPlan(changed, checker, scoring, root, includes, reportScript, mode, languages);
    }

    public TestPlan withReportScript(@Nullable String script) {
        return new TestPlan(limits, checker, scoring, root, includes, script, mode, languages);
    }

    public TestPlan withMode(TestMode changed) {
        return new TestPlan(limits, checker, scoring, root, includes, reportScript, changed, languages);
    }

    public TestPlan withLanguages(List<String> ids) {
        return new TestPlan(limits, checker, scoring, root, includes, reportScript, mode, ids);
    }

    /** Every test, in the order of judging. */
    public List<TestCase> tests() {
        return root.tests();
    }

    public List<TestCase> samples() {
        return tests().stream().filter(TestCase::sample).toList();
    }

    public ProblemKind kind() {
        return ProblemKind.of(checker, mode);
    }

    /** The ids of the languages that may be submitted; empty for all. */
    public List<String> allowedLanguages() {
        return kind().ownLanguages().orElse(languages);
    }

    /** Whether a source in the language of this id may be submitted. */
    public boolean takes(String language) {
        return allowedLanguages().isEmpty() || allowedLanguages().contains(language);
    }

    public boolean scored() {
        return scoring != Scoring.PASS_FAIL;
    }

    /** Whether it is scored, and by {@link Aggregation.Points}. */
    public boolean byPoints() {
        return scored()
                && root.groups().stream().anyMatch(group -> group.rules().aggregation() instanceof Aggregation.Points);
    }

    /** All that must be in the sandboxes' cache to judge a submission. */
    public Set<Blob> blobs() {
        Set<Blob> blobs = blobsFor(tests());
        blobs.addAll(kind().sourceBlobs());
        for (TestGroup group : root.groups()) {
            if (group.rules().aggregation() instanceof Aggregation.Custom custom) {
                blobs.addAll(custom.program().files().blobs());
            }
        }
        return blobs;
    }

    /** The part of {@link #blobs} that a trial run needs. */
    public Set<Blob> trialBlobs() {
        return blobsFor(samples());
    }

    private Set<Blob> blobsFor(List<TestCase> tests) {
        Set<Blob> blobs = new LinkedHashSet<>();
        checker.programs().forEach(program -> blobs.addAll(program.files().blobs()));
        blobs.addAll(kind().judgingBlobs());
        includes.values().forEach(files -> blobs.addAll(files.blobs()));
        for (TestCase test : tests) {
            blobs.add(test.input());
            blobs.add(test.answer());
            blobs.addAll(test.files().blobs());
        }
        return blobs;
    }
}
