package dev.gavel.counterexample.editing;

import dev.gavel.counterexample.format.TokenLines;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Edits inputs whose format is not known, as plain text. After taking out lines, tokens or letters it lowers one of
 * the numbers before them by as many, in the hope that it was their count. Most of its inputs are invalid.
 */
public final class TextEdits {
    private static final Pattern LINE = Pattern.compile("[^\n]+\n?|\n");
    private static final Pattern TOKEN = Pattern.compile(" [^ \n]+");
    private static final Pattern LETTER = Pattern.compile("[^ \n\\d]");
    private static final Pattern NUMBER = Pattern.compile("(?<![^ \n-])\\d{1,18}(?![^ \n])");
    private static final String OPENING = "([{";
    private static final String CLOSING = ")]}";
    private static final int MAX_LENGTH_FOR_BRACKETS = 20_000;
    private static final int MAX_PIECES = 32;
    private static final int COUNTS_AT_EACH_END = 3;
    private static final int MAX_LENGTH_FOR_NUMBERS = 1500;

    private final ShrinkTarget target;
    private String text;

    private TextEdits(String text, ShrinkTarget target) {
        this.text = text;
        this.target = target;
    }

    /** Offers the target ever shorter inputs, until none of them fails. */
    public static void shrink(String failing, ShrinkTarget target) {
        TextEdits edits = new TextEdits(failing, target);
        String before;
        do {
            before = edits.text;
            edits.cut(LINE, 1 << 20);
            edits.unwrapBrackets();
            edits.cut(TOKEN, 1 << 20);
            edits.cut(LETTER, 1 << 17);
            edits.lowerNumbers();
        } while (!edits.text.equals(before) && !target.isOutOfTime());
    }

    /** Whether it has brackets, which no cut of a list can take out in pairs. */
    public static boolean isNested(String input) {
        return StringUtils.containsAny(input, OPENING);
    }

    /** The input with one number or letter changed. */
    public static String mutate(String input, Random random) {
        List<MatchResult> places =
                new ArrayList<>(NUMBER.matcher(input).results().toList());
        LETTER.matcher(input).results().forEach(places::add);
        if (places.isEmpty()) return input;
        MatchResult place = places.get(random.nextInt(places.size()));
        long number = TokenLines.number(place.group());
        return replace(
                input,
                place,
                number < 0 || random.nextInt(3) == 0
                        ? places.get(random.nextInt(places.size())).group()
                        : Long.toString(random.nextBoolean() ? number + 1 : random.nextLong(number + 1)));
    }

    /** @param maxLength of a text whose units are few enough to keep in memory */
    private void cut(Pattern unit, int maxLength) {
        if (text.length() > maxLength || target.isOutOfTime()) return;
        List<MatchResult> units = unit.matcher(text).results().toList();
        for (int piece = Math.ceilDiv(units.size(), 2); piece > 0; piece /= 2) {
            int stride = Math.max(piece, units.size() / MAX_PIECES);
            for (int to = units.size();
                    to >= piece && !target.isOutOfTime();
                    to = Math.min(to - stride, units.size())) {
                if (cut(units.get(to - piece).start(), units.get(to - 1).end(), piece)) {
                    units = unit.matcher(text).results().toList();
                }
            }
        }
    }

    private boolean cut(int from, int to, int units) {
        String shorter = text.substring(0, from) + text.substring(to);
        List<MatchResult> counts = NUMBER.matcher(shorter)
                .region(0, from)
                .useTransparentBounds(true)
                .results()
                .filter(number -> Long.parseLong(number.group()) >= units)
                .toList();
        for (int i = 0; i < counts.size(); i++) {
            if (i >= COUNTS_AT_EACH_END && i < counts.size() - COUNTS_AT_EACH_END) continue;
            String lowered = Long.toString(Long.parseLong(counts.get(i).group()) - units);
            if (improves(replace(shorter, counts.get(i), lowered))) return true;
        }
        return improves(shorter);
    }

    /** Tries a line with only what is inside a pair of brackets, with a digit in their place, and without the two. */
    private void unwrapBrackets() {
        if (text.length() > MAX_LENGTH_FOR_BRACKETS) return;
        for (int open = 0; open < text.length() && !target.isOutOfTime(); open++) {
            int close = closing(open);
            if (close < 0) continue;
            String before = text.substring(0, open);
            String inside = text.substring(open + 1, close);
            String after = text.substring(close + 1);
            String alone = before.substring(0, before.lastIndexOf('\n') + 1)
                    + inside
                    + after.substring(Math.max(0, after.indexOf('\n')));
            if (improves(alone)) open = before.lastIndexOf('\n');
            else if (improves(before + "1" + after) || improves(before + inside + after)) open--;
        }
    }

    /** Where the bracket that opens here is closed; -1 if none does. */
    private int closing(int open) {
        int kind = OPENING.indexOf(text.charAt(open));
        for (int at = open, depth = 0; kind >= 0 && at < text.length(); at++) {
            if (text.charAt(at) == OPENING.charAt(kind)) depth++;
            if (text.charAt(at) == CLOSING.charAt(kind) && --depth == 0) return at;
        }
        return -1;
    }

    private void lowerNumbers() {
        if (text.length() > MAX_LENGTH_FOR_NUMBERS) return;
        // From the end, so that a shorter number does not move those still to come.
        for (MatchResult place : NUMBER.matcher(text).results().toList().reversed()) {
            long number = Long.parseLong(place.group());
            var _ = LongStream.of(1, number / 1000, number / 10)
                    .filter(lower -> lower > 0 && lower < number)
                    .anyMatch(lower -> improves(replace(text, place, Long.toString(lower))));
        }
    }

    private boolean improves(String edited) {
        if (target.isOutOfTime() || !target.fails(edited)) return false;
        text = edited;
        return true;
    }

    private static String replace(String text, MatchResult place, String replacement) {
        return text.substring(0, place.start()) + replacement + text.substring(place.end());
    }
}
