package dev.gavel.site.contest.onsite.delivery;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.FormErrors;
import jakarta.validation.Valid;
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

/** Turns balloons and printing on and off. */
@Controller
@RequestMapping("/contests/{slug}/settings/balloons-and-printing")
class DeliverySettingsController {
    @Form
    record DeliveryForm(
            boolean balloons, boolean printing, String paper, String quotaPages, String jobPages, boolean sitePrinter) {
        static DeliveryForm of(DeliverySettings settings) {
            return new DeliveryForm(
                    settings.balloons(),
                    settings.printing(),
                    settings.paper().name(),
                    Integer.toString(settings.quotaPages()),
                    Integer.toString(settings.jobPages()),
                    settings.sitePrinter());
        }
    }

    private final ContestAccess access;
    private final Contests contests;
    private final DeliverySettingsStore store;
    private final SitePrinter printer;
    private final AuditLog audit;

    DeliverySettingsController(
            ContestAccess access, Contests contests, DeliverySettingsStore store, SitePrinter printer, AuditLog audit) {
        this.access = access;
        this.contests = contests;
        this.store = store;
        this.printer = printer;
        this.audit = audit;
    }

    @GetMapping
    String show(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, Model model) {
        ContestViewer manager = access.manager(slug, viewer);
        DeliverySettings settings = store.of(manager.contestId());
        model.addAttribute("form", DeliveryForm.of(settings));
        return page(manager, settings, model);
    }

    @PostMapping
    @Transactional
    String save(
            @PathVariable String slug,
            @Valid @ModelAttribute("form") DeliveryForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model,
            RedirectAttributes redirect) {
        ContestViewer manager = access.manager(slug, viewer);
        contests.lock(manager.contestId());
        DeliverySettings before = store.of(manager.contestId());
        var settings = new DeliverySettings(
                form.balloons(),
                form.printing(),
                form.paper().equals(Paper.LETTER.name()) ? Paper.LETTER : Paper.A4,
                pages(errors, "quotaPages", form.quotaPages(), DeliverySettings.MOST_QUOTA_PAGES),
                pages(errors, "jobPages", form.jobPages(), DeliverySettings.MOST_JOB_PAGES),
                form.sitePrinter());
        if (settings.sitePrinter() && !mayUsePrinter(viewer, before)) {
            errors.reject("refused", "Only an admin can give a contest the site's printer, if the site has one.");
        }
        if (errors.hasErrors()) return page(manager, before, model);
        if (!settings.equals(before)) {
            store.save(manager.contestId(), settings);
            audit.record(manager, "Changed balloons and printing", settings.inWords());
        }
        Flash.success(redirect, "The settings are saved.");
        return "redirect:/contests/{slug}/settings/balloons-and-printing";
    }

    /** Any author can make a contest, and the operator's paper is not every author's to spend. */
    private boolean mayUsePrinter(Viewer viewer, DeliverySettings before) {
        return before.sitePrinter() || (viewer.isAdmin() && printer.hasCommand());
    }

    private static int pages(BindingResult errors, String field, String typed, int most) {
        int pages = typed.matches("[0-9]{1,9}") ? Integer.parseInt(typed) : 0;
        if (pages < 1 || pages > most) FormErrors.reject(errors, field, "Give a number from 1 to " + most + ".");
        return pages;
    }

    private String page(ContestViewer manager, DeliverySettings saved, Model model) {
        model.addAttribute("contestViewer", manager)
                .addAttribute("hasCommand", printer.hasCommand())
                .addAttribute("mayUsePrinter", mayUsePrinter(manager.account(), saved));
        return "contest/delivery/settings";
    }
}
