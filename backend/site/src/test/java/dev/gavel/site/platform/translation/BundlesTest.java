package dev.gavel.site.platform.translation;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.MessagePattern;
import com.ibm.icu.text.MessagePattern.Part;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The built-in bundles agree with each other, and with the source that uses them. */
class BundlesTest {
    private static final Path FRONTEND = Path.of("..", "..", "frontend-templates", "src", "main", "resources");
    private static final Map<String, String> ENGLISH = BuiltInMessages.patterns("en");
    private static final Map<String, Set<String>> PLURALS = Map.of(
            "en", Set.of("one", "other"),
            "es", Set.of("one", "other"),
            "ru", Set.of("one", "few", "many", "other"),
            "zh", Set.of("other"));
    private static final String KEY = "[a-z][a-z0-9-]*(?:\\.[a-z0-9_-]+)+";

    @ParameterizedTest
    @ValueSource(strings = {"en", "es", "ru", "zh"})
    void aLanguageHasEveryTextOnceWithTheArgumentsMarkupAndPluralsThatItNeeds(String tag) {
        Map<String, String> patterns = BuiltInMessages.patterns(tag);
        List<String> faults = new ArrayList<>();

        assertThat(files(FRONTEND.resolve("messages"), "/" + tag + ".properties")
                        .flatMap(file -> read(file).lines())
                        .filter(line -> line.matches(KEY + "\\s*=.*"))
                        .map(line -> line.replaceFirst("\\s*=.*", "")))
                .containsExactlyInAnyOrderElementsOf(ENGLISH.keySet());
        patterns.forEach((key, pattern) -> {
            String english = ENGLISH.get(key);
            Set<String> arguments = TranslationFile.arguments(pattern);
            if (!arguments.equals(TranslationFile.arguments(english))) faults.add(key + ": other arguments");
            if (!tags(pattern).equals(tags(english))) faults.add(key + ": other markup");
            if (!key.endsWith(".html") && !tags(pattern).isEmpty()) faults.add(key + ": markup without .html");
            if (arguments.isEmpty() && pattern.contains("''")) faults.add(key + ": shows two apostrophes");
            if (pluralForms(pattern).stream().anyMatch(forms -> !forms.containsAll(PLURALS.get(tag)))) {
                faults.add(key + ": lacks a plural form");
            }
            if (key.startsWith(ScriptTexts.PREFIX)
                    && pattern.replaceAll("\\{\\d}", "").contains("{")) {
                faults.add(key + ": too much for a script");
            }
        });
        assertThat(faults).isEmpty();
    }

    @Test
    void pluralsAndNumbersFollowTheLanguage() {
        var russian = new PageLanguage(Locale.of("ru"), BuiltInMessages.patterns("ru"), null);

        assertThat(Stream.of(1, 2, 5, 11, 21, 112, 12_345).map(count -> russian.text("contest.entrants", count)))
                .containsExactly(
                        "1 участник",
                        "2 участника",
                        "5 участников",
                        "11 участников",
                        "21 участник",
                        "112 участников",
                        "12\u00a0345 участников");
    }

    @Test
    void everyKeyThatTheSourceNamesIsThereAndEveryKeyIsUsed() {
        String source = Stream.of(
                        files(Path.of("src", "main", "java"), ".java"),
                        files(FRONTEND.resolve("templates"), ".html"),
                        files(FRONTEND.resolve("static"), ".js"))
                .flatMap(files -> files)
                .filter(file -> !file.endsWith("package-info.java"))
                .map(BundlesTest::read)
                .collect(Collectors.joining("\n"));
        Set<String> named = found(
                "(?:#\\{|(?:(?:Messages|language\\(?\\)?)\\.|[^.\\w])text\\(\\s*\"|\\bhtml\\(\\s*['\"]|message = \"\\{)("
                        + KEY + ")(?:[}(]|['\"]\\s*[,)])",
                source);
        Set<String> mentioned = found("[{'\"](" + KEY + ")[}('\"]", source);
        Set<String> prefixes = found("[{'\"|]([a-z][a-z0-9.-]*[.-])(?:['\"]\\s*\\+|__|\\$\\{|%s)", source);

        assertThat(named).hasSizeGreaterThan(100);
        assertThat(named.stream().filter(key -> !ENGLISH.containsKey(key) && !key.matches(".*\\.(md|yaml|py)")))
                .as("keys that no bundle has")
                .isEmpty();
        assertThat(ENGLISH.keySet().stream()
                        .filter(key ->
                                !mentioned.contains(key) && prefixes.stream().noneMatch(key::startsWith)))
                .as("keys that nothing uses")
                .isEmpty();
    }

    /** Tests of pages see only the states that they make. This sees every branch, though only of the templates. */
    @Test
    void aTemplateThatUsesTheBundlesHasNoTextOfItsOwnAndNeverLeavesAMessageUnescaped() {
        List<String> faults = new ArrayList<>();
        files(FRONTEND.resolve("templates"), ".html").forEach(file -> {
            String template = read(file);
            if (!template.contains("#{")) return;
            if (Pattern.compile("utext=\"[^\"]*#\\{|\\[\\(#\\{")
                    .matcher(template)
                    .find()) faults.add(file + ": unescaped");
            String literal = template.replaceAll("(?s)\\[\\[.*?]]", " ").replaceFirst("<html[^>]*>", "<html>");
            PseudoLanguage.escaped(literal).forEach(text -> faults.add(FRONTEND.relativize(file) + ": " + text));
        });
        assertThat(faults).isEmpty();
    }

    @Test
    void aPageThatUsesNoBundleSaysThatItIsInEnglish() {
        assertThat(files(FRONTEND.resolve("templates"), ".html").filter(file -> {
                    String template = read(file);
                    return template.contains("<main")
                            && !template.contains("#{")
                            && !template.substring(template.indexOf("<main")).contains(" lang=\"en\"");
                }))
                .isEmpty();
    }

    private static List<Set<String>> pluralForms(String pattern) {
        var parsed = new MessagePattern(pattern);
        List<Set<String>> all = new ArrayList<>();
        for (int i = 0; i < parsed.countParts(); i++) {
            if (parsed.getPartType(i) != Part.Type.ARG_START
                    || parsed.getPart(i).getArgType() != MessagePattern.ArgType.PLURAL) continue;
            Set<String> forms = new TreeSet<>();
            for (int part = i + 1; part < parsed.getLimitPartIndex(i); part++) {
                if (parsed.getPartType(part) == Part.Type.ARG_SELECTOR)
                    forms.add(parsed.getSubstring(parsed.getPart(part)));
                if (parsed.getPartType(part) == Part.Type.MSG_START) part = parsed.getLimitPartIndex(part);
            }
            all.add(forms);
        }
        return all;
    }

    private static Set<String> tags(String pattern) {
        return Pattern.compile("</?[a-z][^>]*>")
                .matcher(pattern)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    private static Set<String> found(String regex, String source) {
        return Pattern.compile(regex)
                .matcher(source)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Stream<Path> files(Path folder, String ending) {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.toString().endsWith(ending)).toList().stream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
