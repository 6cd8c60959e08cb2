package dev.gavel.counterexample.rules;

import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputRow;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** The rules between whole strings. Each string is given by the field of its letters. */
final class StringRules {
    private StringRules() {}

    /** Every name in one place was declared in another. */
    record Declared(InputBlock scope, InputField declared, InputField used) implements RowRule {
        @Override
        public List<InputRow> offenders(InputRow owner) {
            Set<String> names = holders(owner, declared).stream()
                    .map(holder -> stringOf(holder, declared))
                    .collect(Collectors.toSet());
            return holders(owner, used).stream()
                    .filter(holder -> !names.contains(stringOf(holder, used)))
                    .toList();
        }

        @Override
        public void mend(InputRow owner, Random random) {
            List<InputRow> names = holders(owner, declared);
            if (names.isEmpty()) return;
            for (InputRow holder : offenders(owner)) {
                write(holder, used, stringOf(names.get(random.nextInt(names.size())), declared));
            }
        }
    }

    /** Of two strings in a row, the first does not come after the second, as with the dates of a period. */
    record InOrder(InputField first, InputField second) implements ListRule {
        @Override
        public InputBlock scope() {
            return first.block().parent();
        }

        @Override
        public boolean holds(InputRow owner) {
            return stringOf(owner, first).compareTo(stringOf(owner, second)) <= 0;
        }

        @Override
        public void mend(InputRow owner, Random random) {
            String later = stringOf(owner, first);
            write(owner, first, stringOf(owner, second));
            write(owner, second, later);
        }
    }

    private static List<InputRow> holders(InputRow owner, InputField letter) {
        return owner.rowsOf(letter.block().parent());
    }

    private static String stringOf(InputRow holder, InputField letter) {
        StringBuilder text = new StringBuilder();
        holder.list(letter.block()).forEach(row -> text.appendCodePoint((int) row.get(letter)));
        return text.toString();
    }

    private static void write(InputRow holder, InputField letter, String text) {
        holder.list(letter.block()).clear();
        text.codePoints().forEach(each -> holder.append(letter.block()).set(letter, each));
    }
}
