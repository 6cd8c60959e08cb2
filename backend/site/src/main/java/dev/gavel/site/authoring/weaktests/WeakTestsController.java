package dev.gavel.site.authoring.weaktests;

import dev.gavel.blob.Blob;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.authoring.editor.DraftTestAdder;
import dev.gavel.site.counterexample.FoundInput;
import dev.gavel.site.counterexample.ProgramToSearch;
import dev.gavel.site.counterexample.SearchBudgets;
import dev.gavel.site.counterexample.SearchPurpose;
import dev.gavel.site.counterexample.SearchStarter;
import dev.gavel.site.counterexample.StoredSearches;
import dev.gavel.site.judge.JudgeRegistry;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemAccess;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.units.DurationText;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
@RequestMapping("/authoring/problems/{slug}/weak-tests")
class WeakTestsController {
    private final ProblemAccess access;
    private final ProblemVersions versions;
    private final WeakTestSuspects suspects;
    private final WeakTestsReader reader;
    private final SearchStarter starter;
    private final StoredSearches searches;
    private final SearchBudgets budgets;
    private final DraftTestAdder draft;
    private final JudgeRegistry judges;

    WeakTestsController(
            ProblemAccess access,
            ProblemVersions versions,
            WeakTestSuspects suspects,
            WeakTestsReader reader,
            SearchStarter starter,
            StoredSearches searches,
            SearchBudgets budgets,
            DraftTestAdder draft,
            JudgeRegistry judges) {
        this.access = access;
        this.versions = versions;
        this.suspects = suspects;
        this.reader = reader;
        this.starter = starter;
        this.searches = searches;
        this.budgets = budgets;
        this.draft = draft;
        this.judges = judges;
    }

    @GetMapping
    String show(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, Model model) {
        Problem problem = access.managed(slug, viewer);
        model.addAttribute("problem", problem)
                .addAttribute("version", versions.currentOf(problem))
                .addAttribute("path", pathOf(problem))
                .addAttribute("obstacle", obstacle(problem).orElse(null))
                .addAttribute("report", reader.latest(problem, viewer).orElse(null))
                .addAttribute("mostSubmissions", WeakTestSuspects.MOST_SUBMISSIONS)
                .addAttribute(
                        "budget",
                        DurationText.seconds(budgets.of(SearchPurpose.WEAK_TESTS))
                                .replace(' ', '\u00a0'))
                .addAttribute("availability", judges.availability());
        return "authoring/weaktests/problem";
    }

    @PostMapping
    String start(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, RedirectAttributes redirect) {
        Problem problem = access.managed(slug, viewer);
        return attempt(problem, redirect, () -> {
            obstacle(problem).ifPresent(obstacle -> {
                throw RefusedException.conflict(obstacle);
            });
            List<ProgramToSearch> programs = suspects.of(problem, viewer);
            if (programs.isEmpty())
                throw RefusedException.conflict(
                        "There is nothing to search yet: no accepted submission, and no wrong jury solution.");
            starter.startForWeakTests(problem, programs, viewer);
        });
    }

    @PostMapping("/stop")
    String stop(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer) {
        Problem problem = access.managed(slug, viewer);
        searches.latestForWeakTests(problem.id()).ifPresent(searches::stop);
        return "redirect:" + pathOf(problem);
    }

    @PostMapping("/tests")
    String add(
            @PathVariable String slug,
            @RequestParam(defaultValue = "0") long program,
            @AuthenticationPrincipal Viewer viewer,
            RedirectAttributes redirect) {
        Problem problem = access.managed(slug, viewer);
        return attempt(problem, redirect, () -> {
            FoundInput found = reader.latest(problem, viewer).stream()
                    .flatMap(report -> report.gaps().stream())
                    .filter(gap -> gap.programId() == program)
                    .flatMap(gap ->
                            Stream.ofNullable(gap.failing().getFirst().program().found()))
                    .findFirst()
                    .orElseThrow(() ->
                            RefusedException.conflict("A later search has replaced the one that found this input."));
            Blob answer = Objects.requireNonNull(found.answer());
            Flash.success(redirect, draft.add(problem, found.input(), answer, found.likeTest(), viewer) + ".");
        });
    }

    /** Why the problem cannot be searched. */
    private Optional<String> obstacle(Problem problem) {
        if (!versions.currentOf(problem).searchable())
            return Optional.of("Only a problem whose programs read an input and write an answer can be searched.");
        return versions.draftOf(problem).toSearch().accepted().isEmpty()
                ? Optional.of("The problem needs an accepted jury solution, which tells the right answers.")
                : Optional.empty();
    }

    private static String attempt(Problem problem, RedirectAttributes redirect, Runnable action) {
        try {
            action.run();
        } catch (RefusedException refusal) {
            Flash.error(redirect, refusal.getMessage());
        }
        return "redirect:" + pathOf(problem);
    }

    private static String pathOf(Problem problem) {
        return "/authoring/problems/" + problem.slug() + "/weak-tests";
    }
}
