package dev.gavel.site.problem;

import com.ibm.icu.text.Normalizer2;
import java.util.Locale;
import java.util.regex.Pattern;

/** The form in which a search and a title are compared: without letter case, accents, or wide forms of characters. */
final class SearchText {
    /** This makes е of ё. But й is a letter of its own, which nobody types as и. */
    private static final Pattern ACCENT = Pattern.compile("(?!(?<=и)\\u0306)[\\u0300-\\u036F]");

    private SearchText() {}

    static String of(String text) {
        if (text.chars().allMatch(c -> c < 0x80)) return text.toLowerCase(Locale.ROOT);
        String folded = Normalizer2.getNFKCCasefoldInstance().normalize(text);
        String bare =
                ACCENT.matcher(Normalizer2.getNFDInstance().normalize(folded)).replaceAll("");
        return Normalizer2.getNFCInstance().normalize(bare);
    }
}
