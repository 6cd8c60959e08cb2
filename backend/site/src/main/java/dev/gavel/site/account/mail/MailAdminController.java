package dev.gavel.site.account.mail;

import dev.gavel.site.account.Invitations;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.mail.MailOutbox;
import dev.gavel.site.platform.mail.MailSetup;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.Paging;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The admins' page of the outbox, and their button that invites one person. */
@Controller
class MailAdminController {
    private static final int PAGE_SIZE = 50;
    private static final String BACK = "redirect:/admin/mail";

    private final MailSetup setup;
    private final MailOutbox outbox;
    private final MailAdministration administration;
    private final Invitations invitations;

    MailAdminController(
            MailSetup setup, MailOutbox outbox, MailAdministration administration, Invitations invitations) {
        this.setup = setup;
        this.outbox = outbox;
        this.administration = administration;
        this.invitations = invitations;
    }

    @GetMapping("/admin/mail")
    String show(@ModelAttribute("form") AddressForm form, @RequestParam(defaultValue = "1") int page, Model model) {
        model.addAttribute("setup", setup.summary().orElse(null));
        model.addAttribute("outbox", outbox.status());
        model.addAttribute("mails", outbox.page(new Paging(page, PAGE_SIZE)));
        return "account/mail/outbox";
    }

    /** Posted to the page's own address, so that the page still refreshes itself after a refusal. */
    @PostMapping("/admin/mail")
    String sendTest(
            @AuthenticationPrincipal Viewer viewer,
            @ModelAttribute("form") AddressForm form,
            BindingResult errors,
            Model model,
            RedirectAttributes redirect) {
        return FormErrors.attempt(errors, () -> {
                    administration.sendTest(viewer, form.address());
                    Flash.success(redirect, "The test mail is in the outbox. It leaves the list once it is sent.");
                    return BACK;
                })
                .orElseGet(() -> show(form, 1, model));
    }

    @PostMapping("/admin/mail/retry")
    String retry(
            @AuthenticationPrincipal Viewer viewer,
            @RequestParam(required = false) @Nullable Long mail,
            RedirectAttributes redirect) {
        if (administration.retry(viewer, mail) > 0) Flash.success(redirect, "Trying again.");
        else Flash.error(redirect, "That mail is being sent, or has left the outbox.");
        return BACK;
    }

    @PostMapping("/admin/mail/discard")
    String discard(
            @AuthenticationPrincipal Viewer viewer,
            @RequestParam(required = false) @Nullable Long mail,
            RedirectAttributes redirect) {
        if (administration.discard(viewer, mail) > 0) Flash.success(redirect, "Discarded.");
        else Flash.error(redirect, "That mail has already left the outbox.");
        return BACK;
    }

    @PostMapping("/admin/users/{id}/invitation")
    String invite(@AuthenticationPrincipal Viewer viewer, @PathVariable long id, RedirectAttributes redirect) {
        if (invitations.invite(viewer, List.of(id)).isEmpty()) {
            Flash.error(
                    redirect, "Only an enabled account with an email address and no way to sign in can be invited.");
        } else {
            Flash.success(redirect, "The invitation is on its way.");
        }
        return "redirect:/admin/users/" + id;
    }
}
