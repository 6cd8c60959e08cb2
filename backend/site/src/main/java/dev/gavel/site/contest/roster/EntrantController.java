package dev.gavel.site.contest.roster;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Size;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The jury's list of entrants, and the form for one of them. */
@Controller
@RequestMapping("/contests/{slug}/entrants")
class EntrantController {
    @Form(refusedWith = RefusalStatus.ALWAYS_422)
    record DisqualificationForm(
            @Size(max = 1_000, message = "A reason may have at most 1,000 characters.")
            String reason) {
        DisqualificationForm {
            reason = RosterFile.tidy(reason);
        }
    }

    /** Only a button, which can be refused all the same. */
    @Form(refusedWith = RefusalStatus.ALWAYS_422)
    record RemovalForm() {}

    private static final int PAGE_SIZE = 100;
    private static final String FORM = "contest/roster/entrant";
    private static final String TO_LIST = "redirect:/contests/{slug}/entrants";

    private final ContestAccess access;
    private final Entrants entrants;
    private final EntrantEditor editor;
    private final Groups groups;
    private final MemberDetails details;

    EntrantController(
            ContestAccess access, Entrants entrants, EntrantEditor editor, Groups groups, MemberDetails details) {
        this.access = access;
        this.entrants = entrants;
        this.editor = editor;
        this.groups = groups;
        this.details = details;
    }

    @GetMapping
    String list(
            @PathVariable String slug,
            @RequestParam(defaultValue = "") String q,
            @RequestParam(defaultValue = "1") int page,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        ContestViewer contestViewer = contestViewer(slug, viewer, model);
        long id = contestViewer.contest().id();
        String text = RosterFile.tidy(q);
        Paged<Entrant> found =
                entrants.search(id, text, details.entrantsMatching(contestViewer, text), new Paging(page, PAGE_SIZE));
        model.addAttribute("q", q).addAttribute("entrants", found);
        model.addAttribute(
                "people",
                details.ofEntrants(
                        contestViewer, found.items().stream().map(Entrant::id).toList()));
        var admitted = groups.admittedBy(id);
        model.addAttribute("admitted", admitted);
        model.addAttribute(
                "admissible",
                groups.of(viewer).stream()
                        .filter(group -> contestViewer.manager()
                                && group.managedBy(viewer)
                                && admitted.stream().noneMatch(it -> it.id() == group.id()))
                        .toList());
        return "contest/roster/entrants";
    }

    @GetMapping("/new")
    String blank(
            @PathVariable String slug,
            @ModelAttribute("form") EntrantForm form,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        contestViewer(slug, viewer, model);
        return FORM;
    }

    @PostMapping("/new")
    String add(
            @PathVariable String slug,
            @Valid @ModelAttribute("form") EntrantForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer contestViewer = contestViewer(slug, viewer, model);
        return attempt(errors, redirect, () -> editor.add(contestViewer, form).name() + " has entered.");
    }

    @GetMapping("/{id}")
    String show(@PathVariable String slug, @PathVariable long id, @AuthenticationPrincipal Viewer viewer, Model model) {
        entrant(contestViewer(slug, viewer, model), id, model);
        return FORM;
    }

    @PostMapping("/{id}")
    String change(
            @PathVariable String slug,
            @PathVariable long id,
            @Valid @ModelAttribute("form") EntrantForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer contestViewer = contestViewer(slug, viewer, model);
        entrant(contestViewer, id, model);
        return attempt(
                errors, redirect, () -> editor.change(contestViewer, id, form).name() + " is saved.");
    }

    @PostMapping("/{id}/disqualified")
    String setDisqualified(
            @PathVariable String slug,
            @PathVariable long id,
            @RequestParam boolean disqualified,
            @Valid @ModelAttribute("disqualification") DisqualificationForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer contestViewer = contestViewer(slug, viewer, model);
        Entrant entrant = entrant(contestViewer, id, model);
        return attempt(errors, redirect, () -> {
            editor.setDisqualified(contestViewer, entrant, disqualified, form.reason());
            return entrant.name() + (disqualified ? " is disqualified." : " is back on the scoreboard.");
        });
    }

    @PostMapping("/{id}/remove")
    String remove(
            @PathVariable String slug,
            @PathVariable long id,
            @ModelAttribute("removal") RemovalForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer contestViewer = contestViewer(slug, viewer, model);
        Entrant entrant = entrant(contestViewer, id, model);
        return attempt(errors, redirect, () -> {
            editor.remove(contestViewer, entrant);
            return entrant.name() + " is removed.";
        });
    }

    @PostMapping("/groups")
    String setAdmitted(
            @PathVariable String slug,
            @RequestParam long group,
            @RequestParam boolean admitted,
            @AuthenticationPrincipal Viewer viewer,
            RedirectAttributes redirect) {
        ContestViewer contestViewer = access.manager(slug, viewer);
        if (admitted) groups.admit(contestViewer, groups.managed(group, viewer));
        else groups.dismiss(contestViewer, group);
        Flash.success(
                redirect,
                admitted
                        ? "The group's members may now enter."
                        : "The group is no longer admitted. Those who have entered stay.");
        return TO_LIST;
    }

    private ContestViewer contestViewer(String slug, Viewer viewer, Model model) {
        ContestViewer contestViewer = access.jury(slug, viewer);
        model.addAttribute("contestViewer", contestViewer)
                .addAttribute("list", contestViewer.contest().path() + "/entrants")
                .addAttribute("seated", entrants.hasLabelsOrSeats(contestViewer.contestId()));
        return contestViewer;
    }

    private Entrant entrant(ContestViewer contestViewer, long id, Model model) {
        Entrant entrant = editor.get(contestViewer, id);
        model.addAttribute("entrant", entrant).addAttribute("hasRuns", editor.hasRuns(entrant));
        model.asMap().putIfAbsent("form", EntrantForm.of(entrant));
        model.asMap().putIfAbsent("disqualification", new DisqualificationForm(""));
        return entrant;
    }

    /** @param change returns what to tell the user */
    private static String attempt(BindingResult errors, RedirectAttributes redirect, Supplier<String> change) {
        Optional<String> done = FormErrors.attempt(errors, change);
        done.ifPresent(message -> Flash.success(redirect, message));
        return done.isPresent() ? TO_LIST : FORM;
    }
}
