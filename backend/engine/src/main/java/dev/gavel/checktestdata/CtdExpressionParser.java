package dev.gavel.checktestdata;

import dev.gavel.checktestdata.CtdCondition.Relation;
import dev.gavel.checktestdata.CtdExpression.Link;
import dev.gavel.checktestdata.CtdExpression.Operator;
import dev.gavel.checktestdata.CtdExpression.Reference;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Parses expressions and conditions, with the original's precedence even where that is unusual. */
final class CtdExpressionParser {
    private static final Map<String, Operator> SUM = Map.of("+", Operator.PLUS, "-", Operator.MINUS);
    private static final Map<String, Operator> PRODUCT =
            Map.of("*", Operator.TIMES, "/", Operator.DIVIDE, "%", Operator.REMAINDER);
    private static final Map<String, Operator> POWER = Map.of("^", Operator.POWER);
    private static final Map<String, Relation> RELATIONS = Map.of(
            "<", Relation.LESS,
            "<=", Relation.AT_MOST,
            "==", Relation.EQUAL,
            "!=", Relation.UNEQUAL,
            ">=", Relation.AT_LEAST,
            ">", Relation.GREATER);
    private static final int MAX_OCTAL_DIGITS = 1000;

    private final CtdTokens tokens;
    private final Map<String, Integer> variables = new HashMap<>();
    private int constants;

    CtdExpressionParser(CtdTokens tokens) {
        this.tokens = tokens;
    }

    int variableCount() {
        return variables.size();
    }

    int constantCount() {
        return constants;
    }

    CtdCondition condition() {
        CtdCondition first = simpleCondition();
        List<CtdCondition.Clause> clauses = new ArrayList<>();
        while (tokens.sees("&&") || tokens.sees("||"))
            clauses.add(new CtdCondition.Clause(tokens.take().text().equals("&&"), simpleCondition()));
        return clauses.isEmpty() ? first : new CtdCondition.Junction(first, List.copyOf(clauses));
    }

    private CtdCondition simpleCondition() {
        // It negates all that follows it: !a && b is !(a && b).
        if (tokens.skips("!")) return new CtdCondition.Not(tokens.nested(this::condition));
        if (tokens.skips("ISEOF")) return new CtdCondition.AtEnd();
        if (tokens.skips("MATCH")) return new CtdCondition.NextIsOneOf(tokens.inBrackets(this::value));
        if (tokens.skips("UNIQUE")) return new CtdCondition.Unique(tokens.inBrackets(this::names));
        if (tokens.skips("INARRAY")) return tokens.inBrackets(this::inArray);
        if (tokens.sees("(") && !isOperator(tokens.afterBrackets().symbol())) return tokens.inBrackets(this::condition);
        CtdExpression left = expression();
        CtdToken sign = tokens.take();
        Relation relation = RELATIONS.get(sign.symbol());
        if (relation == null) throw sign.isNot("a comparison");
        return new CtdCondition.Comparison(left, relation, expression());
    }

    private static boolean isOperator(String symbol) {
        return Stream.of(SUM, PRODUCT, POWER, RELATIONS).anyMatch(signs -> signs.containsKey(symbol));
    }

    private CtdCondition inArray() {
        CtdExpression value = expression();
        tokens.expect(",");
        return new CtdCondition.InArray(value, reference());
    }

    CtdExpression expression() {
        return chain(SUM, () -> chain(PRODUCT, this::factor));
    }

    private CtdExpression factor() {
        return chain(POWER, this::operand);
    }

    private CtdExpression operand() {
        if (tokens.sees("(")) return tokens.inBrackets(this::expression);
        if (!tokens.skips("-")) return value();
        CtdExpression operand = tokens.nested(this::factor);
        CtdExpression negation = new CtdExpression.Negation(operand);
        return isConstant(operand) ? new CtdExpression.Constant(constants++, negation) : negation;
    }

    private CtdExpression chain(Map<String, Operator> operators, Supplier<CtdExpression> operand) {
        CtdExpression first = operand.get();
        List<Link> links = new ArrayList<>();
        for (Operator next; (next = operators.get(tokens.peek().symbol())) != null; ) {
            tokens.take();
            links.add(new Link(next, operand.get()));
        }
        if (links.isEmpty()) return first;
        CtdExpression chain = new CtdExpression.Chain(first, List.copyOf(links));
        boolean constant = isConstant(first) && links.stream().allMatch(link -> isConstant(link.operand()));
        return constant ? new CtdExpression.Constant(constants++, chain) : chain;
    }

    private static boolean isConstant(CtdExpression expression) {
        return expression instanceof CtdExpression.Literal || expression instanceof CtdExpression.Constant;
    }

    CtdExpression value() {
        if (tokens.skips("STRLEN")) return new CtdExpression.Length(tokens.inBrackets(this::value));
        return switch (tokens.peek().kind()) {
            case NAME -> reference();
            case NUMBER -> new CtdExpression.Literal(number(tokens.take()));
            case STRING -> {
                byte[] bytes = tokens.take().text().getBytes(StandardCharsets.ISO_8859_1);
                yield new CtdExpression.Literal(new CtdValue.Text(bytes, 0, bytes.length));
            }
            case SYMBOL, END_OF_PROGRAM -> throw tokens.peek().isNot("a value");
        };
    }

    private static CtdValue number(CtdToken token) {
        String text = token.text();
        try {
            // As in the original, 010 is eight and 09 is a float.
            if (text.length() <= MAX_OCTAL_DIGITS && text.matches("0[0-7]*"))
                return CtdValue.of(new BigInteger(text, 8));
            return text.matches("[1-9][0-9]*") ? CtdArithmetic.parseInteger(text) : CtdArithmetic.parseDecimal(text);
        } catch (CtdFailure tooLong) {
            throw token.mistake(String.valueOf(tooLong.getMessage()));
        }
    }

    Reference reference() {
        Reference plain = name();
        if (!tokens.skips("[")) return plain;
        List<CtdExpression> indices = tokens.nested(() -> tokens.commaSeparated(this::expression));
        tokens.expect("]");
        return new Reference(plain.name(), plain.number(), indices);
    }

    List<Reference> names() {
        return tokens.commaSeparated(this::name);
    }

    private Reference name() {
        CtdToken token = tokens.take();
        if (token.kind() != CtdToken.Kind.NAME) throw token.isNot("a variable");
        int next = variables.size();
        return new Reference(
                "%.40s".formatted(token.text()), variables.computeIfAbsent(token.text(), _ -> next), List.of());
    }
}
