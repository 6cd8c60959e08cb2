package dev.gavel.checktestdata;

import dev.gavel.checktestdata.CtdExpression.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Holds the variables of one run, and works out expressions and conditions. */
final class CtdEvaluator {
    private static final int VARIABLE_BYTES = 256;
    private static final int TUPLE_BYTES = 32;

    private final CtdInput input;
    private final CtdBudget budget;
    private final @Nullable CtdVariable[] variables;
    private final @Nullable CtdValue[] constants;

    /** Why the last simple condition was false, if there is something to say. */
    private String hint = "";

    CtdEvaluator(CtdInput input, CtdBudget budget, int variables, int constants) {
        this.input = input;
        this.budget = budget;
        this.variables = new CtdVariable[variables];
        this.constants = new CtdValue[constants];
    }

    CtdValue value(CtdExpression expression) {
        budget.spend(1);
        return switch (expression) {
            case CtdExpression.Literal(var value) -> value;
            case CtdExpression.Constant(int number, var definition) -> constant(number, definition);
            case Reference reference -> lookUp(reference);
            case CtdExpression.Chain(var first, var links) -> {
                CtdValue result = value(first);
                for (CtdExpression.Link link : links) {
                    CtdValue operand = value(link.operand());
                    budget.spend(result.effort() + operand.effort());
                    result = CtdArithmetic.apply(link.operator(), result, operand);
                }
                budget.spend(result.effort());
                yield result;
            }
            case CtdExpression.Negation(var operand) -> {
                CtdValue result = CtdArithmetic.negate(value(operand));
                budget.spend(result.effort());
                yield result;
            }
            case CtdExpression.Length(var text) -> new CtdValue.Small(text(text).length());
        };
    }

    CtdValue.Text text(CtdExpression expression) {
        return CtdArithmetic.requireText(value(expression));
    }

    private CtdValue constant(int number, CtdExpression definition) {
        CtdValue value = constants[number];
        if (value == null) {
            value = value(definition);
            budget.hold(value.footprint());
            constants[number] = value;
        }
        return value;
    }

    private CtdValue lookUp(Reference reference) {
        long[] index = index(reference);
        CtdVariable variable = variables[reference.number()];
        CtdValue value = variable == null ? null : variable.get(index);
        if (value == null) throw undefined(reference, index);
        return value;
    }

    void assign(@Nullable Reference target, CtdValue value) {
        if (target == null) return;
        long[] index = index(target);
        CtdVariable variable = variables[target.number()];
        if (variable == null) {
            budget.hold(VARIABLE_BYTES);
            variable = new CtdVariable(budget);
            variables[target.number()] = variable;
        }
        variable.put(index, value);
    }

    void unset(Reference name) {
        budget.spend(1);
        CtdVariable variable = variables[name.number()];
        if (variable == null) return;
        variable.discard();
        budget.hold(-VARIABLE_BYTES);
        variables[name.number()] = null;
    }

    private long[] index(Reference reference) {
        List<CtdExpression> indices = reference.indices();
        if (indices.isEmpty()) return CtdVariable.NO_INDEX;
        long[] index = new long[indices.size()];
        for (int i = 0; i < index.length; i++) {
            CtdValue value = value(indices.get(i));
            if (!(value instanceof CtdValue.Small(long small)))
                throw CtdArithmetic.wrongType("an integer of 64 bits as an index", value);
            index[i] = small;
        }
        return index;
    }

    void require(CtdCondition condition) {
        if (!holds(condition)) throw CtdFailure.mismatch("the assertion fails" + hint);
    }

    boolean holds(CtdCondition condition) {
        budget.spend(1);
        hint = "";
        return switch (condition) {
            case CtdCondition.Comparison(var left, var relation, var right) ->
                relation.holdsFor(compare(value(left), value(right)));
            case CtdCondition.Not(var operand) -> !holds(operand);
            case CtdCondition.Junction(var first, var clauses) -> {
                budget.spend(clauses.size());
                boolean result = holds(first);
                for (CtdCondition.Clause clause : clauses) if (result == clause.and()) result = holds(clause.operand());
                yield result;
            }
            case CtdCondition.AtEnd() -> input.atEnd();
            case CtdCondition.NextIsOneOf(var characters) -> {
                CtdValue.Text text = text(characters);
                budget.spend(text.effort());
                yield text.contains(input.peek());
            }
            case CtdCondition.Unique(var arrays) -> unique(arrays);
            case CtdCondition.InArray(var value, var array) -> defined(array).contains(value(value));
        };
    }

    private int compare(CtdValue left, CtdValue right) {
        if (left instanceof CtdValue.Text != right instanceof CtdValue.Text)
            throw CtdFailure.error("it compares " + left.shown() + " with " + right.shown());
        return CtdArithmetic.compare(left, right, budget);
    }

    private boolean unique(List<Reference> names) {
        budget.spend(names.size());
        List<CtdVariable> arrays = names.stream().map(this::defined).toList();
        int size = arrays.getFirst().size();
        if (arrays.stream().anyMatch(array -> array.size() != size)) throw differentIndices();
        long bytes = size * (TUPLE_BYTES + (long) Long.BYTES * arrays.size());
        budget.hold(bytes);
        List<CtdValue[]> tuples = new ArrayList<>(size);
        arrays.getFirst().indices().forEach(index -> tuples.add(tuple(arrays, index)));
        Comparator<CtdValue[]> order = this::compareTuples;
        tuples.sort(order);
        budget.hold(-bytes);
        for (int i = 1; i < size; i++) {
            if (order.compare(tuples.get(i - 1), tuples.get(i)) != 0) continue;
            hint = Arrays.stream(tuples.get(i))
                    .limit(CtdValue.SHOWN)
                    .map(CtdValue::shown)
                    .collect(Collectors.joining(", ", ", and (", ") occurs twice"));
            return false;
        }
        return true;
    }

    private CtdValue[] tuple(List<CtdVariable> arrays, long[] index) {
        CtdValue[] tuple = new CtdValue[arrays.size()];
        for (int i = 0; i < tuple.length; i++) {
            budget.spend(1L + index.length);
            CtdValue value = arrays.get(i).get(index);
            if (value == null) throw differentIndices();
            tuple[i] = value;
        }
        return tuple;
    }

    private int compareTuples(CtdValue[] left, CtdValue[] right) {
        for (int i = 0; i < left.length; i++) {
            int comparison = CtdArithmetic.compare(left[i], right[i], budget);
            if (comparison != 0) return comparison;
        }
        return 0;
    }

    private CtdVariable defined(Reference name) {
        CtdVariable variable = variables[name.number()];
        if (variable == null) throw undefined(name, CtdVariable.NO_INDEX);
        return variable;
    }

    private static CtdFailure differentIndices() {
        return CtdFailure.mismatch("the arrays of UNIQUE have different indices");
    }

    private static CtdFailure undefined(Reference name, long[] index) {
        String indices = index.length == 0 ? "" : Arrays.toString(index);
        return CtdFailure.error("%s%.100s has no value".formatted(name.name(), indices));
    }
}
