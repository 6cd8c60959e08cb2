package dev.gavel.site.problemlist;

import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.gavel.site.contest.roster.Group;
import dev.gavel.site.problem.Problem;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a refused save would change in the version that someone saved meanwhile.
 *
 * @param revision that version's
 */
record ListConflict(int revision, List<Line> lines) {
    /** @param sign {@code -} for a line of theirs, {@code +} for one of the editor's, a space for both, {@code @} for a gap */
    record Line(String sign, String text) {}

    /** Comparing takes time in proportion to the square of this. Longer texts are shown whole. */
    private static final int MAX_COMPARED_LINES = 3000;

    /** The problems are those of both versions that the editor may see, and the groups those that they may choose. */
    static ListConflict between(
            int revision, ListContents theirs, ListContents mine, Map<Long, Problem> problems, List<Group> groups) {
        List<String> before = text(theirs, problems, groups);
        List<String> after = text(mine, problems, groups);
        if (before.size() + after.size() > MAX_COMPARED_LINES) {
            return new ListConflict(
                    revision,
                    Stream.concat(
                                    before.stream().map(it -> new Line("-", it)),
                                    after.stream().map(it -> new Line("+", it)))
                            .toList());
        }
        List<Line> lines =
                UnifiedDiffUtils.generateUnifiedDiff("", "", before, DiffUtils.diff(before, after), 1).stream()
                        // The first three are the two files' names and the first hunk's position.
                        .skip(3)
                        .map(line -> new Line(line.substring(0, 1), line.startsWith("@") ? "" : line.substring(1)))
                        .toList();
        return new ListConflict(revision, lines);
    }

    private static List<String> text(ListContents contents, Map<Long, Problem> problems, List<Group> groups) {
        String audience = switch (contents.audience()) {
            case DRAFT -> "nobody yet";
            case PUBLIC -> "everyone";
            case GROUPS ->
                groups.stream()
                        .filter(group -> contents.groupIds().contains(group.id()))
                        .map(Group::name)
                        .collect(joining(", "));
        };
        return String.join(
                        "\n",
                        "Title: " + contents.title(),
                        "For: " + audience,
                        "Description: " + contents.description(),
                        OutlineSyntax.write(contents.chapters(), problems))
                .lines()
                .toList();
    }
}
