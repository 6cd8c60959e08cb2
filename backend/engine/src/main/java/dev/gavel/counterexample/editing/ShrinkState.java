package dev.gavel.counterexample.editing;

import dev.gavel.counterexample.format.InputFormat;
import dev.gavel.counterexample.format.InputRow;
import dev.gavel.counterexample.rules.InputRules;
import java.util.function.Consumer;

/** The smallest failing input so far. Of two that are as long, the one with the plainer values is smaller. */
final class ShrinkState {
    private final InputFormat format;
    private final InputRules rules;
    private final ShrinkTarget target;
    private InputRow input;
    private int length;

    ShrinkState(InputFormat format, InputRules rules, ShrinkTarget target, InputRow input) {
        this.format = format;
        this.rules = rules;
        this.target = target;
        this.input = input;
        this.length = format.write(input).length();
    }

    /** Not to be changed. */
    InputRow input() {
        return input;
    }

    InputRules rules() {
        return rules;
    }

    int length() {
        return length;
    }

    boolean isOutOfTime() {
        return target.isOutOfTime();
    }

    /** Makes the edit on a copy, and keeps that if it is smaller, keeps the rules and still fails. */
    boolean improves(Consumer<InputRow> edit) {
        if (isOutOfTime()) return false;
        InputRow edited = input.copy();
        edit.accept(edited);
        if (!InputRepair.trim(edited, rules)) return false;
        String text = format.write(edited);
        if (text.length() > length || (text.length() == length && weight(edited) >= weight(input))) return false;
        if (!target.fails(text)) return false;
        input = edited;
        length = text.length();
        return true;
    }

    private double weight(InputRow of) {
        return rules.ranges().entrySet().stream()
                .flatMapToDouble(range -> of.rowsOf(range.getKey().block()).stream()
                        .mapToDouble(row -> Math.log1p(range.getValue().weight(row.get(range.getKey())))))
                .sum();
    }
}
