package dev.gavel.site.account.web;

import static java.util.Objects.requireNonNullElse;

import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.PersonalDetails;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.account.signin.AccountAuthenticator;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.Throttle;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** One's own name and address. */
@Controller
class ProfileSettingsController {
    @Form(refusedWith = RefusalStatus.ALWAYS_422)
    record OwnNameForm(String name) {
        @Override
        public String toString() {
            return "OwnNameForm";
        }
    }

    @Form(refusedWith = RefusalStatus.ALWAYS_422)
    record OwnEmailForm(
            String email, @Cleaned(Cleaning.NONE) String current) {
        @Override
        public String toString() {
            return "OwnEmailForm";
        }
    }

    private static final String TO_PAGE = "redirect:/settings/profile";

    private final AccountDetails details;
    private final AccountAuthenticator authenticator;

    // Each change adds to the audit log.
    private final Throttle changes = new Throttle(30, Duration.ofHours(1), () -> Messages.text("people.too-often"));

    ProfileSettingsController(AccountDetails details, AccountAuthenticator authenticator) {
        this.details = details;
        this.authenticator = authenticator;
    }

    @GetMapping({"/settings/profile", "/settings/profile/email"})
    String show(@AuthenticationPrincipal Viewer viewer, Model model) {
        PersonalDetails own = details.of(viewer.id());
        model.addAttribute("details", own).addAttribute("asksPassword", authenticator.hasPassword(viewer));
        model.asMap().putIfAbsent("nameForm", new OwnNameForm(requireNonNullElse(own.name(), "")));
        model.asMap().putIfAbsent("emailForm", new OwnEmailForm(requireNonNullElse(own.email(), ""), ""));
        return "account/profile-settings";
    }

    @PostMapping("/settings/profile")
    String setName(
            @AuthenticationPrincipal Viewer viewer,
            @ModelAttribute("nameForm") OwnNameForm form,
            BindingResult errors,
            Model model,
            RedirectAttributes redirect) {
        return FormErrors.attempt(errors, () -> {
                    changes.take(viewer.id());
                    details.setName(viewer.id(), form.name());
                    Flash.success(redirect, Messages.text("people.name.saved"));
                    return TO_PAGE;
                })
                .orElseGet(() -> show(viewer, model));
    }

    /** Whoever has the address can reset the password, so a session that was left open must not be enough. */
    @PostMapping("/settings/profile/email")
    String setEmail(
            @AuthenticationPrincipal Viewer viewer,
            @ModelAttribute("emailForm") OwnEmailForm form,
            BindingResult errors,
            Model model,
            HttpServletRequest request,
            RedirectAttributes redirect) {
        return FormErrors.attempt(errors, () -> {
                    String address = AccountDetails.checkedEmail(form.email());
                    authenticator.requireOwner(viewer, form.current(), request);
                    changes.take(viewer.id());
                    details.setEmail(viewer.id(), address);
                    Flash.success(
                            redirect,
                            address == null
                                    ? Messages.text("people.email.removed")
                                    : Messages.text("people.email.saved"));
                    return TO_PAGE;
                })
                .orElseGet(() -> show(viewer, model));
    }
}
