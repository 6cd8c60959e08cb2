package dev.gavel.site.contest.imports.files;

import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.yaml.YamlValue;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One object of a file. Letter case in its keys does not matter, and a hyphen counts as an underscore. Where a method takes
 * several keys, they are spellings of one field, and the first that has a value counts.
 */
final class Fields {
    static final int MAX_ROWS = 20_000;

    private static final int MAX_TEXT = 100;
    private static final Pattern IDENTIFIER = Pattern.compile("\\w(?:[\\w.-]{0,34}[\\w-])?");
    private static final Pattern SAVED_AS_NUMBER =
            Pattern.compile("\\d(?:[.,]\\d+)?[Ee]\\+\\d+|\\d+\\.0|\\d{1,3}(?:[, ]\\d{3})+");

    private final String path;
    private final int line;
    private final Remarks remarks;
    private final String prefix;
    private final Map<String, YamlValue> values = new LinkedHashMap<>();
    private final Set<String> asked = new HashSet<>();
    private final List<Fields> parts = new ArrayList<>();

    private Fields(String path, String prefix, YamlValue.Mapping map, Remarks remarks) {
        this.path = path;
        this.prefix = prefix;
        this.line = map.line();
        this.remarks = remarks;
        map.entries().forEach((key, value) -> {
            if (!isEmpty(value))
                values.put(Cleaning.NAME.apply(key).toLowerCase(Locale.ROOT).replace('-', '_'), value);
        });
    }

    static Optional<Fields> of(String path, YamlValue value, Remarks remarks) {
        if (value instanceof YamlValue.Mapping map) return Optional.of(new Fields(path, "", map, remarks));
        remarks.error(path + ", line " + value.line(), "Fields such as “id: 4” are expected here.");
        return Optional.empty();
    }

    /** Reads each object of a list, and notes the fields that the reader has not asked for. */
    static <T> List<T> readAll(String path, YamlValue value, Remarks remarks, Function<Fields, Optional<T>> reader) {
        if (!(value instanceof YamlValue.Sequence list)) {
            remarks.error(path + ", line " + value.line(), "A list is expected here.");
            return List.of();
        }
        if (list.items().size() > MAX_ROWS) {
            remarks.error(path, "A file can list at most 20,000 things.");
            return List.of();
        }
        List<T> all = new ArrayList<>();
        for (YamlValue item : list.items()) {
            of(path, item, remarks).ifPresent(fields -> {
                reader.apply(fields).ifPresent(all::add);
                fields.noteUnused();
            });
        }
        return all;
    }

    static boolean isIdentifier(String text) {
        return IDENTIFIER.matcher(text).matches();
    }

    String place() {
        return path + ", line " + line;
    }

    Optional<YamlValue> value(String... keys) {
        asked.addAll(List.of(keys));
        return Stream.of(keys).map(values::get).filter(Objects::nonNull).findFirst();
    }

    /** Exactly as it is written. */
    String raw(String... keys) {
        return value(keys).map(value -> scalar(value, keys[0])).orElse("");
    }

    String text(String... keys) {
        return tidy(raw(keys));
    }

    /** A text for people, which is cut if it is too long. Of one in several languages, the English one or else the first. */
    String name(String... keys) {
        String name = value(keys)
                .map(value -> value instanceof YamlValue.Mapping languages
                        ? languages
                                .entries()
                                .getOrDefault(
                                        "en",
                                        languages.entries().values().iterator().next())
                        : value)
                .map(value -> tidy(scalar(value, keys[0])))
                .orElse("");
        if (name.codePointCount(0, name.length()) <= MAX_TEXT) return name;
        remarks.note("Texts that are cut to " + MAX_TEXT + " characters", place());
        return name.substring(0, name.offsetByCodePoints(0, MAX_TEXT - 1)) + "…";
    }

    /** An id in another system, which may hold any character. */
    String foreignId(String key) {
        String id = name(key);
        if (SAVED_AS_NUMBER.matcher(id).matches())
            wrong("has been turned into a number by a spreadsheet. Format its column as text", key);
        return id;
    }

    String id(String... keys) {
        return checkedId(text(keys), keys);
    }

    String requiredId(String... keys) {
        if (value(keys).isEmpty()) error("The " + keys[0] + " is missing.");
        return id(keys);
    }

    /** A list of ids, or just one. */
    List<String> ids(String... keys) {
        return value(keys).stream()
                .flatMap(value -> value instanceof YamlValue.Sequence list ? list.items().stream() : Stream.of(value))
                .map(item -> checkedId(tidy(scalar(item, keys[0])), keys))
                .filter(id -> !id.isEmpty())
                .distinct()
                .toList();
    }

    @Nullable
    Boolean flag(String key) {
        return parsed(
                "must be true or false",
                text -> switch (text.toLowerCase(Locale.ROOT)) {
                    case "true", "yes", "1" -> Optional.of(true);
                    case "false", "no", "0" -> Optional.of(false);
                    default -> Optional.<Boolean>empty();
                },
                key);
    }

    /** Null if it is absent, or if the parser finds nothing; then the rule is reported. */
    <T> @Nullable T parsed(String rule, Function<String, Optional<T>> parser, String... keys) {
        String text = text(keys);
        if (text.isEmpty()) return null;
        Optional<T> value = parser.apply(text);
        if (value.isEmpty()) wrong(rule + ", not " + quoted(text), keys);
        return value.orElse(null);
    }

    /** Nothing unless the field holds fields of its own. */
    Optional<Fields> part(String key) {
        if (!(values.get(key) instanceof YamlValue.Mapping map)) return Optional.empty();
        asked.add(key);
        parts.add(new Fields(path, prefix + key + ".", map, remarks));
        return Optional.of(parts.getLast());
    }

    /** For fields that say nothing which Gavel does not work out by itself. */
    void passOver(String... keys) {
        asked.addAll(List.of(keys));
    }

    void noteUnused() {
        for (String key : values.keySet()) {
            if (!asked.contains(key)) remarks.note("Fields of " + path + " that are not used", prefix + key);
        }
        parts.forEach(Fields::noteUnused);
    }

    void error(String sentence) {
        remarks.error(place(), sentence);
    }

    void wrong(String complaint, String... keys) {
        String key = Stream.of(keys).filter(values::containsKey).findFirst().orElse(keys[0]);
        int at = value(key).map(YamlValue::line).orElse(line);
        remarks.error(path + ", line " + at, prefix + key + " " + complaint + ".");
    }

    static String quoted(String text) {
        return "“" + StringUtils.abbreviate(text, "…", 60) + "”";
    }

    private String checkedId(String id, String... keys) {
        if (SAVED_AS_NUMBER.matcher(id).matches()) {
            wrong(quoted(id) + " has been turned into a number by a spreadsheet. Format its column as text", keys);
        } else if (id.isEmpty() || isIdentifier(id)) {
            return id;
        } else {
            wrong(
                    "must have at most 36 of A-Z, a-z, 0-9, _, - and dots, with no - or dot first and no dot last, not "
                            + quoted(id),
                    keys);
        }
        return "";
    }

    private String scalar(YamlValue value, String key) {
        if (value instanceof YamlValue.Scalar scalar) return scalar.isNull() ? "" : scalar.typed();
        remarks.error(path + ", line " + value.line(), prefix + key + " must be a single value, not a list or a map.");
        return "";
    }

    private static String tidy(String text) {
        return Normalizer.normalize(Cleaning.NAME.apply(text.replace("\u200B", "")), Normalizer.Form.NFC);
    }

    private static boolean isEmpty(YamlValue value) {
        return switch (value) {
            case YamlValue.Scalar scalar ->
                scalar.isNull() || tidy(scalar.typed()).isEmpty();
            case YamlValue.Sequence list -> list.items().isEmpty();
            case YamlValue.Mapping map -> map.entries().isEmpty();
        };
    }
}
