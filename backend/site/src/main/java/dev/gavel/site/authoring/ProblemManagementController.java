package dev.gavel.site.authoring;

import dev.gavel.packaging.Difficulty;
import dev.gavel.packaging.imports.PackageFormats;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.authoring.editor.draft.DraftChanges;
import dev.gavel.site.authoring.imports.ImportSettings;
import dev.gavel.site.authoring.imports.PackageImports;
import dev.gavel.site.authoring.verification.VerificationRuns;
import dev.gavel.site.authoring.verification.VerificationStatus;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemAccess;
import dev.gavel.site.problem.ProblemCatalogue;
import dev.gavel.site.problem.ProblemListing;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.problem.Problems;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** An author's problems, and the page that manages one. */
@Controller
@RequestMapping("/authoring")
class ProblemManagementController {
    private static final int PAGE_SIZE = 50;
    private static final Paging RECENT = new Paging(1, 5);

    private final ProblemCatalogue catalogue;
    private final Problems problems;
    private final ProblemVersions versions;
    private final ProblemAccess access;
    private final PackageImports imports;
    private final VerificationRuns verifications;
    private final DraftChanges changes;
    private final ImportSettings settings;

    ProblemManagementController(
            ProblemCatalogue catalogue,
            Problems problems,
            ProblemVersions versions,
            ProblemAccess access,
            PackageImports imports,
            VerificationRuns verifications,
            DraftChanges changes,
            ImportSettings settings) {
        this.catalogue = catalogue;
        this.problems = problems;
        this.versions = versions;
        this.access = access;
        this.imports = imports;
        this.verifications = verifications;
        this.changes = changes;
        this.settings = settings;
    }

    @ModelAttribute("packageFormats")
    String packageFormats() {
        return PackageFormats.names();
    }

    @ModelAttribute("maxUploadBytes")
    long maxUploadBytes() {
        return settings.maxUploadBytes();
    }

    @GetMapping
    String home(
            @RequestParam(required = false) @Nullable String q,
            @RequestParam(defaultValue = "1") int page,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        model.addAttribute("problems", catalogue.managedBy(viewer, q, new Paging(page, PAGE_SIZE)))
                .addAttribute("search", q)
                .addAttribute("imports", imports.list(viewer, RECENT));
        return "authoring/home";
    }

    @GetMapping("/problems/{slug}")
    String manage(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, Model model) {
        Problem problem = access.managed(slug, viewer);
        return page(problem, problem.listing(), model.addAttribute("form", ListingForm.of(problem.listing())));
    }

    /** Saves the fields that were edited, unless someone has given one of them another value meanwhile. */
    @PostMapping("/problems/{slug}")
    @Transactional
    String relist(
            @PathVariable String slug,
            @Valid @ModelAttribute("form") ListingForm form,
            BindingResult errors,
            ListingForm.Shown filled,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        Problem problem = problems.lock(access.managed(slug, viewer));
        ProblemListing shown = filled.or(problem.listing());
        if (!errors.hasErrors()) {
            ListingForm.faults(form.toListing()).forEach((field, fault) -> FormErrors.reject(errors, field, fault));
        }
        if (errors.hasErrors()) return page(problem, shown, model);
        ProblemListing mine = problem.listing().keepingEdits(shown, form.toListing());
        ProblemListing theirs = form.toListing().keepingEdits(shown, problem.listing());
        ListingForm.conflicts(mine, theirs).forEach((field, conflict) -> FormErrors.reject(errors, field, conflict));
        if (errors.hasErrors()) return page(problem, shown.keepingEdits(mine, theirs), model);
        problems.relist(problem, mine);
        Flash.success(redirect, "Saved.");
        return "redirect:/authoring/problems/{slug}";
    }

    @PostMapping("/problems/{slug}/visibility")
    String setPublished(
            @PathVariable String slug,
            @RequestParam boolean published,
            @RequestParam(defaultValue = "false") boolean override,
            @RequestParam(defaultValue = "false") boolean withoutDraft,
            @AuthenticationPrincipal Viewer viewer,
            RedirectAttributes redirect) {
        Problem problem = access.managed(slug, viewer);
        if (published && !withoutDraft && changes.of(problem).isPresent()) {
            Flash.error(
                    redirect,
                    problem.title()
                            + " was not published, since its draft has newer changes. Choose which to publish.");
            return "redirect:/authoring/problems/{slug}";
        }
        if (published && !override && verifications.status(versions.draftOf(problem)) == VerificationStatus.FAILED) {
            Flash.error(redirect, problem.title() + " fails verification, so it was not published.");
            return "redirect:/authoring/problems/{slug}/verify";
        }
        if (problems.setPublished(problem, published))
            Flash.success(redirect, problem.title() + (published ? " is published." : " is hidden."));
        else Flash.error(redirect, problem.title() + " was not published. " + problems.whyHidden(problem));
        return "redirect:/authoring/problems/{slug}";
    }

    private String page(Problem problem, ProblemListing shown, Model model) {
        model.addAttribute("problem", problem)
                .addAttribute("filled", ListingForm.Shown.of(shown))
                .addAttribute("version", versions.currentOf(problem))
                .addAttribute("verificationStatus", verifications.status(versions.draftOf(problem)))
                .addAttribute("difficulties", Difficulty.values());
        return "authoring/problem";
    }
}
