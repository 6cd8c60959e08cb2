package dev.gavel.grading.checker;

import dev.gavel.blob.ByteOrderMark;
import dev.gavel.explanation.Reason;
import dev.gavel.explanation.Sentence;
import dev.gavel.grading.checker.TokenComparison.Kind;
import dev.gavel.grading.checker.TokenComparison.Mismatch;
import dev.gavel.grading.plan.TokenRules;
import dev.gavel.grading.result.OutputDifference;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** Compares an output with its answer and, where they differ, reads both again to show the place. */
final class DefaultValidator {

    @FunctionalInterface
    interface Content {
        InputStream open() throws IOException;
    }

    private DefaultValidator() {}

    static Optional<OutputDifference> compare(TokenRules rules, Content answer, Content output) {
        Content bareAnswer = () -> ByteOrderMark.skip(answer.open());
        try (InputStream expected = bareAnswer.open();
                InputStream actual = output.open()) {
            Mismatch mismatch =
                    TokenComparison.firstMismatch(rules, expected, actual).orElse(null);
            if (mismatch == null) return Optional.empty();
            OutputDifference.Side wanted = NearbyLines.of(bareAnswer, mismatch.answerOffset());
            OutputDifference.Side found = NearbyLines.of(output, mismatch.outputOffset());
            return Optional.of(OutputDifference.of(summary(mismatch.kind(), wanted, found), wanted, found));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Sentence summary(Kind kind, OutputDifference.Side wanted, OutputDifference.Side found) {
        return switch (kind) {
            case TOKEN, ANSWER_ENDED -> Reason.TOKEN_DIFFERS.with(found.line(), wanted.token(), found.token());
            case NUMBER -> Reason.NUMBER_DIFFERS.with(found.line(), wanted.token(), found.token());
            case SPACE -> Reason.SPACE_DIFFERS.with(found.line(), wanted.token(), found.token());
            case OUTPUT_ENDED -> Reason.OUTPUT_ENDED.with(wanted.line(), wanted.token());
        };
    }
}
