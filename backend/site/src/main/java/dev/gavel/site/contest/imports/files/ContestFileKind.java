package dev.gavel.site.contest.imports.files;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that describe a contest. Each is known by its name, in whatever folder it lies. */
public enum ContestFileKind {
    CONTEST("contest"),
    PROBLEMS("problems"),
    /** The older form of {@link #PROBLEMS}. */
    PROBLEM_SET("problemset"),
    GROUPS("groups", "id", "name"),
    ORGANIZATIONS("organizations"),
    TEAMS(
            "teams",
            "id",
            "icpc_id",
            "group_ids",
            "name",
            "institution",
            "institution_short_name",
            "country",
            "institution_id"),
    ACCOUNTS("accounts", "type", "name", "username", "password", "ip");

    /** DOMjudge's manual has teams2.tsv, and a browser calls a second download teams (1).tsv. */
    private static final Pattern NAME = Pattern.compile("(?:.*/)?([a-z]+)2?(?: ?\\(\\d+\\))?\\.(json|ya?ml|tsv)");

    private final String stem;

    @SuppressWarnings("ImmutableEnumChecker") // It is made by List.of.
    private final List<String> columns;

    ContestFileKind(String stem, String... columns) {
        this.stem = stem;
        this.columns = List.of(columns);
    }

    public static Optional<ContestFileKind> of(String path) {
        Matcher name = NAME.matcher(path.toLowerCase(Locale.ROOT));
        if (!name.matches() || ("/" + path).contains("/other-systems/")) return Optional.empty();
        return Stream.of(values())
                .filter(kind -> kind.stem.equals(name.group(1)) && !(isTsv(path) && kind.columns.isEmpty()))
                .findFirst();
    }

    static boolean isTsv(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(".tsv");
    }

    String stem() {
        return stem;
    }

    /** What its TSV form has in each column, as the keys of its other forms. */
    List<String> columns() {
        return columns;
    }
}
