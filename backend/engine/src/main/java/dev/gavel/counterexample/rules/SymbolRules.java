package dev.gavel.counterexample.rules;

import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputRow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** The rules on letters and words. */
final class SymbolRules {
    private SymbolRules() {}

    /** A symbol is there, as a kind of query that asks for output is. */
    record AtLeastOnce(InputBlock scope, InputField field, long symbol) implements ListRule {
        @Override
        public boolean holds(InputRow owner) {
            return owner.rowsOf(field.block()).stream().anyMatch(row -> row.get(field) == symbol);
        }

        @Override
        public void mend(InputRow owner, Random random) {
            List<InputRow> rows = owner.rowsOf(field.block());
            if (!rows.isEmpty()) rows.get(random.nextInt(rows.size())).set(field, symbol);
        }
    }

    /** A symbol is not there twice, as the start of a maze is not. */
    record AtMostOnce(InputBlock scope, InputField field, long symbol, long plainest) implements ListRule {
        @Override
        public boolean holds(InputRow owner) {
            return uses(owner).size() <= 1;
        }

        @Override
        public void mend(InputRow owner, Random random) {
            List<InputRow> uses = uses(owner);
            InputRow kept = uses.get(random.nextInt(uses.size()));
            uses.forEach(row -> row.set(field, plainest));
            kept.set(field, symbol);
        }

        private List<InputRow> uses(InputRow owner) {
            return owner.rowsOf(field.block()).stream()
                    .filter(row -> row.get(field) == symbol)
                    .toList();
        }
    }

    /** Each opening bracket is closed, and none is closed before it is opened. */
    record Balanced(InputBlock scope, InputField field, long opening, long closing) implements ListRule {
        @Override
        public boolean holds(InputRow owner) {
            int open = 0;
            for (InputRow row : owner.rowsOf(field.block())) {
                if (row.get(field) == opening) open++;
                if (row.get(field) == closing && --open < 0) return false;
            }
            return open == 0;
        }

        @Override
        public void mend(InputRow owner, Random random) {
            List<InputRow> brackets = owner.rowsOf(field.block()).stream()
                    .filter(row -> row.get(field) == opening || row.get(field) == closing)
                    .toList();
            int open = 0;
            for (int i = 0; i < brackets.size(); i++) {
                boolean opens = open == 0 || (open < brackets.size() - i && random.nextBoolean());
                brackets.get(i).set(field, opens ? opening : closing);
                open += opens ? 1 : -1;
            }
            if (open != 0) brackets.get(random.nextInt(brackets.size())).unset(field);
        }
    }

    /**
     * Strings have digits, capitals and marks only where the tests' strings have them, as in "12:30", "B7" or "(1 + 2)".
     *
     * @param byPlace whether a letter's kind goes by its place, and not by the kind before it
     */
    record Spelling(InputBlock scope, InputField field, boolean byPlace, Set<Long> seen) implements ListRule {
        static final int MAX_PLACES = 20;
        private static final long BEGINS_A_WORD = 1 << 20;

        @Override
        public boolean holds(InputRow owner) {
            return seen.containsAll(spelling(owner));
        }

        @Override
        public void mend(InputRow owner, Random random) {
            List<InputRow> letters = owner.rowsOf(field.block());
            List<Long> spelling = spelling(owner);
            for (int i = 0; i < spelling.size() && !letters.isEmpty(); i++) {
                if (!seen.contains(spelling.get(i)))
                    letters.get(Math.min(i, letters.size() - 1)).unset(field);
            }
        }

        @Override
        public Optional<ListRule> including(InputRow owner) {
            if (holds(owner)) return Optional.of(this);
            Set<Long> more = new HashSet<>(seen);
            more.addAll(spelling(owner));
            return Optional.of(new Spelling(scope, field, byPlace, more));
        }

        /** An entry for each letter, and one for the end. */
        private List<Long> spelling(InputRow owner) {
            List<Long> spelling = new ArrayList<>();
            long before = 0;
            for (InputRow letter : owner.rowsOf(field.block())) {
                long kind = kindOf((int) letter.get(field));
                spelling.add(before << 21 | (letter.index() == 0 ? BEGINS_A_WORD : 0) | kind);
                before = byPlace ? Math.min(spelling.size(), MAX_PLACES + 1) : kind;
            }
            spelling.add(before << 21);
            return spelling;
        }

        private static int kindOf(int letter) {
            if (letter >= '1' && letter <= '9') return '1';
            if (letter > '~') return 'é';
            return Character.isLowerCase(letter) ? 'a' : Character.isUpperCase(letter) ? 'A' : letter;
        }
    }
}
