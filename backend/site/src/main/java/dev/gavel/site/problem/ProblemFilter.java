package dev.gavel.site.problem;

import dev.gavel.packaging.Difficulty;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import io.swagger.v3.oas.annotations.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The query parameters that narrow and order the list, in the page and in the API. An empty one is as if absent. */
record ProblemFilter(
        @Parameter(description = "Words that must all be in a title in any language, the slug or the tags") @Nullable
        String q,

        @Parameter(description = "One tag") @Nullable String tag,

        @Parameter(description = "easy, medium or hard") @Nullable
        String difficulty,

        @Parameter(description = "Your own: solved, attempted, untried or unsolved") @Nullable
        String status,

        @Parameter(description = "oldest (the default), newest, title or difficulty") @Nullable
        String sort) {

    static final int MAX_SEARCH_LENGTH = 200;

    enum Status {
        SOLVED,
        ATTEMPTED,
        UNTRIED,
        UNSOLVED
    }

    enum Sort {
        OLDEST,
        NEWEST,
        TITLE,
        DIFFICULTY
    }

    /** As {@link SearchText} has them. */
    List<String> words() {
        String text = clean(q);
        if (text.length() > MAX_SEARCH_LENGTH) {
            throw RefusedException.invalid(Messages.text("problem.search.too-long", MAX_SEARCH_LENGTH));
        }
        return text.isEmpty() ? List.of() : List.of(SearchText.of(text).split("\\s+", -1));
    }

    public String chosenTag() {
        return clean(tag).toLowerCase(Locale.ROOT);
    }

    @Nullable
    Difficulty chosenDifficulty() {
        return choice("difficulty", difficulty, Difficulty.values());
    }

    @Nullable
    Status chosenStatus() {
        return choice("status", status, Status.values());
    }

    Sort chosenSort() {
        return Objects.requireNonNullElse(choice("sort", sort, Sort.values()), Sort.OLDEST);
    }

    public boolean narrows() {
        return !words().isEmpty() || !chosenTag().isEmpty() || chosenDifficulty() != null || chosenStatus() != null;
    }

    private static <E extends Enum<E>> @Nullable E choice(String parameter, @Nullable String value, E[] choices) {
        if (clean(value).isEmpty()) return null;
        for (E choice : choices) {
            if (choice.name().equalsIgnoreCase(clean(value))) return choice;
        }
        String names = Arrays.stream(choices)
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", "));
        throw RefusedException.invalid(Messages.text("problem.search.bad-choice", parameter, names));
    }

    private static String clean(@Nullable String text) {
        return text == null ? "" : text.strip();
    }
}
