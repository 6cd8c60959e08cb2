package dev.gavel.site.contest.onsite.printing;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The operator's command, as a program and its arguments with placeholders. */
record PrintCommand(List<String> template, Duration timeout) {
    private static final String FILE = "{file}";
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([a-z]+)}");
    private static final List<String> NAMES =
            List.of("file", "seat", "label", "team", "name", "contest", "job", "pages", "paper");
    private static final Pattern NAMES_AN_OPTION = Pattern.compile("-+\\{[a-z]+}");

    /** Programs such as {@code lp} split an option's value again, and {@code ssh} gives its arguments to a shell. */
    private static final Pattern UNSAFE = Pattern.compile("^[^\\p{L}\\p{N}]|[^\\p{L}\\p{N}._-]");

    /** Throws {@link IllegalArgumentException} with what to change. */
    static PrintCommand parse(String json, Duration timeout) {
        List<String> template = strings(json);
        if (template.isEmpty() || template.getFirst().isBlank()) {
            throw invalid("must be a JSON list of a program and its arguments, such as [\"lp\", \"{file}\"].");
        }
        if (PLACEHOLDER.matcher(template.getFirst()).find()) throw invalid("may have no placeholder in its program.");
        for (String argument : template) {
            if (NAMES_AN_OPTION.matcher(argument).lookingAt())
                throw invalid("may not let a placeholder name an option, as " + argument + " does.");
            Matcher placeholder = PLACEHOLDER.matcher(argument);
            while (placeholder.find()) {
                if (!NAMES.contains(placeholder.group(1)))
                    throw invalid(
                            "has " + placeholder.group() + ", which is none of " + String.join(", ", NAMES) + ".");
            }
        }
        return new PrintCommand(template, timeout);
    }

    /** Whether the PDF goes to its standard input. */
    boolean readsInput() {
        return template.stream().noneMatch(argument -> argument.contains(FILE));
    }

    List<String> arguments(Printout printout, Path file) {
        Map<String, String> values = Map.of(
                "file", file.toAbsolutePath().toString(),
                "seat", safe(printout.desk().seat()),
                "label", safe(printout.desk().label()),
                "team", safe(printout.desk().name()),
                "name", safe(printout.file().name()),
                "contest", safe(printout.contestSlug()),
                "job", Long.toString(printout.jobId()),
                "pages", Integer.toString(printout.pages()),
                "paper", printout.paper().label());
        return template.stream()
                .map(argument -> PLACEHOLDER
                        .matcher(argument)
                        .replaceAll(
                                found -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(found.group(1))))))
                .toList();
    }

    private static String safe(String text) {
        return text.isEmpty() ? "_" : UNSAFE.matcher(text).replaceAll("_");
    }

    /** Empty unless it is a list of texts. */
    private static List<String> strings(String json) {
        try {
            JsonNode list = JsonMapper.shared().readTree(json);
            if (!list.isArray() || !list.valueStream().allMatch(JsonNode::isString)) return List.of();
            return list.valueStream().map(JsonNode::stringValue).toList();
        } catch (JacksonException _) {
            return List.of();
        }
    }

    private static IllegalArgumentException invalid(String fault) {
        return new IllegalArgumentException("GAVEL_PRINT_COMMAND " + fault);
    }
}
