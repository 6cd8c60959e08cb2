package dev.gavel.site.problemlist;

import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.SolveStatistics.Progress;
import dev.gavel.statement.Markdown;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list's chapters as one viewer sees them.
 *
 * @param next the first problem that they have not solved
 * @param unpublished how many of the stored problems readers do not see; only for the list's editors to know
 */
record ShownList(
        List<Chapter> chapters,
        ListProgress progress,
        @Nullable Item next,
        int unpublished) {
    /** @param number from 1, among those that are shown */
    record Chapter(int number, String title, String note, List<Item> items, ListProgress progress) {
        public String noteHtml() {
            return html(note);
        }
    }

    /** @param number from 1 through the whole list, among those that are shown */
    record Item(int number, Problem problem, @Nullable Progress progress) {}

    /** A list has no files, so a relative link leads to a problem. */
    static String html(String markdown) {
        return Markdown.toHtml(markdown, "/problems");
    }
}
