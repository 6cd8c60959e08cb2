package dev.gavel.site.contest.imports.files;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The errors that stop an import, and the notes on what it cannot do as its files say. */
public final class Remarks {
    private static final int MAX_ERRORS = 100;
    private static final int MAX_SUBJECTS = 20;

    private final List<String> errors = new ArrayList<>();
    private final Map<String, Set<String>> notes = new LinkedHashMap<>();
    private int errorCount;

    /** Takes a place such as "teams.tsv, line 4". */
    public void error(String place, String sentence) {
        if (++errorCount <= MAX_ERRORS) errors.add(place + ": " + sentence);
    }

    public void note(String sentence) {
        notes.putIfAbsent(sentence, new LinkedHashSet<>());
    }

    /** All subjects with the same words share one note, in which they follow a colon. */
    public void note(String words, String subject) {
        notes.computeIfAbsent(words, _ -> new LinkedHashSet<>()).add(StringUtils.abbreviate(subject, "…", 120));
    }

    public boolean hasErrors() {
        return errorCount > 0;
    }

    public List<String> errors() {
        if (errorCount <= MAX_ERRORS) return List.copyOf(errors);
        return Stream.concat(errors.stream(), Stream.of("There are " + (errorCount - MAX_ERRORS) + " more errors."))
                .toList();
    }

    public List<String> notes() {
        return notes.entrySet().stream()
                .map(note ->
                        note.getValue().isEmpty() ? note.getKey() : note.getKey() + ": " + some(note.getValue()) + ".")
                .toList();
    }

    /** The first few, and how many more there are. */
    public static String some(Collection<String> subjects) {
        String first = subjects.stream().limit(MAX_SUBJECTS).collect(Collectors.joining(", "));
        return subjects.size() <= MAX_SUBJECTS ? first : first + " and " + (subjects.size() - MAX_SUBJECTS) + " more";
    }
}
