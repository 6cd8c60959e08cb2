package dev.gavel.site.contest.onsite.printing;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import dev.gavel.site.contest.onsite.delivery.Paper;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;

/** Breaks a text into the lines and pages of a printout. It counts columns, so the result is the same with any font. */
final class PrintLayout {
    /**
     * One printed line.
     *
     * @param number of the text's line, or 0 if it goes on from the line above
     */
    record Line(int number, String text) {}

    static final int COLUMNS = 96;

    private static final int TAB_STOP = 4;

    private PrintLayout() {}

    static List<List<Line>> pages(String text, Paper paper) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (String line : text.lines().toList()) wrap(line, ++number, lines);
        return lines.stream().gather(Gatherers.windowFixed(linesPerPage(paper))).toList();
    }

    static int linesPerPage(Paper paper) {
        return switch (paper) {
            case A4 -> 64;
            case LETTER -> 60;
        };
    }

    /** Chinese characters and their like take two. */
    static int columns(int codePoint) {
        if (codePoint < 0x1100) return 1;
        int width = UCharacter.getIntPropertyValue(codePoint, UProperty.EAST_ASIAN_WIDTH);
        return width == UCharacter.EastAsianWidth.WIDE || width == UCharacter.EastAsianWidth.FULLWIDTH ? 2 : 1;
    }

    static int columns(String text) {
        return text.codePoints().map(PrintLayout::columns).sum();
    }

    /** With an ellipsis at its end, if it does not fit. */
    static String cut(String text, int most) {
        if (columns(text) <= most) return text;
        var kept = new StringBuilder();
        int used = 0;
        for (int codePoint : text.codePoints().toArray()) {
            used += columns(codePoint);
            if (used >= most) break;
            kept.appendCodePoint(codePoint);
        }
        return kept + "…";
    }

    private static void wrap(String source, int number, List<Line> lines) {
        var line = new StringBuilder();
        int shownNumber = number;
        int used = 0;
        for (int codePoint : source.codePoints().toArray()) {
            // A line's width is a multiple of the tab stop, so a tab that begins on it also ends on it.
            if (used + columns(codePoint) > COLUMNS) {
                lines.add(new Line(shownNumber, line.toString()));
                line.setLength(0);
                shownNumber = 0;
                used = 0;
            }
            int width = codePoint == '\t' ? TAB_STOP - used % TAB_STOP : columns(codePoint);
            if (codePoint == '\t') line.repeat(' ', width);
            else line.appendCodePoint(codePoint);
            used += width;
        }
        lines.add(new Line(shownNumber, line.toString()));
    }
}
