package dev.gavel.site.contest.imports.plan;

import dev.gavel.site.contest.imports.files.Remarks;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Entrants know their category and their affiliation by name alone, so two with one name must be told apart. */
final class DistinctNames {
    private static final int MAX_NAME = 100;

    private DistinctNames() {}

    /** Takes and returns names by id. Whoever has a name keeps it, and a later namesake gets its id in brackets. */
    static Map<String, String> of(Map<String, String> wanted, Map<String, String> stored, Remarks remarks) {
        Map<String, String> names = new HashMap<>();
        wanted.forEach((id, name) -> {
            if (name.equals(stored.get(id))) names.put(id, name);
        });
        Set<String> taken = new HashSet<>(names.values());
        wanted.forEach((id, name) -> {
            if (names.containsKey(id)) return;
            String distinct = name;
            for (int attempt = 1; !taken.add(distinct); attempt++) {
                String suffix = " (" + id + (attempt == 1 ? "" : ", " + attempt) + ")";
                distinct = StringUtils.left(name, MAX_NAME - suffix.length()) + suffix;
            }
            if (!distinct.equals(name))
                remarks.note("Groups and organizations that share a name, and are told apart by their ids", distinct);
            names.put(id, distinct);
        });
        return names;
    }
}
