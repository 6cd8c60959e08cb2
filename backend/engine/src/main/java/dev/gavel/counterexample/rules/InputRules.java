package dev.gavel.counterexample.rules;

import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputFormat;
import dev.gavel.counterexample.format.InputRow;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiFunction;

/**
 * What an input must keep to, to be like the tests. Where a validator has the last word, looser rules let the search
 * go further than the tests do.
 *
 * @param ranges of every field, in the order of the file
 * @param freeSizes of the blocks that no count governs
 */
public record InputRules(Map<InputField, ValueRange> ranges, Map<InputBlock, Sizes> freeSizes, List<ListRule> lists) {
    private static final List<Long> USUAL_LIMITS =
            List.of(100L, 1000L, 100_000L, 1_000_000L, 1_000_000_000L, 1_000_000_000_000L, 1_000_000_000_000_000_000L);

    /** How many rows a block may have. */
    public record Sizes(int fewest, int most) {
        static final Sizes ANY = new Sizes(1, InputFormat.MAX_ROWS);

        Sizes and(Sizes other) {
            return new Sizes(Math.min(fewest, other.fewest), Math.max(most, other.most));
        }
    }

    public ValueRange range(InputField field) {
        return Objects.requireNonNull(ranges.get(field));
    }

    public Sizes sizes(InputBlock block) {
        return freeSizes.getOrDefault(block, Sizes.ANY);
    }

    /** The fields that are indices up to this number. */
    public List<InputField> indicesOf(InputField limit) {
        return ranges.keySet().stream()
                .filter(field -> limit.equals(range(field).indexOf()))
                .toList();
    }

    /** As loose as it takes to allow this input. */
    public InputRules stretchedTo(InputRow input) {
        Map<InputBlock, Sizes> sizes = new LinkedHashMap<>(freeSizes);
        sizes.replaceAll((block, known) -> input.rowsOf(block.parent()).stream()
                .map(owner -> new Sizes(owner.list(block).size(), owner.list(block).size()))
                .reduce(known, Sizes::and));
        return new InputRules(
                changed((field, range) -> range.stretchedTo(field, input.rowsOf(field.block()))),
                sizes,
                lists.stream()
                        .flatMap(rule -> RuleLearner.including(rule, input).stream())
                        .toList());
    }

    /** Numbers and lists may go down to 1. */
    public InputRules withLowerMinimums() {
        return new InputRules(
                changedNumbers((field, range) -> range.widened(field.notation().unit(), range.max(), _ -> true)),
                Map.of(),
                lists);
    }

    /** Little more than the format. */
    public InputRules loosest() {
        return new InputRules(
                changedNumbers((_, range) -> range.widened(0, range.max(), _ -> false)), Map.of(), List.of());
    }

    /** Without some of the rules, and with some limits moved to where statements often have them. */
    public InputRules loosenedAtRandom(Random random) {
        return new InputRules(
                changedNumbers((field, range) -> {
                    if (random.nextInt(3) == 0) return range;
                    long max = random.nextInt(3) == 0 ? USUAL_LIMITS.get(random.nextInt(USUAL_LIMITS.size())) : 0;
                    long min = switch (random.nextInt(8)) {
                        case 0 -> field.isCount() ? 0 : -Math.max(max, range.max());
                        case 1, 2 -> 0;
                        default -> 1;
                    };
                    return range.widened(min, max, _ -> random.nextInt(4) > 0);
                }),
                Map.of(),
                lists.stream()
                        .filter(rule -> !(rule instanceof NumberRules.SumAtMost || rule instanceof NumberRules.ProductAtMost))
                        .filter(_ -> random.nextInt(3) > 0)
                        .toList());
    }

    private Map<InputField, ValueRange> changedNumbers(BiFunction<InputField, ValueRange, ValueRange> change) {
        return changed((field, range) -> field.notation().isNumber() ? change.apply(field, range) : range);
    }

    private Map<InputField, ValueRange> changed(BiFunction<InputField, ValueRange, ValueRange> change) {
        Map<InputField, ValueRange> changed = new LinkedHashMap<>(ranges);
        changed.replaceAll(change);
        return changed;
    }
}
