package dev.gavel.language;

import dev.gavel.explanation.Reason;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the source file that starts a program.
 *
 * @param sources their texts by path, in order
 */
record EntryFileFinder(Recipe recipe, Map<String, String> sources) {
    private static final Pattern NOT_A_WORD = Pattern.compile("(?U)[^\\w-]+");

    String find(Start start) throws BuildRejection {
        List<String> paths = List.copyOf(sources.keySet());
        if (start instanceof Start.At(String path) && paths.contains(path)) return path;
        Optional<String> evident =
                only(paths).or(() -> byName(paths)).or(() -> byContents(paths)).or(() -> only(notImported(paths)));
        if (evident.isPresent()) return evident.get();
        if (start instanceof Start.EvidentOrFirst) return notImported(paths).getFirst();
        String all = String.join(", ", paths);
        throw new BuildRejection(
                recipe.entryFiles().isEmpty()
                        ? Reason.START_UNCLEAR.with(all)
                        : Reason.START_UNNAMED.with(all, String.join("\n", recipe.entryFiles())));
    }

    private Optional<String> byName(List<String> paths) {
        for (String name : recipe.entryFiles()) {
            if (paths.contains(name)) return Optional.of(name);
            Optional<String> named = only(paths.stream()
                    .filter(path -> FileNames.name(path).equalsIgnoreCase(name))
                    .toList());
            if (named.isPresent()) return named;
        }
        return Optional.empty();
    }

    /** A helper with a self-test looks like a main too. Other judges start the first file, which then imports it. */
    private Optional<String> byContents(List<String> paths) {
        Pattern main = Pattern.compile(recipe.entryPattern());
        Set<String> helpers = importedBy(paths.getFirst());
        return only(sources.entrySet().stream()
                        .filter(source -> main.matcher(source.getValue()).find())
                        .map(Map.Entry::getKey)
                        .toList())
                .filter(path -> !helpers.contains(FileNames.stem(path)));
    }

    /** All, if they import each other in a ring. */
    private List<String> notImported(List<String> paths) {
        Set<String> imported =
                paths.stream().flatMap(path -> importedBy(path).stream()).collect(Collectors.toSet());
        List<String> rest = paths.stream()
                .filter(path -> !imported.contains(FileNames.stem(path)))
                .toList();
        return rest.isEmpty() ? paths : rest;
    }

    private Set<String> importedBy(String path) {
        if (recipe.importPattern().isEmpty()) return Set.of();
        return Pattern.compile(recipe.importPattern())
                .matcher(sources.getOrDefault(path, ""))
                .results()
                .flatMap(found -> NOT_A_WORD.splitAsStream(found.group()))
                .filter(word -> !word.equals(FileNames.stem(path)))
                .collect(Collectors.toSet());
    }

    private static Optional<String> only(List<String> paths) {
        return paths.size() == 1 ? Optional.of(paths.getFirst()) : Optional.empty();
    }
}
