package dev.gavel.site.problemlist;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.roster.Group;
import dev.gavel.site.contest.roster.Groups;
import dev.gavel.site.platform.web.Paging;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The grid of any list that a coach sees, for any group that they manage. */
@Controller
@RequestMapping("/lists/{id}")
class ProgressGridController {
    /** Browsers get slow with larger tables. */
    private static final int CELLS_ON_A_PAGE = 10_000;

    private final ProblemListAccess access;
    private final ProblemListStore store;
    private final ShownLists shown;
    private final Groups groups;
    private final ProgressGrids grids;

    ProgressGridController(
            ProblemListAccess access, ProblemListStore store, ShownLists shown, Groups groups, ProgressGrids grids) {
        this.access = access;
        this.store = store;
        this.shown = shown;
        this.groups = groups;
        this.grids = grids;
    }

    @GetMapping("/grid")
    String grid(
            @PathVariable long id,
            @RequestParam(name = "group", required = false) @Nullable Long groupId,
            @RequestParam(required = false) @Nullable Integer chapter,
            @RequestParam(defaultValue = "") String sort,
            @RequestParam(defaultValue = "1") int page,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        ProblemList list = access.visible(id, viewer);
        List<Group> managed = groups.managedBy(viewer).stream()
                .sorted(Comparator.comparing(group -> !list.groupIds().contains(group.id())))
                .toList();
        model.addAttribute("list", list).addAttribute("groups", managed);
        if (groupId == null && managed.isEmpty()) return "problemlist/grid";

        Group group = groupId == null ? managed.getFirst() : groups.managed(groupId, viewer);
        List<ShownList.Chapter> all = chapters(list);
        List<ShownList.Chapter> chosen = all.stream()
                .filter(it -> chapter != null && it.number() == chapter)
                .toList();
        ProgressGrid grid = grids.of(chosen.isEmpty() ? all : chosen, groups.members(group, viewer));
        var paging = new Paging(
                page, Math.clamp(CELLS_ON_A_PAGE / Math.max(1, grid.columns().size()), 1, Paging.MAX_SIZE));
        model.addAttribute("group", group)
                .addAttribute("chapters", all)
                .addAttribute("chosenChapter", chapter)
                .addAttribute("sort", sort)
                .addAttribute("grid", grid)
                .addAttribute("rows", paging.slice(sort.equals("solved") ? grid.mostSolvedFirst() : grid.rows()));
        return "problemlist/grid";
    }

    @GetMapping("/grid.csv")
    ResponseEntity<byte[]> csv(
            @PathVariable long id, @RequestParam long group, @AuthenticationPrincipal Viewer viewer) {
        ProblemList list = access.visible(id, viewer);
        List<Group.Member> members = groups.members(groups.managed(group, viewer), viewer);
        return grids.of(chapters(list), members).csv().download("list-" + id + "-group-" + group + ".csv");
    }

    /** With the published problems alone, so that the totals are out of as many as the members see. */
    private List<ShownList.Chapter> chapters(ProblemList list) {
        return shown.of(store.chapters(list.id()), null).chapters().stream()
                .filter(chapter -> !chapter.items().isEmpty())
                .toList();
    }
}
