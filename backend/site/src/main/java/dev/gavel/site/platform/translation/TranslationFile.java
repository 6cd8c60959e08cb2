package dev.gavel.site.platform.translation;

import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.text.MessagePattern;
import com.ibm.icu.text.MessagePattern.Part;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/**
 * An admin's file of texts for one language, such as {@code de.properties}. A text that cannot be used is left out and
 * named among the faults, so that a file written for an earlier release never stops the site.
 */
public record TranslationFile(Path path, Locale locale, Map<String, String> patterns, List<String> faults) {
    private static final String ENDING = ".properties";

    /** Throws {@link IllegalArgumentException}, with a sentence for the admin, if a whole file cannot be used. */
    public static List<TranslationFile> readAll(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches("(?i)[^.].*\\" + ENDING))
                    .sorted()
                    .map(TranslationFile::read)
                    .toList();
        } catch (IOException e) {
            throw new IllegalArgumentException("GAVEL_TRANSLATIONS is not a folder that Gavel can read: " + folder, e);
        }
    }

    /** What an admin starts from: every text, in that language as far as Gavel has it. A language names itself. */
    public static String template(String tag) {
        if (!BuiltInMessages.TAGS.contains(tag)) {
            throw new IllegalArgumentException("Start from one of " + String.join(", ", BuiltInMessages.TAGS) + ".");
        }
        Map<String, String> own = BuiltInMessages.patterns(tag);
        return BuiltInMessages.english().patterns().entrySet().stream()
                .filter(english -> !english.getKey().equals(PageLanguage.NAME_KEY))
                .map(english ->
                        english.getKey() + "=" + escaped(own.getOrDefault(english.getKey(), english.getValue())))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    /** How many texts will be shown in English: those that it lacks, and those that it has left as they were. */
    public long missing() {
        Set<String> builtIn = BuiltInMessages.patterns(locale.toLanguageTag()).keySet();
        return BuiltInMessages.english().patterns().entrySet().stream()
                .filter(english ->
                        !builtIn.contains(english.getKey()) && !english.getKey().equals(PageLanguage.NAME_KEY))
                .filter(english ->
                        english.getValue().equals(patterns.getOrDefault(english.getKey(), english.getValue())))
                .count();
    }

    private static TranslationFile read(Path path) {
        Properties texts = load(path);
        Map<String, String> english = BuiltInMessages.english().patterns();
        Map<String, String> patterns = new HashMap<>();
        List<String> faults = new ArrayList<>();
        for (String key : new TreeSet<>(texts.stringPropertyNames())) {
            String pattern = texts.getProperty(key);
            if (pattern.isBlank()) continue;
            String original = english.get(key);
            Optional<String> fault =
                    original == null ? Optional.of("Gavel has no such text") : fault(pattern, original);
            fault.ifPresentOrElse(reason -> faults.add(key + ": " + reason), () -> patterns.put(key, pattern));
        }
        return new TranslationFile(path, locale(path), Map.copyOf(patterns), List.copyOf(faults));
    }

    private static Properties load(Path path) {
        var texts = new Properties();
        // Windows editors begin a file with a byte order mark.
        try (Reader reader = new StringReader(StringUtils.trimLeadingCharacter(Files.readString(path), '\uFEFF'))) {
            texts.load(reader);
            return texts;
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException(path + " is not UTF-8. Save it as UTF-8.", e);
        } catch (IOException | IllegalArgumentException e) {
            throw new IllegalArgumentException(path + " cannot be read: " + e.getMessage(), e);
        }
    }

    private static Locale locale(Path path) {
        String name = path.getFileName().toString();
        String tag = name.substring(0, name.length() - ENDING.length())
                .replaceFirst("(?i)^messages_", "")
                .replace('_', '-');
        try {
            Locale locale = new Locale.Builder().setLanguageTag(tag).build();
            if (locale.getLanguage().length() <= 3 && !locale.getLanguage().isEmpty()) return locale;
        } catch (IllformedLocaleException _) {
            // Told below.
        }
        throw new IllegalArgumentException(
                path + " must be named after its language's code, as de.properties or pt-BR.properties are.");
    }

    private static Optional<String> fault(String pattern, String original) {
        try {
            Set<String> unknown = arguments(pattern);
            unknown.removeAll(arguments(original));
            return unknown.isEmpty()
                    ? Optional.empty()
                    : Optional.of("the English text has no " + String.join(" or ", unknown));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** Such as <code>{0}</code>. Throws if the pattern is not valid. */
    static Set<String> arguments(String pattern) {
        var parsed = new MessagePattern(new MessageFormat(pattern, Locale.ROOT).toPattern());
        return IntStream.range(0, parsed.countParts())
                .filter(i -> parsed.getPartType(i) == Part.Type.ARG_START)
                .mapToObj(i -> "{" + parsed.getSubstring(parsed.getPart(i + 1)) + "}")
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String escaped(String pattern) {
        return pattern.replace("\\", "\\\\").replace("\n", "\\n").replaceFirst("^ ", "\\\\ ");
    }
}
