package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.translation.Quantities;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.RefusedException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.stream.Collectors;

/**
 * A file that is fit to print.
 *
 * @param name without its folders
 * @param text with LF between its lines, and no white space at their ends or at its own
 */
record PrintableText(String name, String text) {
    static final int MOST_BYTES = 1 << 20;

    private static final int LONGEST_NAME = 100;
    private static final int MOST_CONTROLS_PERCENT = 5;

    /** Refuses a file that is too large, empty or not text. Bytes that are not UTF-8 become replacement characters. */
    static PrintableText of(String path, byte[] content) {
        requireSmall(content.length);
        String decoded = decode(content);
        if (isBinary(decoded)) throw RefusedException.invalid(Messages.text("print.refusal.binary"));
        String text = Normalizer.normalize(decoded, Normalizer.Form.NFC)
                .lines()
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"))
                .stripTrailing();
        if (text.isEmpty()) throw RefusedException.invalid(Messages.text("print.refusal.empty"));
        return new PrintableText(name(path), text);
    }

    static void requireSmall(long bytes) {
        if (bytes > MOST_BYTES)
            throw RefusedException.tooLarge(Messages.text("print.refusal.too-large", Quantities.bytes(MOST_BYTES)));
    }

    private static String decode(byte[] content) {
        int mark = content.length < 2 ? 0 : (content[0] & 0xff) << 8 | (content[1] & 0xff);
        String text = new String(
                content, mark == 0xfffe || mark == 0xfeff ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static boolean isBinary(String text) {
        if (text.indexOf('\0') >= 0 || text.startsWith("%PDF-")) return true;
        long controls = text.chars()
                .filter(c -> Character.isISOControl(c) && !Character.isWhitespace(c))
                .count();
        return controls * 100 > (long) text.length() * MOST_CONTROLS_PERCENT;
    }

    private static String name(String path) {
        String name = Cleaning.NAME.apply(path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1));
        if (name.isEmpty()) return "text.txt";
        return name.codePointCount(0, name.length()) > LONGEST_NAME
                ? name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME - 1)) + "…"
                : name;
    }
}
