package dev.gavel.checktestdata;

import dev.gavel.checktestdata.CtdExpression.Reference;
import java.util.List;

/** A part of a program that is true or false. */
sealed interface CtdCondition {
    enum Relation {
        LESS,
        AT_MOST,
        EQUAL,
        UNEQUAL,
        AT_LEAST,
        GREATER;

        boolean holdsFor(int comparison) {
            return switch (this) {
                case LESS -> comparison < 0;
                case AT_MOST -> comparison <= 0;
                case EQUAL -> comparison == 0;
                case UNEQUAL -> comparison != 0;
                case AT_LEAST -> comparison >= 0;
                case GREATER -> comparison > 0;
            };
        }
    }

    record Comparison(CtdExpression left, Relation relation, CtdExpression right) implements CtdCondition {}

    record Not(CtdCondition operand) implements CtdCondition {}

    /** "And" and "or" have the same precedence, and apply from left to right. */
    record Junction(CtdCondition first, List<Clause> clauses) implements CtdCondition {}

    record Clause(boolean and, CtdCondition operand) {}

    record AtEnd() implements CtdCondition {}

    record NextIsOneOf(CtdExpression characters) implements CtdCondition {}

    record Unique(List<Reference> arrays) implements CtdCondition {}

    record InArray(CtdExpression value, Reference array) implements CtdCondition {}
}
