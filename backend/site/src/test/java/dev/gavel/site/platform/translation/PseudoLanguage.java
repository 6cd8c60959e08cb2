package dev.gavel.site.platform.translation;

import com.ibm.icu.text.MessagePattern;
import com.ibm.icu.text.MessagePattern.Part;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * English in Greek letters, which every test's site has from one file, as it would an admin's language. On a page in
 * it, any Latin word has escaped the bundles or is somebody's own text. It passes for Greek, so that the dates and units
 * that Java and the browser write are not Latin either.
 */
public final class PseudoLanguage {
    /** For {@code Accept-Language}, or {@code BrowserTest.browseIn}. */
    public static final String TAG = "el";

    private static final String LATIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final String GREEK = "αβψδεφγηιξκλμνοπϙρστθωςχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠϘΡΣΤΘΩϚΧΥΖ";
    private static final Pattern LATIN_WORD = Pattern.compile("[A-Za-z]{2,}");
    private static final List<String> SHOWN_ATTRIBUTES =
            List.of("title", "aria-label", "placeholder", "alt", "data-confirm", "data-label", "label");
    private static final Set<Part.Type> BEFORE_TEXT = Set.of(
            Part.Type.MSG_START,
            Part.Type.ARG_LIMIT,
            Part.Type.REPLACE_NUMBER,
            Part.Type.SKIP_SYNTAX,
            Part.Type.INSERT_CHAR);

    /** The same in every language: the default name of the site, and the zone of a time that no script has rewritten. */
    private static final List<String> NAMES = List.of("Gavel", "UTC");

    private static final Path FOLDER = write();

    private PseudoLanguage() {}

    public static String folder() {
        return FOLDER.toString();
    }

    /**
     * The texts of a page, or of part of one, that have Latin words. Code is passed over, and so is an element that says
     * by {@code lang} or {@code translate="no"} that it is not in the page's language.
     *
     * @param ownTexts usernames, titles and whatever else the test's people wrote
     */
    public static List<String> escaped(String html, String... ownTexts) {
        Document page = Jsoup.parse(html);
        page.select("pre, code, kbd, script, style, .ace_editor, .katex, body [lang]:not([lang=" + TAG
                        + "]), [translate=no]")
                .remove();
        List<String> texts = new ArrayList<>();
        for (Element element : page.getAllElements()) {
            if (!element.is("textarea")) texts.add(element.ownText());
            SHOWN_ATTRIBUTES.forEach(name -> texts.add(element.attr(name)));
        }
        return texts.stream()
                .filter(text -> hasEscaped(text, ownTexts))
                .distinct()
                .toList();
    }

    /** For a text on its own, such as a mail's or a refusal's. */
    public static boolean hasEscaped(String text, String... ownTexts) {
        List<String> known = Stream.concat(Stream.of(ownTexts), NAMES.stream())
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        String rest = text.replaceAll("https?://\\S+", " ");
        for (String own : known) rest = rest.replace(own, " ");
        return LATIN_WORD.matcher(rest).find();
    }

    static String translate(String key, String pattern) {
        var parsed = new MessagePattern(pattern);
        var result = new StringBuilder(pattern);
        char markupEnd = 0;
        for (int i = 0; i + 1 < parsed.countParts(); i++) {
            if (!BEFORE_TEXT.contains(parsed.getPartType(i))) continue;
            for (int at = parsed.getPart(i).getLimit(); at < parsed.getPatternIndex(i + 1); at++) {
                char c = pattern.charAt(at);
                if (markupEnd != 0) {
                    if (c == markupEnd) markupEnd = 0;
                } else if (key.endsWith(".html") && (c == '<' || c == '&')) {
                    markupEnd = c == '<' ? '>' : ';';
                } else if (LATIN.indexOf(c) >= 0) {
                    result.setCharAt(at, GREEK.charAt(LATIN.indexOf(c)));
                }
            }
        }
        return result.toString();
    }

    private static Path write() {
        var texts = new Properties();
        BuiltInMessages.patterns("en").forEach((key, pattern) -> texts.setProperty(key, translate(key, pattern)));
        try {
            Path folder = Files.createTempDirectory("gavel-test-translations");
            folder.toFile().deleteOnExit();
            Path file = folder.resolve(TAG + ".properties");
            file.toFile().deleteOnExit();
            try (Writer out = Files.newBufferedWriter(file)) {
                texts.store(out, null);
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
