package dev.gavel.site.problem;

import dev.gavel.packaging.Difficulty;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.Paging;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class ProblemController {
    private static final int PAGE_SIZE = 50;

    private final ProblemCatalogue catalogue;
    private final ProblemAccess access;
    private final ProblemPageModel problemPage;
    private final ContestProblemAccess contestAccess;

    ProblemController(
            ProblemCatalogue catalogue,
            ProblemAccess access,
            ProblemPageModel problemPage,
            ContestProblemAccess contestAccess) {
        this.catalogue = catalogue;
        this.access = access;
        this.problemPage = problemPage;
        this.contestAccess = contestAccess;
    }

    @GetMapping("/problems")
    String list(
            ProblemFilter filter,
            @RequestParam(defaultValue = "1") int page,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            Model model) {
        model.addAttribute(
                        "problems",
                        catalogue.search(filter, LanguageWishes.ofReader(), viewer, new Paging(page, PAGE_SIZE)))
                .addAttribute("tags", catalogue.tags(viewer))
                .addAttribute("difficulties", Difficulty.values())
                .addAttribute("filter", filter);
        return "problem/list";
    }

    @GetMapping("/problems/{slug}")
    String problem(
            @PathVariable String slug,
            @RequestParam(required = false) @Nullable String lang,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            Model model) {
        Problem problem = access.visible(slug, viewer);
        if (access.maySee(problem, viewer)) return problemPage.show(problem, lang, viewer, model);
        return "redirect:" + contestAccess.pageOf(problem, viewer).orElse("/problems");
    }
}
