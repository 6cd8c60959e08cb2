package dev.gavel.explanation;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a solver is told, in no language yet. It is stored as JSON.
 *
 * @param cause how the tool ended, for {@link Reason#BUILD_STEP_FAILED}; else null
 */
public record Sentence(
        Reason reason, List<String> arguments, @Nullable Sentence cause) {
    private static final String SUBJECT = "The program ";

    public Sentence {
        if (arguments.size() != reason.argumentKinds().size()) {
            throw new IllegalArgumentException(reason + " takes " + reason.argumentKinds() + ", not " + arguments);
        }
        // Postgres refuses NUL in text and in JSON, so its picture stands in for it.
        arguments = arguments.stream().map(it -> it.replace('\0', '␀')).toList();
    }

    public static Sentence buildStepFailed(Sentence cause) {
        return new Sentence(Reason.BUILD_STEP_FAILED, List.of(), cause);
    }

    /** One after another; empty if there are none. */
    public static String inEnglish(List<Sentence> sentences) {
        return sentences.stream().map(Sentence::english).collect(Collectors.joining(" "));
    }

    public String english() {
        return reason.english(cause == null ? wordArguments(ArgumentKind::english) : List.of(cause.predicate()));
    }

    /** What an English sentence about "the program" says of it, such as "exited with code 3". */
    public String predicate() {
        String whole = english();
        if (!whole.startsWith(SUBJECT)) throw new IllegalStateException(reason + " is not about the program");
        return whole.substring(SUBJECT.length(), whole.length() - 1);
    }

    public List<String> wordArguments(BiFunction<ArgumentKind, String, String> wording) {
        return IntStream.range(0, arguments.size())
                .mapToObj(i -> wording.apply(reason.argumentKinds().get(i), arguments.get(i)))
                .toList();
    }
}
