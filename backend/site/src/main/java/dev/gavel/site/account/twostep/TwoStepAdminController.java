package dev.gavel.site.account.twostep;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.SecondSteps;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** Lets an admin require a second step of the staff, and remove that of someone who has lost theirs. */
@Controller
class TwoStepAdminController {
    private static final int PAGE_SIZE = 50;

    private final Accounts accounts;
    private final SecondSteps secondSteps;
    private final StaffRequirement requirement;

    TwoStepAdminController(Accounts accounts, SecondSteps secondSteps, StaffRequirement requirement) {
        this.accounts = accounts;
        this.secondSteps = secondSteps;
        this.requirement = requirement;
    }

    @GetMapping("/admin/two-step")
    String show(@AuthenticationPrincipal Viewer viewer, @RequestParam(defaultValue = "1") int page, Model model) {
        model.addAttribute("required", requirement.isOn());
        model.addAttribute("adminHasIt", secondSteps.of(viewer.id()).isPresent());
        model.addAttribute("staff", requirement.staff(new Paging(page, PAGE_SIZE)));
        model.addAttribute("without", requirement.countWithout());
        return "account/twostep/staff";
    }

    @PostMapping("/admin/two-step")
    String require(
            @AuthenticationPrincipal Viewer viewer, @RequestParam boolean required, RedirectAttributes redirect) {
        try {
            requirement.set(viewer, required);
            Flash.success(
                    redirect,
                    required ? "Staff now need two-step sign-in." : "Two-step sign-in is now optional for staff.");
        } catch (RefusedException e) {
            Flash.error(redirect, e.getMessage());
        }
        return "redirect:/admin/two-step";
    }

    @PostMapping("/admin/users/{id}/two-step/remove")
    @Transactional
    String remove(@AuthenticationPrincipal Viewer viewer, @PathVariable long id, RedirectAttributes redirect) {
        Account account = accounts.find(id).orElseThrow(() -> RefusedException.notFound("There is no such account."));
        if (id == viewer.id()) {
            throw RefusedException.forbidden("Turn off your own second step in your settings, with a code.");
        }
        secondSteps.removeBy(viewer, account);
        Flash.success(redirect, account.username() + " now signs in without a code, and can set it up again.");
        return "redirect:/admin/users/" + id;
    }
}
