package dev.gavel.checktestdata;

import dev.gavel.checktestdata.CtdCommand.Notation;
import dev.gavel.checktestdata.CtdCommand.Range;
import dev.gavel.checktestdata.CtdExpression.Reference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the commands of a program. */
final class CtdParser {
    private final CtdTokens tokens;
    private final CtdExpressionParser expressions;

    CtdParser(List<CtdToken> tokens) {
        this.tokens = new CtdTokens(tokens);
        this.expressions = new CtdExpressionParser(this.tokens);
    }

    CtdProgram program() {
        List<CtdCommand> commands = new ArrayList<>(block());
        CtdToken last = tokens.peek();
        if (last.kind() != CtdToken.Kind.END_OF_PROGRAM) throw last.isNot("a command");
        commands.add(new CtdCommand.ReadEnd(new CtdToken(last.kind(), "EOF", last.line(), last.column())));
        return new CtdProgram(List.copyOf(commands), expressions.variableCount(), expressions.constantCount());
    }

    private List<CtdCommand> block() {
        List<CtdCommand> commands = new ArrayList<>();
        while (tokens.peek().kind() != CtdToken.Kind.END_OF_PROGRAM && !tokens.sees("END") && !tokens.sees("ELSE"))
            commands.add(command(tokens.take()));
        return List.copyOf(commands);
    }

    private CtdCommand command(CtdToken keyword) {
        return switch (keyword.symbol()) {
            case "REP", "REPI" -> {
                Reference counter = openLoop(keyword);
                yield new CtdCommand.Repeat(keyword, expressions.expression(), restOfLoop(keyword, counter));
            }
            case "WHILE", "WHILEI" -> {
                Reference counter = openLoop(keyword);
                yield new CtdCommand.While(keyword, expressions.condition(), restOfLoop(keyword, counter));
            }
            case "IF" -> {
                CtdCondition condition = tokens.inBrackets(expressions::condition);
                List<CtdCommand> then = tokens.nested(this::block);
                List<CtdCommand> otherwise = tokens.skips("ELSE") ? tokens.nested(this::block) : List.of();
                close(keyword);
                yield new CtdCommand.If(keyword, condition, then, otherwise);
            }
            default -> simpleCommand(keyword, "a command");
        };
    }

    private @Nullable Reference openLoop(CtdToken keyword) {
        tokens.expect("(");
        if (!keyword.text().endsWith("I")) return null;
        Reference counter = expressions.reference();
        tokens.expect(",");
        return counter;
    }

    private CtdCommand.Loop restOfLoop(CtdToken keyword, @Nullable Reference counter) {
        CtdCommand separator = tokens.skips(",") ? simpleCommand(tokens.take(), "a separator, such as SPACE") : null;
        tokens.expect(")");
        List<CtdCommand> body = tokens.nested(this::block);
        close(keyword);
        return new CtdCommand.Loop(counter, separator, body);
    }

    private void close(CtdToken keyword) {
        if (!tokens.skips("END"))
            throw tokens.peek().isNot("the END of the " + keyword.text() + " in line " + keyword.line());
    }

    private CtdCommand simpleCommand(CtdToken keyword, String wanted) {
        return switch (keyword.symbol()) {
            case "SPACE" -> new CtdCommand.ReadByte(keyword, ' ');
            case "NEWLINE" -> new CtdCommand.ReadByte(keyword, '\n');
            case "EOF" -> new CtdCommand.ReadEnd(keyword);
            case "INT" -> tokens.inBrackets(() -> new CtdCommand.ReadInteger(keyword, range(), target()));
            case "FLOAT", "FLOATP" -> tokens.inBrackets(() -> readFloat(keyword));
            case "STRING" -> new CtdCommand.ReadString(keyword, tokens.inBrackets(expressions::value));
            case "REGEX" -> tokens.inBrackets(() -> readPattern(keyword));
            case "ASSERT" -> new CtdCommand.Assert(keyword, tokens.inBrackets(expressions::condition));
            case "SET" ->
                new CtdCommand.Assign(keyword, tokens.inBrackets(() -> tokens.commaSeparated(this::assignment)));
            case "UNSET" -> new CtdCommand.Unset(keyword, tokens.inBrackets(expressions::names));
            default -> throw keyword.isNot(wanted);
        };
    }

    private CtdCommand readFloat(CtdToken keyword) {
        Range range = range();
        Range decimals = null;
        if (keyword.text().equals("FLOATP")) {
            tokens.expect(",");
            decimals = range();
        }
        return new CtdCommand.ReadFloat(keyword, range, decimals, target(), notation());
    }

    private Notation notation() {
        if (!tokens.skips(",")) return Notation.ANY;
        if (tokens.skips("FIXED")) return Notation.FIXED;
        if (tokens.skips("SCIENTIFIC")) return Notation.SCIENTIFIC;
        throw tokens.peek().isNot("FIXED or SCIENTIFIC");
    }

    private CtdCommand readPattern(CtdToken keyword) {
        CtdToken first = tokens.peek();
        CtdExpression pattern = expressions.value();
        try {
            PosixPattern compiled =
                    pattern instanceof CtdExpression.Literal(CtdValue.Text text) ? PosixPattern.compile(text) : null;
            return new CtdCommand.ReadPattern(keyword, pattern, compiled, target());
        } catch (CtdFailure malformed) {
            throw first.mistake(String.valueOf(malformed.getMessage()));
        }
    }

    private Range range() {
        CtdExpression min = expressions.expression();
        tokens.expect(",");
        return new Range(min, expressions.expression());
    }

    private @Nullable Reference target() {
        return tokens.skips(",") ? expressions.reference() : null;
    }

    private CtdCommand.Assignment assignment() {
        Reference target = expressions.reference();
        tokens.expect("=");
        return new CtdCommand.Assignment(target, expressions.expression());
    }
}
