package dev.gavel.counterexample.format;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads and writes the inputs of one problem.
 *
 * @param lastLine ends every file, as "0 0" often does; empty if nothing does
 * @param keepsBlankEnd whether an empty list at the end of a file still has its line
 */
public record InputFormat(InputBlock file, List<String> lastLine, boolean keepsBlankEnd) {
    /** An input with more rows and letters is not read, which keeps one within about 100 MB of memory. */
    public static final int MAX_ROWS = 1_100_000;

    private static final Pattern END_MARK = Pattern.compile("(0|-1)( 0| -1)*|(?i:end|stop|quit|#)");

    /** Nothing if no format fits them all. */
    public static Optional<InputFormat> of(List<String> tests) {
        List<TokenLines> read = tests.stream().map(TokenLines::of).toList();
        List<String> lastLine = endMark(read);
        List<TokenLines> bodies = lastLine.isEmpty()
                ? read
                : read.stream().map(TokenLines::withoutLastLine).toList();
        boolean blankEnd = tests.stream().anyMatch(test -> test.endsWith("\n\n"));
        return LayoutSearch.find(bodies)
                .map(layout -> new InputFormat(FormatBuilder.build(layout, bodies), lastLine, blankEnd));
    }

    private static List<String> endMark(List<TokenLines> tests) {
        if (tests.size() < 2 || tests.stream().anyMatch(test -> test.size() < 2)) return List.of();
        List<String> last = tests.getFirst().lines().getLast();
        boolean shared = tests.stream().allMatch(test -> test.lines().getLast().equals(last));
        return shared && END_MARK.matcher(String.join(" ", last)).matches() ? last : List.of();
    }

    /** An input whose values are all still to be chosen. */
    public InputRow blank() {
        return new InputRow(file, null);
    }

    /** Nothing if it does not fit, or is too big. */
    public Optional<InputRow> read(String text) {
        InputRow input = blank();
        return readerOf(text).filter(reader -> reader.readAll(input)).map(_ -> input);
    }

    /** Whether it fits as far as it can be read, and has more than {@link #MAX_ROWS}. */
    public boolean isTooBig(String text) {
        return readerOf(text)
                .filter(reader -> !reader.readAll(blank()) && reader.hasRunOutOfRows())
                .isPresent();
    }

    private Optional<InputReader> readerOf(String text) {
        TokenLines lines = TokenLines.of(text);
        if (lastLine.isEmpty()) return Optional.of(new InputReader(lines));
        return lines.size() > 0 && lines.lines().getLast().equals(lastLine)
                ? Optional.of(new InputReader(lines.withoutLastLine()))
                : Optional.empty();
    }

    public String write(InputRow input) {
        String text = input.text();
        if (!lastLine.isEmpty()) return text + String.join(" ", lastLine) + "\n";
        while (!keepsBlankEnd && text.endsWith("\n\n")) text = text.substring(0, text.length() - 1);
        return text;
    }
}
