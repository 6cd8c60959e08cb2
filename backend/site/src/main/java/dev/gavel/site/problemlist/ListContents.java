package dev.gavel.site.problemlist;

import java.util.List;

/**
 * All that a save sets.
 *
 * @param groupIds kept in rising order, and only if the list is for groups
 */
record ListContents(
        String title, String description, ListAudience audience, List<Long> groupIds, List<ListChapter> chapters) {
    ListContents {
        groupIds = audience == ListAudience.GROUPS
                ? groupIds.stream().distinct().sorted().toList()
                : List.of();
    }

    static ListContents of(ProblemList list, List<ListChapter> chapters) {
        return new ListContents(list.title(), list.description(), list.audience(), list.groupIds(), chapters);
    }
}
