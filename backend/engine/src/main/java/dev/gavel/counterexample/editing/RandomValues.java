package dev.gavel.counterexample.editing;

import static dev.gavel.counterexample.rules.ValueRange.plus;

import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputRow;
import dev.gavel.counterexample.rules.ValueRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Chooses the values of one input. Each field keeps to one style, since even chances seldom hit a special case. */
final class RandomValues {
    private static final List<Integer> SPREADS = List.of(1, 2, 3, 4, 6, 9, 9, 20, 50, 99);
    private static final int FEW_INDICES = 40;
    private static final int MAX_CASES = 3;

    private enum Style {
        NEAR_ZERO,
        NEAR_TOP,
        NEAR_ENDS,
        EVEN,
        ANY_LENGTH,
        FROM_TESTS,
        ECHO
    }

    private static final List<Style> MIXED_STYLES = List.of(
            Style.NEAR_ZERO,
            Style.NEAR_ZERO,
            Style.NEAR_ZERO,
            Style.NEAR_TOP,
            Style.NEAR_ENDS,
            Style.EVEN,
            Style.ANY_LENGTH,
            Style.ANY_LENGTH,
            Style.FROM_TESTS,
            Style.ECHO);
    private static final List<Style> EXTREME_STYLES =
            List.of(Style.NEAR_TOP, Style.NEAR_TOP, Style.NEAR_ENDS, Style.EVEN, Style.EVEN, Style.NEAR_ZERO);

    /** @param choices of a field that has only a few values, some of them twice */
    private record Habit(Style style, int spread, List<Long> choices) {}

    private final Random random;
    private final InputScale scale;
    private final Map<InputField, Habit> habits = new HashMap<>();
    private final List<Long> chosen = new ArrayList<>();
    private int setbacks;

    RandomValues(Random random, InputScale scale) {
        this.random = random;
        this.scale = scale;
    }

    Random random() {
        return random;
    }

    /** A rule was broken. After many such, the habits are too narrow for the rules. */
    void setBack() {
        if (++setbacks % 10 == 0) habits.clear();
    }

    long size(long fewest, long most, boolean ofCases) {
        int usual = ofCases && random.nextInt(4) > 0 ? MAX_CASES : scale.rows() * (random.nextInt(5) == 0 ? 2 : 1);
        return between(fewest, Math.min(most, Math.max(usual, plus(fewest, 2))));
    }

    /** It may still have to be brought into the range. */
    long value(InputField field, ValueRange range, InputRow row) {
        long lowest = range.lowest(row);
        long highest = range.highest(row);
        if (field.isCount()) return size(lowest, highest, countsCases(field));
        Habit habit = habits.computeIfAbsent(field, _ -> habit(range));
        if (!habit.choices().isEmpty()) return pick(habit.choices());
        if (range.indexOf() != null && plus(highest, -lowest) <= FEW_INDICES) return between(lowest, highest);
        boolean strays = scale.values() == InputScale.Values.MIXED && random.nextInt(6) == 0;
        long spread = habit.spread() + setbacks / 2;
        long unit = field.notation().unit();
        long value = switch (strays ? pick(MIXED_STYLES) : habit.style()) {
            case NEAR_ZERO -> nearZero(lowest, highest, spread, unit);
            case NEAR_TOP -> plus(highest, -between(0, spread));
            case NEAR_ENDS -> random.nextBoolean() ? plus(highest, -between(0, spread)) : plus(lowest, between(0, spread));
            case EVEN -> between(lowest, highest);
            case ANY_LENGTH -> nearZero(lowest, highest, (long) Math.pow((double) highest - lowest, random.nextDouble()), 1);
            case FROM_TESTS -> range.examples().isEmpty() ? lowest : pick(range.examples());
            case ECHO -> chosen.isEmpty() ? lowest : plus(pick(chosen), between(-1, 1));
        };
        chosen.add(value);
        return value;
    }

    private Habit habit(ValueRange range) {
        List<Long> choices = new ArrayList<>();
        if (!range.only().isEmpty()) {
            boolean all = random.nextBoolean();
            int used = Math.min(range.only().size(), all ? Integer.MAX_VALUE : 2 + random.nextInt(2));
            choices.addAll(range.only().subList(0, used));
            for (int extra = random.nextInt(4); extra > 0; extra--) choices.add(pick(range.only()));
        }
        Style style = switch (scale.values()) {
            case SMALL -> Style.NEAR_ZERO;
            case MIXED -> pick(MIXED_STYLES);
            case EXTREME -> pick(EXTREME_STYLES);
        };
        return new Habit(style, pick(SPREADS), choices);
    }

    private long nearZero(long lowest, long highest, long spread, long unit) {
        if (lowest > highest) return lowest;
        long step = spread > highest / unit - lowest / unit ? 1 : unit;
        long centre = Math.clamp(0, lowest, highest) / step;
        return step * between(Math.max(lowest / step, plus(centre, -spread)), Math.min(highest / step, plus(centre, spread)));
    }

    /** Whether what it counts has lists of its own. */
    private static boolean countsCases(InputField count) {
        return count.block()
                .blocks()
                .anyMatch(block -> count.equals(block.count()) && holdsCases(block));
    }

    static boolean holdsCases(InputBlock block) {
        return block.fields().stream().anyMatch(InputField::isCount)
                && block.parts().stream().filter(part -> !(part instanceof InputField)).count() > 2;
    }

    private long between(long lowest, long highest) {
        return lowest >= highest ? lowest : random.nextLong(lowest - 1, highest) + 1;
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
