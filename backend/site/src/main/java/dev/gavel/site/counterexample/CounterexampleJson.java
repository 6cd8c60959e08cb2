package dev.gavel.site.counterexample;

import dev.gavel.grading.result.Verdict;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A submission's search, as the API and a person's download have it. */
@Schema(name = "Counterexample")
record CounterexampleJson(
        @Schema(allowableValues = {"unsearched", "waiting", "running", "found", "nothing-found", "stopped", "failed"})
        String state,

        @Schema(description = "On how many inputs the program has been run")
        long tried,

        @Schema(description = "The smallest so far on which it fails; null if there is none, as are the next five")
        @Nullable
        String input,

        @Schema(description = "The right output; a long one is cut, and ends in …") @Nullable
        String answer,

        @Schema(description = "The program's, cut likewise") @Nullable
        String output,

        @Nullable Verdict verdict,

        @Schema(description = "Whether the problem's input validators accepted the input") @Nullable
        Boolean validated,

        @Schema(description = "The first difference, the checker's message or how the program ended, in words")
        @Nullable
        String explanation,

        @Schema(description = "Whether the problem has changed since the last search, which then only staff still see")
        boolean outdated,

        @Schema(description = "Empty but for the problem's staff")
        List<String> remarks) {
    static CounterexampleJson of(VisibleSearch search, Function<ShownInput, String> wholeInput) {
        ShownInput found = search.found();
        if (found == null)
            return new CounterexampleJson(
                    search.id(),
                    search.tried(),
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    search.outdated(),
                    search.remarks());
        return new CounterexampleJson(
                search.id(),
                search.tried(),
                wholeInput.apply(found),
                found.answer().marked(),
                found.output().marked(),
                found.verdict(),
                found.validated(),
                Stream.of(found.explanation(), found.summary(), found.teamMessage())
                        .filter(text -> !text.isEmpty())
                        .collect(Collectors.joining(" ")),
                search.outdated(),
                search.remarks());
    }
}
