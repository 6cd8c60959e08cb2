package dev.gavel.counterexample.rules;

import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputRow;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** The rules on the order and the size of numbers. */
final class NumberRules {
    private NumberRules() {}

    /** @param direction 1 if the values never fall, -1 if they never rise */
    record Sorted(InputBlock scope, InputField field, int direction) implements ListRule {
        @Override
        public boolean holds(InputRow owner) {
            List<InputRow> rows = owner.rowsOf(field.block());
            return IntStream.range(1, rows.size())
                    .allMatch(i -> rows.get(i - 1).get(field) * direction <= rows.get(i).get(field) * direction);
        }

        @Override
        public void mend(InputRow owner, Random random) {
            List<InputRow> rows = owner.rowsOf(field.block());
            long[] sorted = rows.stream()
                    .mapToLong(row -> row.get(field) * direction)
                    .sorted()
                    .toArray();
            for (int i = 0; i < sorted.length; i++) rows.get(i).set(field, sorted[i] * direction);
        }
    }

    /** Each value of one list is at least {@code margin} below that in the same place of another. */
    record Below(InputBlock scope, InputField lower, InputField upper, int margin) implements ListRule {
        @Override
        public boolean holds(InputRow owner) {
            return offenders(owner).findAny().isEmpty();
        }

        @Override
        public void mend(InputRow owner, Random random) {
            for (int place : offenders(owner).toArray()) {
                owner.list(lower.block()).get(place).unset(lower);
                owner.list(upper.block()).get(place).unset(upper);
            }
        }

        private IntStream offenders(InputRow owner) {
            List<InputRow> lows = owner.list(lower.block());
            List<InputRow> highs = owner.list(upper.block());
            return IntStream.range(0, Math.min(lows.size(), highs.size()))
                    .filter(i -> ValueRange.plus(lows.get(i).get(lower), margin) > highs.get(i).get(upper));
        }
    }

    /** The values add up to an earlier number, or to no more than it. */
    record SumWithin(InputBlock scope, InputField field, InputField total, boolean exactly) implements ListRule {
        @Override
        public boolean holds(InputRow owner) {
            long sum = sum(owner, field);
            return exactly ? sum == owner.get(total) : sum <= owner.get(total);
        }

        @Override
        public void mend(InputRow owner, Random random) {
            long sum = sum(owner, field);
            if (!total.isCount() && random.nextInt(3) == 0) {
                owner.set(total, exactly ? sum : ValueRange.plus(sum, random.nextLong(Math.clamp(sum, 2, 1L << 62))));
            } else {
                shift(owner, field, ValueRange.plus(owner.get(total), -sum), random);
            }
        }
    }

    /** The values add up to no more than they do in any test. */
    record SumAtMost(InputBlock scope, InputField field, long limit) implements ListRule {
        @Override
        public boolean holds(InputRow owner) {
            return sum(owner, field) <= limit;
        }

        @Override
        public void mend(InputRow owner, Random random) {
            shift(owner, field, ValueRange.plus(limit, -sum(owner, field)), random);
        }

        @Override
        public Optional<ListRule> including(InputRow owner) {
            return Optional.of(new SumAtMost(scope, field, Math.max(limit, sum(owner, field))));
        }
    }

    /** Two numbers of a row, such as the sides of a grid, have no greater product than in any test. */
    record ProductAtMost(InputBlock scope, InputField first, InputField second, double limit) implements ListRule {
        @Override
        public boolean holds(InputRow owner) {
            return product(owner) <= limit;
        }

        @Override
        public void mend(InputRow owner, Random random) {
            InputField field = random.nextBoolean() ? first : second;
            owner.set(field, (long) (owner.get(field) * (limit / product(owner)) * 0.999));
        }

        @Override
        public Optional<ListRule> including(InputRow owner) {
            return Optional.of(new ProductAtMost(scope, first, second, Math.max(limit, product(owner))));
        }

        private double product(InputRow owner) {
            return Math.abs((double) owner.get(first) * owner.get(second));
        }
    }

    private static long sum(InputRow owner, InputField field) {
        long sum = 0;
        for (InputRow row : owner.rowsOf(field.block())) sum = ValueRange.plus(sum, row.get(field));
        return sum;
    }

    /** Changes the values' sum towards an amount, and takes no more than half of a value at once. */
    private static void shift(InputRow owner, InputField field, long amount, Random random) {
        List<InputRow> rows = owner.rowsOf(field.block());
        long left = amount;
        for (int i = 0; i < rows.size() && left != 0; i++) {
            InputRow row = rows.get(random.nextInt(rows.size()));
            long change = Math.max(left, -Math.ceilDiv(Math.abs(row.get(field)), 2));
            row.set(field, ValueRange.plus(row.get(field), change));
            left -= change;
        }
    }
}
