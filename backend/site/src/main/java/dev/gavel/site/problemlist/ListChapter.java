package dev.gavel.site.problemlist;

import java.util.List;

/**
 * A chapter as it is stored, with its hidden problems too.
 *
 * @param title empty for the problems that come before any heading
 * @param note Markdown; may be empty
 */
record ListChapter(String title, String note, List<Long> problemIds) {
    static List<Long> problemIds(List<ListChapter> chapters) {
        return chapters.stream().flatMap(chapter -> chapter.problemIds.stream()).toList();
    }
}
