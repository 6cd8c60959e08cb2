package dev.gavel.grading.plan;

import dev.gavel.blob.Blob;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a submission meets a problem. Ask the kind what you need to know; where a layer has code for each kind, write one
 * {@code switch} without {@code default}, so that the compiler finds it when a kind is added.
 *
 * <p>A kind is not stored: {@link TestPlan#kind} derives it from the plan's checker and mode. The default answers are
 * those of {@link Batch}.
 */
public sealed interface ProblemKind {
    /** What a statement shows of the samples. */
    enum SampleForm {
        /** The input and the answer of each sample test. */
        FILES,
        /** Exchanges between the judge and a program, which the author writes apart from the tests. */
        INTERACTION,
        /** What a terminal shows on each sample test. */
        TERMINAL,
        NONE
    }

    /** A program reads an input and writes an answer. */
    record Batch() implements ProblemKind {}

    /** A program talks with an interactor while both run, in up to {@code passes} runs on each test. */
    record Interactive(int passes) implements ProblemKind {

        @Override
        public boolean interactive() {
            return true;
        }

        @Override
        public SampleForm samples() {
            return SampleForm.INTERACTION;
        }
    }

    /** A program runs again on an input that the checker makes from its output, up to {@code passes} times in all. */
    record MultiPass(int passes) implements ProblemKind {}

    /** Solvers get the secret inputs and hand in their outputs. The jury's solutions are still programs. */
    record OutputOnly() implements ProblemKind {

        @Override
        public boolean takesProgram() {
            return false;
        }
    }

    /** A program prompts and reads on a terminal, and what that shows is compared with a spec's cases. */
    record Dialogue(Checker.Dialogue rules) implements ProblemKind {
        @Override
        public boolean hasTestFiles() {
            return false;
        }

        @Override
        public SampleForm samples() {
            return SampleForm.TERMINAL;
        }

        @Override
        public List<Blob> sourceBlobs() {
            return List.of(rules.spec());
        }
    }

    /**
     * A task document builds, runs and checks the whole submission.
     *
     * @param takesProgram false if its package is also of the type {@code submit-answer}
     */
    record Pipeline(Checker.Pipelined rules, boolean takesProgram) implements ProblemKind {

        @Override
        public Optional<List<String>> ownLanguages() {
            return Optional.of(rules.languages());
        }

        @Override
        public boolean hasTestFiles() {
            return false;
        }

        @Override
        public boolean testsHaveInputs() {
            return false;
        }

        @Override
        public boolean underTimeLimit() {
            return false;
        }

        @Override
        public SampleForm samples() {
            return SampleForm.NONE;
        }

        @Override
        public List<Blob> judgingBlobs() {
            return Stream.concat(Stream.of(rules.document()), rules.files().blobs().stream())
                    .toList();
        }
    }

    static ProblemKind of(Checker checker, TestMode mode) {
        return switch (checker) {
            case Checker.Dialogue rules -> new Dialogue(rules);
            case Checker.Pipelined rules -> new Pipeline(rules, !mode.outputOnly());
            case Checker.Tokens _, Checker.Missing _, Checker.Custom _, Checker.Interactive _, Checker.Testlib _ -> {
                if (mode.outputOnly()) yield new OutputOnly();
                if (checker.interactor() != null) yield new Interactive(mode.passes());
                yield mode.passes() > 1 ? new MultiPass(mode.passes()) : new Batch();
            }
        };
    }

    /** Whether solvers hand in a program, which they can also try with Run. If not, they hand in outputs. */
    default boolean takesProgram() {
        return true;
    }

    /** The ids of its languages, if it lists them itself in place of {@link TestPlan#languages}. */
    default Optional<List<String>> ownLanguages() {
        return Optional.empty();
    }

    /** Whether a program of the jury's answers the submission while it runs. */
    default boolean interactive() {
        return false;
    }

    /** How often a submission may be run on one test. */
    default int passes() {
        return 1;
    }

    /** Whether a program of the jury's steers the run, so that no solution has an output by itself. */
    default boolean steered() {
        return interactive() || passes() > 1;
    }

    /**
     * Whether its tests are files of input and answer, with a checker of the author's choice, groups, generators and
     * input validators. If not, they follow from a document.
     */
    default boolean hasTestFiles() {
        return true;
    }

    /** Whether a test is known by its input, so that two with the same one are duplicates. */
    default boolean testsHaveInputs() {
        return true;
    }

    /** Whether submissions run under the plan's time limit, so that one is worth deriving from the jury's solutions. */
    default boolean underTimeLimit() {
        return takesProgram();
    }

    default SampleForm samples() {
        return SampleForm.FILES;
    }

    /** What every judging reads, beside the tests and the checker's programs. */
    default List<Blob> judgingBlobs() {
        return List.of();
    }

    /** What its tests were made from, which is kept for editing and export. */
    default List<Blob> sourceBlobs() {
        return List.of();
    }
}
