package dev.gavel.site.contest.imports.files;

import static java.util.Objects.requireNonNull;

import dev.gavel.yaml.YamlValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Chooses one file of each kind, and reads them. */
final class ContestFilesReader {
    private record Document(String path, YamlValue value) {}

    private final Map<String, byte[]> files;
    private final Remarks remarks;

    ContestFilesReader(Map<String, byte[]> files, Remarks remarks) {
        this.files = files;
        this.remarks = remarks;
    }

    ContestDescription read() {
        ListedContest contest = null;
        List<Document> problemLists = new ArrayList<>();
        document(ContestFileKind.PROBLEMS).ifPresent(problemLists::add);
        document(ContestFileKind.PROBLEM_SET).ifPresent(problemLists::add);
        Document settings = document(ContestFileKind.CONTEST).orElse(null);
        Fields fields = settings == null
                ? null
                : Fields.of(settings.path(), settings.value(), remarks).orElse(null);
        if (settings != null && fields != null) {
            contest = ListedContest.read(settings.path(), fields);
            fields.value("problems", "problemset")
                    .ifPresent(list -> problemLists.add(new Document(settings.path(), list)));
            fields.noteUnused();
        }
        return new ContestDescription(
                contest,
                problems(problemLists),
                unique(list(ContestFileKind.GROUPS, ListedGroup::read), "id", ListedGroup::id, ListedGroup::place),
                unique(
                        list(ContestFileKind.ORGANIZATIONS, it -> ListedOrganization.read(it, remarks)),
                        "id",
                        ListedOrganization::id,
                        ListedOrganization::place),
                unique(
                        list(ContestFileKind.TEAMS, it -> ListedTeam.read(it, remarks)),
                        "id",
                        ListedTeam::id,
                        ListedTeam::place),
                unique(
                        list(ContestFileKind.ACCOUNTS, it -> ListedAccount.read(it, remarks)),
                        "username",
                        it -> it.username().toLowerCase(Locale.ROOT),
                        ListedAccount::place));
    }

    private List<ListedProblem> problems(List<Document> lists) {
        if (lists.isEmpty()) return List.of();
        Document first = lists.getFirst();
        lists.stream()
                .skip(1)
                .forEach(other -> remarks.note("Lists of problems that give way to " + first.path(), other.path()));
        YamlValue list = first.value() instanceof YamlValue.Mapping map
                ? map.entries().getOrDefault("problems", map.entries().getOrDefault("problemset", map))
                : first.value();
        List<ListedProblem> problems = Fields.readAll(first.path(), list, remarks, ListedProblem::read);
        return unique(
                unique(problems, "id", it -> it.id().toLowerCase(Locale.ROOT), ListedProblem::place),
                "label",
                ListedProblem::label,
                ListedProblem::place);
    }

    private <T> List<T> list(ContestFileKind kind, Function<Fields, Optional<T>> reader) {
        return document(kind)
                .map(it -> Fields.readAll(it.path(), it.value(), remarks, reader))
                .orElse(List.of());
    }

    /** A TSV file says least, and is often kept beside the file that has replaced it. */
    private Optional<Document> document(ContestFileKind kind) {
        List<String> paths = files.keySet().stream()
                .filter(path -> ContestFileKind.of(path).equals(Optional.of(kind)))
                .sorted(Comparator.comparing(ContestFileKind::isTsv).thenComparing(Comparator.naturalOrder()))
                .toList();
        if (paths.isEmpty()) return Optional.empty();
        String path = paths.getFirst();
        for (String other : paths.subList(1, paths.size())) {
            if (ContestFileKind.isTsv(other) && !ContestFileKind.isTsv(path))
                remarks.note(other + " is not used, since there is " + path + ".");
            else remarks.error(other, "There is " + path + " too. Send only one of them.");
        }
        Optional<YamlValue> value = new FileDecoder(path, remarks).read(kind, requireNonNull(files.get(path)));
        if (value.isEmpty() && !remarks.hasErrors()) remarks.note("Files that are empty", path);
        return value.map(it -> new Document(path, it));
    }

    private <T> List<T> unique(List<T> all, String field, Function<T, String> key, Function<T, String> place) {
        Map<String, T> seen = new HashMap<>();
        List<T> kept = new ArrayList<>();
        for (T item : all) {
            String value = key.apply(item);
            T earlier = value.isEmpty() ? null : seen.putIfAbsent(value, item);
            if (earlier == null) kept.add(item);
            else
                remarks.error(
                        place.apply(item),
                        "The %s %s is also at %s.".formatted(field, Fields.quoted(value), place.apply(earlier)));
        }
        return kept;
    }
}
