package dev.gavel.counterexample;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.counterexample.editing.InputShape;
import dev.gavel.counterexample.editing.ShapeLearner;
import dev.gavel.counterexample.trial.SearchJury;
import dev.gavel.counterexample.trial.SmallGenerators;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.language.Toolchains;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * What searches of one problem share.
 *
 * @param shape null if none was found, or if it is doubtful and no validator would catch its mistakes
 */
record PreparedProblem(
        TestPlan plan, BlobStore store, SearchJury jury, @Nullable InputShape shape, SmallGenerators generators) {
    static PreparedProblem of(Toolchains toolchains, ProblemToSearch problem, SearchJury jury) {
        BlobStore store = toolchains.sandboxes().cache();
        InputShape shape = ShapeLearner.learn(
                        jury.tests().stream().map(TestCase::input).toList(), input -> text(input, store))
                .filter(learned -> jury.validates() || learned.isTrusted())
                .orElse(null);
        return new PreparedProblem(
                problem.plan(), store, jury, shape, new SmallGenerators(toolchains, problem.materials()));
    }

    /** Whether an input from elsewhere can be vouched for, by validators or by what the tests show. */
    boolean mayTry(String input) {
        return jury.validates() || (shape != null && shape.admits(input));
    }

    String text(Blob input) {
        return text(input, store);
    }

    private static String text(Blob input, BlobStore store) {
        return new String(store.head(input, ShapeLearner.MAX_INPUT_BYTES), StandardCharsets.UTF_8);
    }
}
