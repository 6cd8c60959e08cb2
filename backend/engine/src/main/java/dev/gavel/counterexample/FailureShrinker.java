package dev.gavel.counterexample;

import dev.gavel.counterexample.InputSources.Candidate;
import dev.gavel.counterexample.editing.InputShape;
import dev.gavel.counterexample.editing.ShapeLearner;
import dev.gavel.counterexample.editing.ShrinkTarget;
import dev.gavel.counterexample.editing.TextEdits;
import dev.gavel.counterexample.trial.Attempt;
import java.time.Duration;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;

/** Shrinks one failure: by the shape of the input, and as plain text where that does not get far. */
final class FailureShrinker implements ShrinkTarget {
    private static final int SHORT_TEXT = 1 << 10;
    /** A smaller input may take longer than the one before, but not by more than this factor. */
    private static final int MAX_SLOWDOWN = 3;

    private final PreparedProblem problem;
    private final BiFunction<Candidate, Duration, Attempt> attempts;
    private final BooleanSupplier over;
    private Attempt.Failed current;

    /** @param attempts tries an input within a time */
    FailureShrinker(
            PreparedProblem problem,
            Attempt.Failed failure,
            BiFunction<Candidate, Duration, Attempt> attempts,
            BooleanSupplier over) {
        this.problem = problem;
        this.current = failure;
        this.attempts = attempts;
        this.over = over;
    }

    /** The smallest failure that it reaches. */
    Attempt.Failed shrink() {
        Attempt.Failed start = current;
        if (start.size() > ShapeLearner.MAX_INPUT_BYTES) return start;
        boolean validated = problem.jury().validates();
        InputShape shape = problem.shape();
        boolean nested = TextEdits.isNested(text());
        if (nested && start.size() <= SHORT_TEXT) shrinkAsText();
        if (shape != null) shape.shrink(text(), this, validated);
        if (nested || (validated && (shape == null || !shape.isTrusted() || current.equals(start)))) shrinkAsText();
        return current;
    }

    @Override
    public boolean fails(String input) {
        Attempt attempt = attempts.apply(
                new Candidate(input, current.test()), current.slowest().multipliedBy(MAX_SLOWDOWN));
        if (!(attempt instanceof Attempt.Failed smaller)) return false;
        current = smaller;
        return true;
    }

    @Override
    public boolean isOutOfTime() {
        return over.getAsBoolean();
    }

    private void shrinkAsText() {
        TextEdits.shrink(text(), new ShrinkTarget() {
            @Override
            public boolean fails(String input) {
                return problem.vouchedFor(input).filter(input::equals).isPresent() && FailureShrinker.this.fails(input);
            }

            @Override
            public boolean isOutOfTime() {
                return over.getAsBoolean();
            }
        });
    }

    private String text() {
        return problem.text(current.test().input());
    }
}
