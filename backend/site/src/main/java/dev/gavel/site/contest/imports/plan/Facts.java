package dev.gavel.site.contest.imports.plan;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** All that an import can set of one thing, in words. Two states of it differ exactly if their facts do. */
final class Facts {
    private static final String NAME = "name";

    private final Map<String, String> values = new LinkedHashMap<>();

    static Facts named(String name) {
        return new Facts().with(NAME, name);
    }

    /** Null and an empty text both stand for none. */
    Facts with(String what, @Nullable Object value) {
        values.put(what, Objects.toString(value, ""));
        return this;
    }

    String changesSince(Facts before) {
        return values.entrySet().stream()
                .filter(fact -> !fact.getValue().equals(before.get(fact.getKey())))
                .map(fact -> "%s: %s → %s"
                        .formatted(
                                fact.getKey(),
                                ImportPlan.orElse(before.get(fact.getKey()), "none"),
                                ImportPlan.orElse(fact.getValue(), "none")))
                .collect(Collectors.joining(" · "));
    }

    private String get(String what) {
        return values.getOrDefault(what, "");
    }

    /** Without the name, which is shown beside them. */
    @Override
    public String toString() {
        return values.entrySet().stream()
                .filter(fact -> !fact.getValue().isEmpty() && !fact.getKey().equals(NAME))
                .map(fact -> fact.getKey() + ": " + fact.getValue())
                .collect(Collectors.joining(" · "));
    }
}
