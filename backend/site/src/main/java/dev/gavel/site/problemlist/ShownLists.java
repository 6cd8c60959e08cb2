package dev.gavel.site.problemlist;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemAccess;
import dev.gavel.site.problem.Problems;
import dev.gavel.site.problem.SolveStatistics;
import dev.gavel.site.problem.SolveStatistics.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Takes out of lists what a viewer may not see, and adds that viewer's progress, in a fixed number of statements. */
@Component
class ShownLists {
    record Summary(ProblemList list, ProblemListAccess.Section section, List<String> groups, ListProgress progress) {}

    private final ProblemListAccess lists;
    private final Problems problems;
    private final ProblemAccess problemAccess;
    private final SolveStatistics statistics;

    ShownLists(ProblemListAccess lists, Problems problems, ProblemAccess problemAccess, SolveStatistics statistics) {
        this.lists = lists;
        this.problems = problems;
        this.problemAccess = problemAccess;
        this.statistics = statistics;
    }

    Paged<Summary> page(@Nullable Viewer viewer, Paging paging) {
        Paged<ProblemListAccess.Offered> page = lists.page(viewer, paging);
        Map<Long, Progress> progress = progress(
                viewer,
                page.items().stream()
                        .flatMap(it -> it.problemIds().stream())
                        .distinct()
                        .toList());
        return page.map(
                it -> new Summary(it.list(), it.section(), it.groups(), ListProgress.of(it.problemIds(), progress)));
    }

    ShownList of(List<ListChapter> stored, @Nullable Viewer viewer) {
        Map<Long, Problem> visible = visibleProblems(stored, viewer);
        List<Long> visibleIds = List.copyOf(visible.keySet());
        Map<Long, Progress> progress = progress(viewer, visibleIds);
        List<ShownList.Chapter> chapters = new ArrayList<>();
        int number = 0;
        for (ListChapter chapter : stored) {
            List<ShownList.Item> items = new ArrayList<>();
            for (Long id : chapter.problemIds()) {
                Problem problem = visible.get(id);
                if (problem != null) items.add(new ShownList.Item(++number, problem, progress.get(id)));
            }
            // Its title and note would tell what the hidden problems are about.
            if (items.isEmpty() && !chapter.problemIds().isEmpty()) continue;
            List<Long> ids = items.stream().map(item -> item.problem().id()).toList();
            chapters.add(new ShownList.Chapter(
                    chapters.size() + 1, chapter.title(), chapter.note(), items, ListProgress.of(ids, progress)));
        }
        ShownList.Item next = chapters.stream()
                .flatMap(chapter -> chapter.items().stream())
                .filter(item -> item.progress() != Progress.SOLVED)
                .findFirst()
                .orElse(null);
        int published =
                (int) visible.values().stream().filter(Problem::published).count();
        return new ShownList(
                chapters,
                ListProgress.of(visibleIds, progress),
                next,
                ListChapter.problemIds(stored).size() - published);
    }

    /** By id. A problem that the viewer can read only inside a contest is not among them. */
    Map<Long, Problem> visibleProblems(List<ListChapter> chapters, @Nullable Viewer viewer) {
        return problems.withIds(ListChapter.problemIds(chapters)).stream()
                .filter(problem -> problemAccess.maySee(problem, viewer))
                .collect(toMap(Problem::id, identity()));
    }

    private Map<Long, Progress> progress(@Nullable Viewer viewer, List<Long> problemIds) {
        return viewer == null || problemIds.isEmpty() ? Map.of() : statistics.progressOf(viewer.id(), problemIds);
    }
}
