package dev.gavel.counterexample.editing;

import dev.gavel.counterexample.format.BlockSize;
import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputFormat;
import dev.gavel.counterexample.format.InputRow;
import dev.gavel.counterexample.rules.InputRules;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** What a problem's inputs look like, and the means to make more of them. Each method gives nothing if it cannot. */
public record InputShape(InputFormat format, InputRules rules) {
    private static final long UNREADABLE = 0xFFFD;
    private static final int TRIES = 10;
    private static final int MAX_CHANGES = 3;

    /**
     * Whether the format explains the tests. A list with no count that stands among other lines may well have one that
     * was not found, and then only a validator can tell a good cut from a bad one.
     */
    public boolean isTrusted() {
        InputBlock file = format.file();
        // Tests that are not UTF-8 have letters that could not be written again.
        if (rules.ranges().values().stream().anyMatch(range -> range.only().contains(UNREADABLE))) return false;
        return file.blocks()
                .filter(block -> block.size() instanceof BlockSize.Free && block.kind() != InputBlock.Kind.LETTER)
                .filter(block ->
                        rules.sizes(block).fewest() < rules.sizes(block).most())
                .allMatch(block -> block.parent().isFile() && file.fields().isEmpty());
    }

    /** The input as this format writes it, if it keeps all that the tests keep. */
    public Optional<String> admitted(String text) {
        return format.read(text).flatMap(input -> {
            String written = format.write(input);
            return Optional.of(written)
                    .filter(_ -> InputRepair.trim(input, rules)
                            && format.write(input).equals(written));
        });
    }

    public Optional<String> generate(Random random, InputScale scale) {
        for (int tries = 0; tries < TRIES; tries++) {
            InputRow input = format.blank();
            if (InputRepair.complete(input, rulesFor(scale, random), new RandomValues(random, scale))) {
                return Optional.of(format.write(input));
            }
        }
        return Optional.empty();
    }

    /** A piece of the input, of the scale's size, with a few changes. */
    public Optional<String> mutate(String text, Random random, InputScale scale) {
        return format.read(text).flatMap(input -> {
            InputRules kept = scale.loose() ? rulesFor(scale, random).stretchedTo(input) : rules;
            InputMutation mutation = new InputMutation(kept, random);
            RandomValues values = new RandomValues(random, scale);
            mutation.shorten(input, scale.rows());
            for (int changes = 1 + random.nextInt(MAX_CHANGES); InputRepair.complete(input, kept, values); changes--) {
                if (changes == 0) return Optional.of(format.write(input));
                mutation.change(input);
            }
            return Optional.empty();
        });
    }

    /**
     * Offers the target ever smaller inputs, until none of them fails.
     *
     * @param loose whether to go on past the rules once they allow nothing smaller
     */
    public void shrink(String failing, ShrinkTarget target, boolean loose) {
        format.read(failing).ifPresent(input -> {
            InputRules strict = rules.stretchedTo(input);
            InputRow smallest = input;
            for (InputRules kept :
                    loose ? List.of(strict, strict.withLowerMinimums(), strict.loosest()) : List.of(strict)) {
                smallest = shrink(new ShrinkState(format, kept, target, smallest));
            }
        });
    }

    private static InputRow shrink(ShrinkState state) {
        ListShrinker lists = new ListShrinker(state);
        ValueShrinker values = new ValueShrinker(state);
        InputRow before;
        do {
            before = state.input();
            lists.shrink(values::closeGapsOfIndices);
            values.shrinkTogether();
            lists.cutPairs();
            if (state.input().equals(before)) values.shrinkEach();
        } while (!state.input().equals(before) && !state.isOutOfTime());
        return state.input();
    }

    private InputRules rulesFor(InputScale scale, Random random) {
        return scale.loose() ? rules.loosenedAtRandom(random) : rules;
    }
}
