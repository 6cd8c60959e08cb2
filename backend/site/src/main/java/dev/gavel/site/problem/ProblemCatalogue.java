package dev.gavel.site.problem;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.problem.SolveStatistics.Acceptance;
import dev.gavel.site.problem.SolveStatistics.Progress;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The problems as one viewer sees them, searched and paged. A page costs the same few queries whatever its length. */
@Component
public class ProblemCatalogue {
    /** A row of the list. Its progress is null if the viewer has not tried the problem. */
    public record Entry(
            Problem problem,
            Acceptance acceptance,
            @Nullable Progress progress) {}

    private final ProblemIndexCache indexCache;
    private final ProblemAccess access;
    private final SolveStatistics records;

    ProblemCatalogue(ProblemIndexCache indexCache, ProblemAccess access, SolveStatistics records) {
        this.indexCache = indexCache;
        this.access = access;
        this.records = records;
    }

    /** The problems that the viewer manages and that match the search, the newest first. */
    public Paged<Entry> managedBy(Viewer viewer, @Nullable String search, Paging paging) {
        var filter = new ProblemFilter(search, null, null, null, "newest");
        return list(problem -> access.mayManage(problem, viewer), filter, LanguageWishes.NONE, viewer, paging);
    }

    /** The problems that the viewer sees and that match the search, the oldest first. */
    public Paged<Entry> search(String text, @Nullable Viewer viewer, Paging paging) {
        return search(new ProblemFilter(text, null, null, null, null), LanguageWishes.NONE, viewer, paging);
    }

    Paged<Entry> search(ProblemFilter filter, LanguageWishes wishes, @Nullable Viewer viewer, Paging paging) {
        return list(problem -> access.maySee(problem, viewer), filter, wishes, viewer, paging);
    }

    Entry entry(Problem problem, @Nullable Viewer viewer) {
        return entries(List.of(problem), progressOn(List.of(problem), viewer)).getFirst();
    }

    /** The commonest tags of the problems that the viewer sees, in alphabetical order. */
    List<String> tags(@Nullable Viewer viewer) {
        return indexCache.current().tags(hidden -> access.maySee(hidden, viewer));
    }

    private Paged<Entry> list(
            Predicate<Problem> allowed,
            ProblemFilter filter,
            LanguageWishes wishes,
            @Nullable Viewer viewer,
            Paging paging) {
        ProblemFilter.Status status = filter.chosenStatus();
        // Only a filter by status needs all that the viewer has ever tried.
        Map<Long, Progress> all = status == null || viewer == null ? Map.of() : records.progressOf(viewer.id());
        Predicate<Problem> wanted = status == null ? allowed : allowed.and(it -> has(status, all.get(it.id())));
        List<Problem> found = indexCache.current().find(filter, wishes, wanted);
        List<Problem> shown = paging.slice(found).items();
        return paging.of(entries(shown, status == null ? progressOn(shown, viewer) : all), found.size());
    }

    private static boolean has(ProblemFilter.Status status, @Nullable Progress progress) {
        return switch (status) {
            case SOLVED -> progress == Progress.SOLVED;
            case ATTEMPTED -> progress == Progress.ATTEMPTED;
            case UNSOLVED -> progress != Progress.SOLVED;
            case UNTRIED -> progress == null;
        };
    }

    private Map<Long, Progress> progressOn(List<Problem> problems, @Nullable Viewer viewer) {
        return viewer == null ? Map.of() : records.progressOf(viewer.id(), ids(problems));
    }

    private List<Entry> entries(List<Problem> problems, Map<Long, Progress> progress) {
        if (problems.isEmpty()) return List.of();
        Map<Long, Acceptance> acceptance = records.acceptanceOf(ids(problems));
        return problems.stream()
                .map(it -> new Entry(it, acceptance.getOrDefault(it.id(), Acceptance.NONE), progress.get(it.id())))
                .toList();
    }

    private static List<Long> ids(List<Problem> problems) {
        return problems.stream().map(Problem::id).toList();
    }
}
