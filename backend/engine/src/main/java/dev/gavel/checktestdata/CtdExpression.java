package dev.gavel.checktestdata;

import java.util.List;

/** A part of a program that has a value. */
sealed interface CtdExpression {
    enum Operator {
        PLUS,
        MINUS,
        TIMES,
        DIVIDE,
        REMAINDER,
        POWER
    }

    record Literal(CtdValue value) implements CtdExpression {}

    /** A variable, whose number is the same wherever the program has its name. */
    record Reference(String name, int number, List<CtdExpression> indices) implements CtdExpression {}

    record Negation(CtdExpression operand) implements CtdExpression {}

    record Length(CtdExpression text) implements CtdExpression {}

    /** Operators of one precedence, which apply from left to right. */
    record Chain(CtdExpression first, List<Link> links) implements CtdExpression {}

    record Link(Operator operator, CtdExpression operand) {}

    /** Has no variables, so a run computes it only once. */
    record Constant(int number, CtdExpression definition) implements CtdExpression {}
}
