package dev.gavel.site.contest.participation;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.FormErrors;
import java.util.Optional;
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
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** Lets a contest's entrants form teams by themselves, or stops that. */
@Controller
@RequestMapping("/contests/{slug}/settings/teams")
class TeamSettingsController {
    @Form
    record SizeForm(boolean allowed, String largest) {}

    private static final int USUAL_SIZE = 3;
    private static final int LARGEST_SIZE = 50;
    private static final String PAGE = "contest/participation/team-settings";

    private final ContestAccess access;
    private final Contests contests;
    private final TeamSizes sizes;
    private final TeamInvitations invitations;
    private final AuditLog audit;

    TeamSettingsController(
            ContestAccess access, Contests contests, TeamSizes sizes, TeamInvitations invitations, AuditLog audit) {
        this.access = access;
        this.contests = contests;
        this.sizes = sizes;
        this.invitations = invitations;
        this.audit = audit;
    }

    @GetMapping
    String show(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, Model model) {
        ContestViewer manager = access.manager(slug, viewer);
        Optional<Integer> size = sizes.of(manager.contestId());
        model.addAttribute("contestViewer", manager)
                .addAttribute("form", new SizeForm(size.isPresent(), String.valueOf(size.orElse(USUAL_SIZE))));
        return PAGE;
    }

    @PostMapping
    @Transactional
    String save(
            @PathVariable String slug,
            @ModelAttribute("form") SizeForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer manager = access.manager(slug, viewer);
        int largest = form.largest().matches("[0-9]{1,9}") ? Integer.parseInt(form.largest()) : 0;
        if (form.allowed() && (largest < 2 || largest > LARGEST_SIZE)) {
            FormErrors.reject(errors, "largest", "Give a whole number from 2 to " + LARGEST_SIZE + ".");
            model.addAttribute("contestViewer", manager);
            return PAGE;
        }
        long contestId = contests.lock(manager.contestId()).id();
        if (sizes.of(contestId).orElse(0) != (form.allowed() ? largest : 0)) {
            if (form.allowed()) {
                sizes.set(contestId, largest);
            } else {
                sizes.clear(contestId);
                invitations.renewAll(contestId);
            }
            audit.record(
                    manager,
                    "Changed the settings",
                    form.allowed() ? "Entrants form teams of up to " + largest : "Entrants form no teams");
        }
        Flash.success(redirect, "The settings are saved.");
        return "redirect:/contests/{slug}/settings/teams";
    }
}
