package dev.gavel.counterexample.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** A place in a test, with the numbers that are in scope there. It moves on over whatever fits a layout. */
final class LayoutCursor {
    /** @param known the numbers in scope, the line's own leading ones included */
    record SeenLine(List<String> tokens, List<Long> known, int row) {}

    private final TokenLines test;
    private final List<Long> known;
    private final Map<LineLayout, Map<String, Integer>> widthsByTag;
    private int at;

    LayoutCursor(TokenLines test) {
        this(test, 0, List.of(), new HashMap<>());
    }

    private LayoutCursor(TokenLines test, int at, List<Long> known, Map<LineLayout, Map<String, Integer>> widthsByTag) {
        this.test = test;
        this.at = at;
        this.widthsByTag = widthsByTag;
        this.known = new ArrayList<>(known);
    }

    /** @param widths of the kinds of line seen so far, to be shared by the cursors of all tests */
    LayoutCursor copy(Map<LineLayout, Map<String, Integer>> widths) {
        return new LayoutCursor(test, at, known, widths);
    }

    int linesLeft() {
        return test.size() - at;
    }

    List<String> nextLine() {
        return test.line(at);
    }

    List<Long> known() {
        return known;
    }

    /** Returns whether it fits. If not, the cursor is of no more use. */
    boolean pass(LineLayout layout) {
        return pass(layout, 0, (_, _) -> {});
    }

    /** @param seen hears of each line; the numbers that it is given change afterwards */
    boolean pass(LineLayout layout, int row, BiConsumer<LineLayout, SeenLine> seen) {
        if (layout instanceof LineLayout.Repeat repeat) return passAll(repeat, seen);
        List<String> tokens = test.line(at++);
        boolean fits = layout instanceof LineLayout.Line line ? fits(line, tokens, row) : fitsTag(layout, tokens);
        if (fits) seen.accept(layout, new SeenLine(tokens, known, row));
        return fits;
    }

    private boolean fits(LineLayout.Line line, List<String> tokens, int row) {
        if (tokens.size() < line.lead()) return false;
        for (int i = 0; i < line.lead(); i++) known.add(TokenLines.number(tokens.get(i)));
        if (line.size().isFree()) return true;
        long size = line.size().size(known, row);
        return size >= 0 && size <= tokens.size() && tokens.size() == line.lead() + size * line.group();
    }

    private boolean fitsTag(LineLayout tagged, List<String> tokens) {
        if (tokens.isEmpty() || tokens.size() > LineLayout.MAX_FIELDS) return false;
        if (tokens.getFirst().length() > LineLayout.MAX_WORD_LENGTH) return false;
        Map<String, Integer> widths = widthsByTag.computeIfAbsent(tagged, _ -> new HashMap<>());
        return widths.computeIfAbsent(tokens.getFirst(), _ -> tokens.size()) == tokens.size()
                && widths.size() <= LineLayout.Tagged.MAX_TAGS;
    }

    private boolean passAll(LineLayout.Repeat repeat, BiConsumer<LineLayout, SeenLine> seen) {
        boolean free = repeat.size().isFree();
        long size = free ? linesLeft() : repeat.size().size(known, 0);
        if (size < 0 || size > linesLeft() + 1) return false;
        int outer = known.size();
        for (int row = 0; row < size && !(free && linesLeft() <= 0); row++) {
            for (LineLayout part : repeat.body()) {
                if (!pass(part, row, seen)) return false;
            }
            known.subList(outer, known.size()).clear();
        }
        return linesLeft() >= -1;
    }
}
