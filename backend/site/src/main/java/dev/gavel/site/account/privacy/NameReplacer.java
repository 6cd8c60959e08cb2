package dev.gavel.site.account.privacy;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Replaces one person's names in a text that someone typed, as whole words and in any letter case. */
final class NameReplacer {

    /** Chinese has no spaces, so its characters do not continue a word. */
    private static final String LETTER = "[[\\p{L}\\p{M}\\p{N}_]&&[^\\p{IsHan}]]";

    private static final String WORD_START = "(?:(?=\\p{IsHan})|(?<!" + LETTER + ")(?<!" + LETTER + "[.@-]))";
    private static final String WORD_END = "(?:(?<=\\p{IsHan})|(?![.@-]?" + LETTER + "))";
    private static final Pattern DISTINCT = Pattern.compile("(?=.*\\p{L}).{4,}|\\p{IsHan}{2,}|[0-9 ./-]{6,}");
    /** Likely usernames that a contest's texts use as words. */
    private static final Set<String> COMMON = Set.of(
            "account",
            "accounts",
            "admin",
            "administrator",
            "author",
            "coach",
            "contest",
            "erased",
            "guest",
            "input",
            "judge",
            "jury",
            "main",
            "name",
            "none",
            "null",
            "official",
            "output",
            "problem",
            "reason",
            "root",
            "sample",
            "staff",
            "student",
            "teacher",
            "team",
            "test",
            "tester",
            "time",
            "user");

    private final Set<String> others;
    private final @Nullable Pattern pattern;
    private final String placeholder;

    /** @param othersNames stay as they are, even where they hold or equal one of the names */
    NameReplacer(Collection<String> names, Collection<String> othersNames, String placeholder) {
        List<String> distinct = names.stream().filter(NameReplacer::isDistinct).toList();
        this.placeholder = placeholder;
        this.others = othersNames.stream().map(NameReplacer::folded).collect(Collectors.toSet());
        this.pattern = distinct.isEmpty()
                ? null
                : Pattern.compile(
                        Stream.concat(othersNames.stream(), distinct.stream())
                                .sorted(Comparator.comparingInt(String::length).reversed())
                                .map(Pattern::quote)
                                .collect(joining("|", WORD_START + "(?:", ")" + WORD_END)),
                        Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    /** Whether a text that holds it is likely to mean the person. */
    static boolean isDistinct(String name) {
        return DISTINCT.matcher(name).matches() && !COMMON.contains(folded(name));
    }

    static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    String replaceIn(String text) {
        if (pattern == null) return text;
        return pattern.matcher(text)
                .replaceAll(found ->
                        Matcher.quoteReplacement(others.contains(folded(found.group())) ? found.group() : placeholder));
    }
}
