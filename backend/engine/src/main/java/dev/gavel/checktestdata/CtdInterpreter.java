package dev.gavel.checktestdata;

import dev.gavel.checktestdata.CtdCommand.Loop;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Runs the commands of a program on one input. */
final class CtdInterpreter {
    private final CtdInput input;
    private final CtdBudget budget;
    private final CtdEvaluator evaluator;
    private final PosixMatcher matcher;

    /** The last pattern that came from a variable. */
    private @Nullable PosixPattern computedPattern;

    /** The command that is running, and where in the input it began. */
    private @Nullable CtdToken running;

    private int start;

    CtdInterpreter(CtdInput input, CtdBudget budget, int variables, int constants) {
        this.input = input;
        this.budget = budget;
        this.evaluator = new CtdEvaluator(input, budget, variables, constants);
        this.matcher = new PosixMatcher(budget);
    }

    /** Returns why the input is not accepted, or nothing if it is. */
    Optional<String> run(List<CtdCommand> program) {
        try {
            runAll(program);
            return Optional.empty();
        } catch (CtdFailure failure) {
            CtdToken keyword = running == null ? program.getFirst().keyword() : running;
            return Optional.of((failure.isMismatch() ? "At " : "The validator failed at ") + input.describe(start)
                    + " of the input: " + failure.getMessage() + " (" + keyword.text() + " at line " + keyword.line()
                    + ", column " + keyword.column() + " of the validator).");
        }
    }

    private void runAll(List<CtdCommand> commands) {
        for (int i = 0; i < commands.size(); i++) execute(commands.get(i));
    }

    private void execute(CtdCommand command) {
        enter(command);
        switch (command) {
            case CtdCommand.ReadByte(var _, char wanted) -> input.readByte(wanted);
            case CtdCommand.ReadInteger(var _, var range, var target) -> {
                CtdValue min = CtdArithmetic.requireInteger(evaluator.value(range.min()));
                CtdValue max = CtdArithmetic.requireInteger(evaluator.value(range.max()));
                evaluator.assign(target, within(input.readInteger(), min, max));
            }
            case CtdCommand.ReadFloat read -> readFloat(read);
            case CtdCommand.ReadString(var _, var text) -> input.readString(evaluator.text(text));
            case CtdCommand.ReadPattern read ->
                evaluator.assign(read.target(), input.readMatch(pattern(read), matcher));
            case CtdCommand.ReadEnd _ -> input.readEnd();
            case CtdCommand.Assert(var _, var condition) -> evaluator.require(condition);
            case CtdCommand.Assign(var _, var assignments) -> {
                for (CtdCommand.Assignment each : assignments)
                    evaluator.assign(each.target(), evaluator.value(each.value()));
            }
            case CtdCommand.Unset(var _, var variables) -> variables.forEach(evaluator::unset);
            case CtdCommand.Repeat(var _, var count, var loop) -> {
                count(loop, 0);
                long times = CtdArithmetic.count(evaluator.value(count), "a count");
                repeat(command, loop, done -> done < times);
            }
            case CtdCommand.While(var _, var condition, var loop) -> {
                count(loop, 0);
                repeat(command, loop, _ -> evaluator.holds(condition));
            }
            case CtdCommand.If(var _, var condition, var then, var otherwise) ->
                runAll(evaluator.holds(condition) ? then : otherwise);
        }
    }

    private void enter(CtdCommand command) {
        running = command.keyword();
        start = input.position();
        budget.spend(1);
    }

    private void repeat(CtdCommand command, Loop loop, LongPredicate goesOn) {
        for (long done = 0; goesOn.test(done); ) {
            if (done > 0 && loop.separator() != null) execute(loop.separator());
            runAll(loop.body());
            enter(command);
            count(loop, ++done);
        }
    }

    private void count(Loop loop, long done) {
        if (loop.counter() != null) evaluator.assign(loop.counter(), new CtdValue.Small(done));
    }

    private void readFloat(CtdCommand.ReadFloat read) {
        CtdValue min = CtdArithmetic.requireNumber(evaluator.value(read.range().min()));
        CtdValue max = CtdArithmetic.requireNumber(evaluator.value(read.range().max()));
        CtdInput.FloatToken token = input.readFloat(read.notation());
        CtdCommand.Range decimals = read.decimals();
        if (decimals != null) {
            long fewest = CtdArithmetic.count(evaluator.value(decimals.min()), "a number of decimals");
            long most = CtdArithmetic.count(evaluator.value(decimals.max()), "a number of decimals");
            if (!token.normalised())
                throw CtdFailure.mismatch(
                        "a number with an exponent must begin with one digit from 1 to 9 and a point");
            if (token.decimals() < fewest || token.decimals() > most)
                throw CtdFailure.mismatch(
                        "expected " + fewest + " to " + most + " decimals, but found " + token.decimals());
        }
        evaluator.assign(read.target(), within(token.value(), min, max));
    }

    private CtdValue within(CtdValue value, CtdValue min, CtdValue max) {
        if (CtdArithmetic.compare(value, min, budget) < 0 || CtdArithmetic.compare(value, max, budget) > 0)
            throw CtdFailure.mismatch(value.shown() + " is not between " + min.shown() + " and " + max.shown());
        return value;
    }

    private PosixPattern pattern(CtdCommand.ReadPattern read) {
        if (read.compiled() != null) return read.compiled();
        CtdValue.Text source = evaluator.text(read.pattern());
        budget.spend(source.effort());
        if (computedPattern == null || computedPattern.source().compareWith(source) != 0)
            computedPattern = PosixPattern.compile(source);
        return computedPattern;
    }
}
