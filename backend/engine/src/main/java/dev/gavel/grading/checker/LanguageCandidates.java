package dev.gavel.grading.checker;

import dev.gavel.language.Detection;
import dev.gavel.language.Language;
import dev.gavel.language.Source;
import dev.gavel.language.Toolchains;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A package names no languages, and a file's name may fit several: a {@code .py} is Python 3, PyPy or Python 2. */
public final class LanguageCandidates {
    private static final Pattern PYTHON_2 = Pattern.compile(
            "Missing parentheses in call to|must be parenthesized|cannot be parenthesized|leading zeros in decimal|TabError"
                    + "|NameError: name '(raw_input|xrange|long|unicode|unichr|basestring|reduce|cmp)'"
                    + "|no attribute '(maxint|iteritems|iterkeys|itervalues|has_key)'|No module named '(Queue|sets|c?StringIO)'");

    private LanguageCandidates() {}

    /** The other languages that the files fit, likeliest first; none unless the source's own was a guess. */
    public static List<Language> alternatives(Toolchains toolchains, Source source) {
        Detection detection = toolchains
                .languages()
                .detect(source.files(), toolchains.sandboxes().cache());
        return detection instanceof Detection.Found found
                        && found.language().id().equals(source.language())
                ? found.alternatives()
                : List.of();
    }

    /** The source as it is, and then in each of its {@link #alternatives}. */
    public static List<Source> inEachDialect(Toolchains toolchains, Source source) {
        Stream<Source> others =
                alternatives(toolchains, source).stream().map(other -> new Source(other.id(), source.files()));
        return Stream.concat(Stream.of(source), others).toList();
    }

    public static boolean isInterpreted(Language language) {
        return !language.shebangs().isEmpty();
    }

    /** Whether they take the same programs, as C++17 and C++20 mostly do, or Python 3 and PyPy. */
    public static boolean alike(Language one, Language other) {
        return one.extensions().equals(other.extensions());
    }

    /** Whether these are Python 3's words on meeting a Python 2 program. */
    public static boolean blamesPython2(String messages) {
        return PYTHON_2.matcher(messages).find();
    }
}
