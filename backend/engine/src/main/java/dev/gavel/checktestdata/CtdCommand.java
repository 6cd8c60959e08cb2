package dev.gavel.checktestdata;

import dev.gavel.checktestdata.CtdExpression.Reference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of a program. */
sealed interface CtdCommand {
    /** Its first word, which messages point to. */
    CtdToken keyword();

    enum Notation {
        ANY,
        FIXED,
        SCIENTIFIC
    }

    record Range(CtdExpression min, CtdExpression max) {}

    record Assignment(Reference target, CtdExpression value) {}

    /** What both kinds of loop have. */
    record Loop(@Nullable Reference counter, @Nullable CtdCommand separator, List<CtdCommand> body) {}

    record ReadByte(CtdToken keyword, char wanted) implements CtdCommand {}

    record ReadEnd(CtdToken keyword) implements CtdCommand {}

    record ReadInteger(
            CtdToken keyword, Range range, @Nullable Reference target) implements CtdCommand {}

    record ReadFloat(
            CtdToken keyword,
            Range range,
            @Nullable Range decimals,
            @Nullable Reference target,
            Notation notation) implements CtdCommand {}

    record ReadString(CtdToken keyword, CtdExpression text) implements CtdCommand {}

    /** Its pattern is already compiled if it is a literal. */
    record ReadPattern(
            CtdToken keyword,
            CtdExpression pattern,
            @Nullable PosixPattern compiled,
            @Nullable Reference target) implements CtdCommand {}

    record Assert(CtdToken keyword, CtdCondition condition) implements CtdCommand {}

    record Assign(CtdToken keyword, List<Assignment> assignments) implements CtdCommand {}

    record Unset(CtdToken keyword, List<Reference> variables) implements CtdCommand {}

    record Repeat(CtdToken keyword, CtdExpression count, Loop loop) implements CtdCommand {}

    record While(CtdToken keyword, CtdCondition condition, Loop loop) implements CtdCommand {}

    record If(CtdToken keyword, CtdCondition condition, List<CtdCommand> then, List<CtdCommand> otherwise)
            implements CtdCommand {}
}
