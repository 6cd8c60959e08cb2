package dev.gavel.site.submission;

import dev.gavel.explanation.ArgumentKind;
import dev.gavel.explanation.Sentence;
import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.OutputDifference;
import dev.gavel.grading.result.TestResult;
import dev.gavel.language.Build;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.translation.Quantities;
import java.time.Duration;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** Says the engine's sentences in the reader's language. A result of an earlier release has only its English. */
public final class SentenceTranslator {
    private SentenceTranslator() {}

    public static String of(Sentence sentence) {
        String key =
                "reason." + sentence.reason().name().toLowerCase(Locale.ROOT).replace('_', '-');
        Sentence cause = sentence.cause();
        return cause != null
                ? Messages.text(key, of(cause))
                : Messages.text(
                        key,
                        sentence.wordArguments(SentenceTranslator::argument).toArray());
    }

    public static String explanation(TestResult test) {
        return test.reasons().stream()
                .map(SentenceTranslator::of)
                .reduce(SentenceTranslator::join)
                .orElse(test.explanation());
    }

    public static String summary(OutputDifference difference) {
        Sentence reason = difference.reason();
        return reason == null ? difference.summary() : of(reason);
    }

    /** What the compiler itself said stays as it is. */
    public static String compilerMessages(Judgement judgement) {
        String messages = judgement.compilerMessages();
        for (Sentence ours : judgement.compilerReasons()) {
            messages = Strings.CS.replaceOnce(messages, ours.english(), of(ours));
        }
        return Strings.CS.replaceOnce(messages, Build.MESSAGES_CUT.english(), of(Build.MESSAGES_CUT));
    }

    /** Two sentences, with a space between them where the language has one. The second may be empty. */
    public static String join(String first, String second) {
        return second.isEmpty() ? first : Messages.text("explanation.then", first, second);
    }

    private static String argument(ArgumentKind kind, String value) {
        return switch (kind) {
            case TEXT -> value;
            case MILLISECONDS -> Quantities.seconds(Duration.ofMillis(Long.parseLong(value)));
            case SIZE -> Quantities.bytes(Long.parseLong(value));
            case SIZE_ROUNDED_UP -> Quantities.bytesRoundedUp(Long.parseLong(value));
            case CHOICES ->
                Stream.of(value.split("\n", -1))
                        .reduce((one, other) -> Messages.text("explanation.or", one, other))
                        .orElseThrow();
            case TOKEN ->
                switch (value) {
                    case "" -> Messages.text("explanation.token.end");
                    case " " -> Messages.text("explanation.token.space");
                    case "\t" -> Messages.text("explanation.token.tab");
                    case "\n" -> Messages.text("explanation.token.line-break");
                    case "\r" -> Messages.text("explanation.token.return");
                    default -> Messages.text("explanation.token", ArgumentKind.legible(value));
                };
        };
    }
}
