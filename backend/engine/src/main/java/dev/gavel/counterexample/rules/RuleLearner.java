package dev.gavel.counterexample.rules;

import dev.gavel.counterexample.format.BlockSize;
import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputFormat;
import dev.gavel.counterexample.format.InputRow;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Is shown one test after another, and keeps what is true of them all. */
public final class RuleLearner {
    private final InputBlock file;
    private final Map<InputField, ValueStatistics> values = new LinkedHashMap<>();
    private final Map<InputBlock, InputRules.Sizes> sizes = new HashMap<>();
    private List<ListRule> rules = List.of();

    /** By these first tests it decides what rules to look for. */
    public RuleLearner(InputFormat format, List<InputRow> first) {
        this.file = format.file();
        file.blocks()
                .flatMap(block -> block.fields().stream())
                .forEach(field -> values.put(field, new ValueStatistics(field)));
        first.forEach(this::addValues);
        rules = RuleGuesses.about(format, rules());
        first.forEach(this::dropBrokenRules);
    }

    public void add(InputRow test) {
        addValues(test);
        dropBrokenRules(test);
    }

    public InputRules rules() {
        Map<InputField, ValueRange> ranges = new LinkedHashMap<>();
        values.forEach((field, statistics) -> ranges.put(field, statistics.range()));
        return new InputRules(ranges, Map.copyOf(sizes), rules);
    }

    private void addValues(InputRow test) {
        values.values().forEach(statistics -> statistics.add(test));
        file.blocks().filter(block -> block.size() instanceof BlockSize.Free).forEach(block -> {
            for (InputRow owner : test.rowsOf(block.parent())) {
                int size = owner.list(block).size();
                sizes.merge(block, new InputRules.Sizes(size, size), InputRules.Sizes::and);
            }
        });
    }

    private void dropBrokenRules(InputRow test) {
        rules = rules.stream().flatMap(rule -> including(rule, test).stream()).toList();
    }

    static Optional<ListRule> including(ListRule rule, InputRow input) {
        Optional<ListRule> left = Optional.of(rule);
        for (InputRow owner : input.rowsOf(rule.scope())) {
            left = left.get().including(owner);
            if (left.isEmpty()) break;
        }
        return left;
    }
}
