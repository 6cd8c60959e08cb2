package dev.gavel.site.problemlist;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.statement.Markdown;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The pages that solvers see. */
@Controller
@RequestMapping("/lists")
class ProblemListController {
    private static final int PAGE_SIZE = 30;

    private final ProblemListAccess access;
    private final ProblemListStore store;
    private final ShownLists shown;

    ProblemListController(ProblemListAccess access, ProblemListStore store, ShownLists shown) {
        this.access = access;
        this.store = store;
        this.shown = shown;
    }

    @GetMapping
    String index(
            @RequestParam(defaultValue = "1") int page, @AuthenticationPrincipal @Nullable Viewer viewer, Model model) {
        Paged<ShownLists.Summary> lists = shown.page(viewer, new Paging(page, PAGE_SIZE));
        model.addAttribute("lists", lists)
                .addAttribute(
                        "sections",
                        lists.items().stream()
                                .collect(groupingBy(
                                        it -> it.section().name().toLowerCase(Locale.ROOT),
                                        LinkedHashMap::new,
                                        toList())));
        return "problemlist/index";
    }

    @GetMapping("/{id}")
    String show(@PathVariable long id, @AuthenticationPrincipal @Nullable Viewer viewer, Model model) {
        ProblemList list = access.visible(id, viewer);
        ShownList contents = shown.of(store.chapters(id), viewer);
        String description = ShownList.html(list.description());
        boolean formulas = Stream.concat(
                        Stream.of(description), contents.chapters().stream().map(ShownList.Chapter::noteHtml))
                .anyMatch(Markdown::hasFormulas);
        model.addAttribute("list", list)
                .addAttribute("shown", contents)
                .addAttribute("description", description)
                .addAttribute("formulas", formulas);
        return "problemlist/list";
    }
}
