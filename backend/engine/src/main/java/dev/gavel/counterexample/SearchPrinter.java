package dev.gavel.counterexample;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.grading.result.OutputDifference;
import dev.gavel.grading.result.TestResult;
import dev.gavel.units.DurationText;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** Tells a terminal how a search goes. The result goes to {@code out}, and all else to {@code err}. */
public final class SearchPrinter {
    private static final JsonMapper JSON =
            JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
    private static final Duration BETWEEN_NEWS = Duration.ofSeconds(5);
    private static final int SHOWN_BYTES = 4 << 10;
    /** A program's output must not steer the terminal. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\n\t]]");

    private record JsonLine(
            @Nullable String input,
            @Nullable String answer,
            @Nullable String output,
            @Nullable String verdict,
            boolean validated) {}

    private final PrintWriter out;
    private final PrintWriter err;
    private final BlobStore store;
    private long bestSize = -1;
    private Duration nextNews = BETWEEN_NEWS;

    public SearchPrinter(PrintWriter out, PrintWriter err, BlobStore store) {
        this.out = out;
        this.err = err;
        this.store = store;
    }

    public void progressed(SearchProgress progress) {
        Counterexample best = progress.best();
        boolean due = progress.spent().compareTo(nextNews) >= 0;
        if (due) nextNews = progress.spent().plus(BETWEEN_NEWS);
        if (due && best == null)
            err.println("Nothing so far, after " + effort(progress.tried(), progress.spent()) + ".");
        if (best == null || (best.input().size() == bestSize && !due)) return;
        bestSize = best.input().size();
        err.println("Best so far: " + bytes(bestSize) + ", after " + effort(progress.tried(), progress.spent()) + ".");
    }

    public void print(SearchResult result, boolean json) {
        result.remarks().forEach(remark -> err.println(harmless(remark)));
        Counterexample found = result.found();
        PrintWriter words = json ? err : out;
        words.println(summary(result));
        if (json) out.println(JSON.writeValueAsString(line(found)));
        else if (found != null) show(found);
        out.flush();
    }

    private static String summary(SearchResult result) {
        String effort = effort(result.tried(), result.spent());
        return switch (result.ending()) {
            case FOUND -> "Found a failing input, after " + effort + ".";
            case NOTHING_FOUND -> "Found no failing input, after " + effort + ". The program may still be wrong.";
            case NOT_BATCH -> "Only a problem in which a program reads an input and writes an answer can be searched.";
            case PROGRAM_DOES_NOT_BUILD -> "The program does not build.";
            case JURY_UNUSABLE -> "The package cannot be searched, for the reason above.";
        };
    }

    private JsonLine line(@Nullable Counterexample found) {
        if (found == null) return new JsonLine(null, null, null, null, false);
        return new JsonLine(
                text(found.input(), Integer.MAX_VALUE),
                text(found.answer(), Integer.MAX_VALUE),
                text(found.output(), Integer.MAX_VALUE),
                found.result().verdict().name(),
                found.validated());
    }

    private void show(Counterexample found) {
        show("Input", found.input());
        show("Right answer", found.answer());
        show("The program's output", found.output());
        TestResult result = found.result();
        Optional<TestResult.Details> details = Optional.ofNullable(result.details());
        out.println();
        out.println("Verdict: " + result.verdict().name());
        Stream.of(
                        result.explanation(),
                        details.map(TestResult.Details::difference)
                                .map(OutputDifference::summary)
                                .orElse(""),
                        labelled(
                                "The checker says",
                                details.map(TestResult.Details::teamMessage).orElse("")),
                        labelled("The checker notes", result.judgeMessage()),
                        labelled(
                                "The program's stderr",
                                details.map(all -> all.stderr().marked()).orElse("")))
                .filter(text -> !text.isEmpty())
                .forEach(text -> out.println(harmless(text)));
        out.println(
                found.validated()
                        ? "The problem's input validators accept this input."
                        : "This input is unchecked: it is like the tests, but may break a rule of the statement.");
    }

    private void show(String title, Blob blob) {
        out.println();
        out.println(title + " (" + bytes(blob.size()) + "):");
        harmless(text(blob, SHOWN_BYTES)).lines().forEach(out::println);
        if (blob.size() > SHOWN_BYTES) out.println("… (--json gives all of it)");
    }

    private String text(Blob blob, int limit) {
        return new String(store.head(blob, limit), StandardCharsets.UTF_8);
    }

    private static String labelled(String label, String text) {
        return text.isBlank() ? "" : label + ": " + text.strip();
    }

    private static String harmless(String text) {
        return CONTROL.matcher(text.replace("\r\n", "\n")).replaceAll("?");
    }

    private static String bytes(long size) {
        return size == 1 ? "1 byte" : size + " bytes";
    }

    private static String effort(long tried, Duration spent) {
        return tried + (tried == 1 ? " input" : " inputs") + " and " + DurationText.measured(spent) + " of CPU time";
    }
}
