package dev.gavel.counterexample.rules;

import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/** The rules that single rows break. */
final class RowRules {
    private RowRules() {}

    /** No two rows have the same key. */
    record Distinct(InputBlock scope, InputBlock block, Function<InputRow, Object> key) implements RowRule {
        /** Comparable, so that pairs with one hash code are still told apart quickly. */
        private record Pair(long first, long second) implements Comparable<Pair> {
            @Override
            public int compareTo(Pair other) {
                return first != other.first ? Long.compare(first, other.first) : Long.compare(second, other.second);
            }
        }

        static Distinct values(InputBlock scope, InputField field) {
            return new Distinct(scope, field.block(), row -> row.get(field));
        }

        static Distinct pairs(InputBlock scope, InputField first, InputField second) {
            return new Distinct(scope, first.block(), row -> new Pair(row.get(first), row.get(second)));
        }

        static Distinct pairsInAnyOrder(InputBlock scope, InputField first, InputField second) {
            return new Distinct(
                    scope,
                    first.block(),
                    row -> new Pair(
                            Math.min(row.get(first), row.get(second)), Math.max(row.get(first), row.get(second))));
        }

        @Override
        public List<InputRow> offenders(InputRow owner) {
            Set<Object> seen = new HashSet<>();
            List<InputRow> repeats = new ArrayList<>();
            for (InputRow row : owner.rowsOf(block)) {
                if (!seen.add(key.apply(row))) repeats.add(row);
            }
            return repeats;
        }
    }

    /** Some values of a row all differ, as the ends of an edge do. */
    record Unequal(InputBlock scope, List<InputField> fields) implements RowRule {
        @Override
        public List<InputRow> offenders(InputRow owner) {
            return owner.rowsOf(fields.getFirst().block()).stream()
                    .filter(row -> repeated(row).isPresent())
                    .toList();
        }

        @Override
        public void mend(InputRow owner, Random random) {
            for (InputRow row : offenders(owner)) {
                row.unset(
                        random.nextInt(4) == 0
                                ? fields.getFirst()
                                : repeated(row).orElseThrow());
            }
        }

        private Optional<InputField> repeated(InputRow row) {
            for (int i = 1; i < fields.size(); i++) {
                for (int j = 0; j < i; j++) {
                    if (row.get(fields.get(i)) == row.get(fields.get(j))) return Optional.of(fields.get(i));
                }
            }
            return Optional.empty();
        }
    }

    /** No case begins with the line that ends the file. */
    record NoEarlyEnd(InputBlock cases, String lastLine) implements RowRule {
        @Override
        public InputBlock scope() {
            return cases.parent();
        }

        @Override
        public List<InputRow> offenders(InputRow owner) {
            return owner.list(cases).stream()
                    .filter(row -> row.text().startsWith(lastLine + "\n"))
                    .toList();
        }
    }

    /**
     * One kind of line names only values that lines of another kind have added.
     *
     * @param removes whether naming a value uses it up
     */
    record AddedEarlier(InputBlock scope, InputField added, InputField named, boolean removes) implements RowRule {
        @Override
        public List<InputRow> offenders(InputRow owner) {
            Map<Long, Integer> present = new HashMap<>();
            List<InputRow> offenders = new ArrayList<>();
            for (InputRow line : owner.rowsOf(added.block().parent())) {
                line.list(added.block()).forEach(row -> present.merge(row.get(added), 1, Integer::sum));
                for (InputRow row : line.list(named.block())) {
                    if (present.getOrDefault(row.get(named), 0) == 0) offenders.add(row);
                    else if (removes) present.merge(row.get(named), -1, Integer::sum);
                }
            }
            return offenders;
        }

        @Override
        public void mend(InputRow owner, Random random) {
            List<InputRow> additions = owner.rowsOf(added.block());
            for (InputRow row : offenders(owner)) {
                List<InputRow> earlier = additions.stream()
                        .filter(addition -> addition.index() < row.index())
                        .toList();
                if (earlier.isEmpty() || random.nextInt(4) == 0)
                    row.enclosing(named.block().parent()).clear();
                else row.set(named, earlier.get(random.nextInt(earlier.size())).get(added));
            }
        }
    }
}
