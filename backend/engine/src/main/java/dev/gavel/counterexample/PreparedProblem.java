package dev.gavel.counterexample;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.counterexample.editing.InputShape;
import dev.gavel.counterexample.editing.ShapeLearner;
import dev.gavel.counterexample.trial.SearchBudget;
import dev.gavel.counterexample.trial.SearchJury;
import dev.gavel.counterexample.trial.SmallGenerators;
import dev.gavel.grading.plan.TestCase;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.language.Toolchains;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What searches of one problem share.
 *
 * @param shape null if none was found, or if it is doubtful and no validator would catch its mistakes
 */
record PreparedProblem(
        TestPlan plan,
        BlobStore store,
        SearchJury jury,
        @Nullable InputShape shape,
        SmallGenerators generators) {
    static PreparedProblem of(Toolchains toolchains, ProblemToSearch problem, SearchJury jury, SearchBudget budget) {
        BlobStore store = toolchains.sandboxes().cache();
        InputShape shape = ShapeLearner.learn(
                        jury.tests().stream().map(TestCase::input).toList(),
                        input -> text(input, store),
                        budget.allowance(0.25))
                .filter(learned -> jury.validates() || learned.isTrusted())
                .orElse(null);
        return new PreparedProblem(
                problem.plan(), store, jury, shape, new SmallGenerators(toolchains, problem.materials()));
    }

    /** An input from elsewhere, if validators or the tests can vouch for it. */
    Optional<String> vouchedFor(String input) {
        return jury.validates()
                ? Optional.of(input)
                : Optional.ofNullable(shape).flatMap(known -> known.admitted(input));
    }

    String text(Blob input) {
        return text(input, store);
    }

    private static String text(Blob input, BlobStore store) {
        return new String(store.head(input, ShapeLearner.MAX_INPUT_BYTES), StandardCharsets.UTF_8);
    }
}
