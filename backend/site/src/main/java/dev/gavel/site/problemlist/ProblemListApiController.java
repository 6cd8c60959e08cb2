package dev.gavel.site.problemlist;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.problem.SolveStatistics.Progress;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/lists")
@Tag(name = "Problem lists")
class ProblemListApiController {
    record ProblemListSummary(
            long id,
            String title,
            String owner,

            @Schema(allowableValues = {"draft", "public", "groups"})
            String audience,

            @Schema(description = "How many of its problems you may see")
            int problems,

            @Schema(description = "How many of those you have solved")
            int solved,

            @Schema(description = "How many you have tried without solving")
            int attempted) {
        static ProblemListSummary of(ProblemList list, ListProgress progress) {
            return new ProblemListSummary(
                    list.id(),
                    list.title(),
                    list.owner(),
                    name(list.audience()),
                    progress.total(),
                    progress.solved(),
                    progress.tried());
        }
    }

    record ProblemListDetails(
            @JsonUnwrapped ProblemListSummary summary,
            @Schema(description = "Markdown") String description,
            List<ProblemListChapter> chapters) {}

    record ProblemListChapter(
            @Schema(description = "Empty for the problems that come before any heading")
            String title,

            @Schema(description = "Markdown") String note,
            List<ProblemListItem> problems) {
        static ProblemListChapter of(ShownList.Chapter chapter) {
            return new ProblemListChapter(
                    chapter.title(),
                    chapter.note(),
                    chapter.items().stream().map(ProblemListItem::of).toList());
        }
    }

    record ProblemListItem(
            String slug,
            String title,

            @Schema(
                    description = "Your own; null if you have not tried it",
                    allowableValues = {"attempted", "solved"})
            @Nullable
            String status) {
        static ProblemListItem of(ShownList.Item item) {
            Progress progress = item.progress();
            return new ProblemListItem(
                    item.problem().slug(), item.problem().title(), progress == null ? null : name(progress));
        }
    }

    private final ProblemListAccess access;
    private final ProblemListStore store;
    private final ShownLists shown;

    ProblemListApiController(ProblemListAccess access, ProblemListStore store, ShownLists shown) {
        this.access = access;
        this.store = store;
        this.shown = shown;
    }

    @GetMapping
    @Operation(summary = "List the problem lists that you may see, those of your groups first")
    Paged<ProblemListSummary> listProblemLists(
            @RequestParam(defaultValue = "1") int page,
            @RequestParam(defaultValue = "50") int size,
            @AuthenticationPrincipal @Nullable Viewer viewer) {
        return shown.page(viewer, new Paging(page, size)).map(it -> ProblemListSummary.of(it.list(), it.progress()));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Get a problem list with its chapters and your progress")
    ProblemListDetails getProblemList(@PathVariable long id, @AuthenticationPrincipal @Nullable Viewer viewer) {
        ProblemList list = access.visible(id, viewer);
        ShownList contents = shown.of(store.chapters(id), viewer);
        return new ProblemListDetails(
                ProblemListSummary.of(list, contents.progress()),
                list.description(),
                contents.chapters().stream().map(ProblemListChapter::of).toList());
    }

    private static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
