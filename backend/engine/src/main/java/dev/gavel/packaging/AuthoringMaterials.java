package dev.gavel.packaging;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gavel.blob.Blob;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.plan.InputValidator;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TimeRule;
import dev.gavel.language.Source;
import dev.gavel.statement.StatementSource;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What only a problem's authors need: to go on editing it, to verify it and to export it. Judging reads none of it.
 *
 * @param uuid the package's; may be empty
 * @param editorials by language code; those of a stored version are Markdown
 * @param generators by the name that a {@link TestNote#command} begins with
 * @param tests by {@link TestCase#name}; a test with nothing to note has no entry
 * @param modelSolution the {@code JurySolution.name} of the one that makes the answers; may be empty
 * @param kept files of the package that Gavel has no use for, by their paths in it, to be exported as they are
 * @param embargoUntil the problem must not be public before this; null if it has no embargo
 * @param counterexampleBytes the size of the biggest failing input that a solver may have found; null if they may have
 *     none
 */
public record AuthoringMaterials(
        String uuid,
        Map<String, StatementSource> editorials,
        List<InputValidator> inputValidators,
        Map<String, Source> generators,
        Map<String, TestNote> tests,
        String modelSolution,
        TimeRule timeRule,
        Bundle kept,
        @Nullable Instant embargoUntil,
        // Drafts are compared by their JSON, so a setting that is off must leave no trace in it.
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer counterexampleBytes) {
    public static final int USUAL_COUNTEREXAMPLE_BYTES = 200;
    public static final int MAX_COUNTEREXAMPLE_BYTES = 65_536;
    public static final AuthoringMaterials NONE =
            new AuthoringMaterials("", Map.of(), List.of(), Map.of(), Map.of(), "", TimeRule.NEWER, Bundle.EMPTY);

    /**
     * How a test came about.
     *
     * @param command the generator's name and arguments; empty if the input was not generated
     * @param validatorArguments by the name of an input validator; {@link #ANY_VALIDATOR} serves those without an entry
     * @param answer null where it is as usual: the model's for a generated input, and else given
     */
    public record TestNote(
            List<String> command,
            Map<String, List<String>> validatorArguments,
            String description,
            @Nullable Answer answer) {
        public static final String ANY_VALIDATOR = "*";
        public static final TestNote NONE = new TestNote(List.of(), Map.of(), "");

        /** Where a test's answer comes from. Only the model solution's is made again. */
        public enum Answer {
            GIVEN,
            MODEL
        }

        public TestNote {
            command = List.copyOf(command);
            validatorArguments = Collections.unmodifiableMap(new TreeMap<>(validatorArguments));
        }

        public TestNote(List<String> command, Map<String, List<String>> validatorArguments, String description) {
            this(command, validatorArguments, description, null);
        }

        public TestNote withAnswer(@Nullable Answer origin) {
            return new TestNote(command, validatorArguments, description, origin);
        }

        public List<String> argumentsFor(InputValidator validator) {
            return validatorArguments.getOrDefault(
                    validator.name(), validatorArguments.getOrDefault(ANY_VALIDATOR, List.of()));
        }
    }

    public AuthoringMaterials {
        editorials = Collections.unmodifiableMap(new TreeMap<>(editorials));
        // Stored problems may have their Checktestdata validators among the kept files.
        inputValidators = ChecktestdataFiles.addedTo(inputValidators, kept);
        kept = ChecktestdataFiles.removedFrom(kept);
        generators = Collections.unmodifiableMap(new TreeMap<>(generators));
        tests = Collections.unmodifiableMap(new TreeMap<>(tests));
    }

    public AuthoringMaterials(
            String uuid,
            Map<String, StatementSource> editorials,
            List<InputValidator> inputValidators,
            Map<String, Source> generators,
            Map<String, TestNote> tests,
            String modelSolution,
            TimeRule timeRule,
            Bundle kept) {
        this(uuid, editorials, inputValidators, generators, tests, modelSolution, timeRule, kept, null, null);
    }

    public TestNote noteOn(TestCase test) {
        return tests.getOrDefault(test.name(), TestNote.NONE);
    }

    public AuthoringMaterials withEditorials(Map<String, StatementSource> changed) {
        return new AuthoringMaterials(
                uuid,
                changed,
                inputValidators,
                generators,
                tests,
                modelSolution,
                timeRule,
                kept,
                embargoUntil,
                counterexampleBytes);
    }

    public AuthoringMaterials withEmbargoUntil(@Nullable Instant until) {
        return new AuthoringMaterials(
                uuid,
                editorials,
                inputValidators,
                generators,
                tests,
                modelSolution,
                timeRule,
                kept,
                until,
                counterexampleBytes);
    }

    /** All the files that it names. */
    public Stream<Blob> blobs() {
        return Stream.of(
                        editorials.values().stream().map(StatementSource::folder),
                        inputValidators.stream()
                                .map(validator -> validator.program().files()),
                        generators.values().stream().map(Source::files),
                        Stream.of(kept))
                .flatMap(bundles -> bundles)
                .flatMap(bundle -> bundle.blobs().stream());
    }
}
