package dev.gavel.counterexample.editing;

import dev.gavel.blob.Blob;
import dev.gavel.counterexample.format.InputFormat;
import dev.gavel.counterexample.format.InputRow;
import dev.gavel.counterexample.rules.RuleLearner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Works out an {@link InputShape}: the format from the smaller tests, and the rules from as many as it can afford. */
public final class ShapeLearner {
    /** A bigger input is neither learned from nor shrunk. */
    public static final int MAX_INPUT_BYTES = 8 << 20;

    private static final int SMALLEST_TESTS = 8;
    private static final int SPREAD_TESTS = 16;
    private static final int FORMAT_BYTES = 200 << 10;
    private static final int RULE_BYTES = 12 << 20;
    private static final int MAX_MISFITS = 4;

    private ShapeLearner() {}

    /**
     * Nothing if no format fits the tests.
     *
     * @param enough tells when to leave the bigger tests unread
     */
    public static Optional<InputShape> learn(List<Blob> inputs, Function<Blob, String> texts, BooleanSupplier enough) {
        List<Blob> tests = affordable(inputs);
        List<Blob> examples = examplesAmong(tests);
        for (int misfits = 0; misfits <= MAX_MISFITS && !examples.isEmpty(); misfits++) {
            List<String> shown = examples.stream()
                    .map(texts)
                    .filter(text -> !InputFormat.hasTooManyTokens(text))
                    .toList();
            InputFormat format = InputFormat.of(shown).orElse(null);
            if (format == null) break;
            List<InputRow> read =
                    shown.stream().flatMap(text -> format.read(text).stream()).toList();
            if (read.size() + shown.stream().filter(format::isTooBig).count() < shown.size() || read.isEmpty()) break;
            RuleLearner learner = new RuleLearner(format, read);
            Optional<Blob> misfit = tests.stream()
                    .takeWhile(_ -> !enough.getAsBoolean())
                    .filter(test -> !examples.contains(test))
                    .filter(test -> !learns(learner, format, texts.apply(test)))
                    .findFirst();
            if (misfit.isEmpty()) return Optional.of(new InputShape(format, learner.rules()));
            examples.add(misfit.get());
        }
        return Optional.empty();
    }

    /** Returns false if the test shows the format to be wrong. One that is only too big for it does not. */
    private static boolean learns(RuleLearner learner, InputFormat format, String test) {
        Optional<InputRow> read = format.read(test);
        read.ifPresent(learner::add);
        return read.isPresent() || format.isTooBig(test);
    }

    /** The smallest first. The biggest is among them, since it likely has the greatest values. */
    private static List<Blob> affordable(List<Blob> inputs) {
        List<Blob> all = inputs.stream()
                .distinct()
                .filter(input -> input.size() <= MAX_INPUT_BYTES)
                .sorted(Comparator.comparingLong(Blob::size))
                .toList();
        List<Blob> affordable = new ArrayList<>();
        long bytes = 0;
        for (Blob test : all) {
            bytes += test.size();
            if (bytes <= RULE_BYTES - all.getLast().size() || test.equals(all.getLast())) affordable.add(test);
        }
        return affordable;
    }

    /** The smallest tests, and some from all over the rest, which are less alike. */
    private static List<Blob> examplesAmong(List<Blob> tests) {
        int small = (int)
                tests.stream().filter(test -> test.size() <= FORMAT_BYTES / 4).count();
        int step = Math.max(1, small / SPREAD_TESTS);
        List<Blob> examples = new ArrayList<>();
        long bytes = 0;
        for (int place = 0; place < tests.size(); place += place < SMALLEST_TESTS ? 1 : step) {
            bytes += tests.get(place).size();
            if (bytes > FORMAT_BYTES && place > 0) break;
            examples.add(tests.get(place));
        }
        return examples;
    }
}
