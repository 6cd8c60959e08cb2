package dev.gavel.counterexample;

import dev.gavel.counterexample.editing.InputScale;
import dev.gavel.counterexample.editing.InputScale.Values;
import dev.gavel.counterexample.editing.InputShape;
import dev.gavel.counterexample.editing.TextEdits;
import dev.gavel.counterexample.trial.Attempt;
import dev.gavel.grading.plan.TestCase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The ways to come by new inputs. They take turns, and one whose inputs are often invalid or slow gets fewer. Turns go
 * by outcomes and not by the clock, so that a seed gives the same inputs on a busy machine.
 */
final class InputSources {
    private static final int COST_OF_UNUSABLE = 3;
    private static final int COST_OF_TOO_SLOW = 60;

    /** An input, and the test like which it is to be judged. */
    record Candidate(String text, TestCase like) {}

    private static final class Source {
        final int share;
        final Supplier<Optional<Candidate>> inputs;
        double used;

        Source(int share, Supplier<Optional<Candidate>> inputs, double used) {
            this.share = share;
            this.inputs = inputs;
            this.used = used;
        }
    }

    private final Random random;
    private final @Nullable InputShape shape;
    private final boolean validated;
    private final List<Source> sources = new ArrayList<>();

    /** @param shape null if none is known that can be trusted */
    InputSources(Random random, @Nullable InputShape shape, boolean validated, TestCase usual) {
        this.random = random;
        this.shape = shape;
        this.validated = validated;
        if (shape == null) return;
        Function<InputScale, Supplier<Optional<Candidate>>> made =
                scale -> () -> shape.generate(random, scale).map(text -> new Candidate(text, usual));
        add(2, made.apply(new InputScale(3, Values.SMALL, false)));
        add(4, made.apply(new InputScale(6, Values.SMALL, false)));
        add(4, made.apply(new InputScale(12, Values.SMALL, false)));
        add(3, made.apply(new InputScale(4, Values.MIXED, false)));
        add(3, made.apply(new InputScale(10, Values.MIXED, false)));
        add(2, made.apply(new InputScale(4, Values.EXTREME, false)));
        add(2, made.apply(new InputScale(12, Values.EXTREME, false)));
        add(1, made.apply(new InputScale(30, Values.SMALL, false)));
        if (!validated) return;
        add(2, made.apply(new InputScale(6, Values.SMALL, true)));
        add(2, made.apply(new InputScale(6, Values.MIXED, true)));
        add(1, made.apply(new InputScale(8, Values.EXTREME, true)));
    }

    /** @param originals gives an input to change each time */
    void addMutationsOf(Supplier<Optional<Candidate>> originals) {
        add(
                4,
                () -> originals
                        .get()
                        .flatMap(original ->
                                mutated(original.text()).map(text -> new Candidate(text, original.like()))));
    }

    void add(int share, Supplier<Optional<Candidate>> inputs) {
        double now = sources.stream().mapToDouble(source -> source.used).min().orElse(0);
        sources.add(new Source(share, inputs, now));
    }

    /**
     * Takes an input from the source whose turn it is. Returns what came of it.
     *
     * @param attempt gives nothing for an input that is not worth a run
     */
    Optional<Attempt> tryNext(Function<Candidate, Optional<Attempt>> attempt) {
        Source source = sources.stream()
                .min(Comparator.comparingDouble(each -> each.used))
                .orElseThrow();
        Optional<Candidate> input = source.inputs.get();
        Optional<Attempt> outcome = input.flatMap(attempt);
        // Failing to make an input takes longer than most runs.
        int cost = input.isEmpty()
                ? COST_OF_TOO_SLOW
                : outcome.map(InputSources::cost).orElse(COST_OF_UNUSABLE);
        source.used += (double) cost / source.share;
        return outcome;
    }

    private static int cost(Attempt attempt) {
        return switch (attempt) {
            case Attempt.Failed _ -> 1;
            case Attempt.Other.PASSED -> 1;
            case Attempt.Other.UNUSABLE -> COST_OF_UNUSABLE;
            case Attempt.Other.TOO_SLOW -> COST_OF_TOO_SLOW;
        };
    }

    private Optional<String> mutated(String text) {
        boolean loose = validated && random.nextInt(4) == 0;
        if (shape == null || (loose && !shape.isTrusted())) {
            return validated ? Optional.of(TextEdits.mutate(text, random)) : Optional.empty();
        }
        Values values = random.nextBoolean() ? Values.SMALL : Values.MIXED;
        return shape.mutate(text, random, new InputScale(4 << random.nextInt(4), values, loose));
    }
}
