package dev.gavel.site.account.web;

import dev.gavel.site.account.AccountCredentials;
import dev.gavel.site.account.FirstAdmin;
import dev.gavel.site.account.PasswordPolicy;
import dev.gavel.site.account.ResetLinks;
import dev.gavel.site.account.outside.OutsideIdentities;
import dev.gavel.site.account.signin.BrowserSessions;
import dev.gavel.site.account.signin.NextPage;
import dev.gavel.site.platform.mail.MailSetup;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The pages behind one-time links: choosing a password, and creating the first admin. */
@Controller
class OneTimeLinkController {
    private final ResetLinks resetLinks;
    private final FirstAdmin firstAdmin;
    private final BrowserSessions sessions;
    private final PasswordPolicy passwords;
    private final MailSetup mail;
    private final OutsideIdentities identities;

    OneTimeLinkController(
            ResetLinks resetLinks,
            FirstAdmin firstAdmin,
            BrowserSessions sessions,
            PasswordPolicy passwords,
            MailSetup mail,
            OutsideIdentities identities) {
        this.resetLinks = resetLinks;
        this.firstAdmin = firstAdmin;
        this.sessions = sessions;
        this.passwords = passwords;
        this.mail = mail;
        this.identities = identities;
    }

    @GetMapping("/reset/{secret}")
    String resetForm(@PathVariable String secret, @ModelAttribute("form") PasswordForm form, Model model) {
        model.addAttribute("link", resetLinks.find(secret).orElseThrow(this::resetLinkGone));
        model.addAttribute("passwordsOn", passwords.isOn());
        return "account/reset";
    }

    @PostMapping("/reset/{secret}")
    String reset(
            @PathVariable String secret,
            @ModelAttribute("form") PasswordForm form,
            BindingResult errors,
            Model model,
            HttpServletRequest request,
            HttpServletResponse response,
            RedirectAttributes redirect) {
        String page = resetForm(secret, form, model);
        return FormErrors.attempt(errors, () -> resetLinks.redeem(secret, form.password()))
                .map(changed -> {
                    AccountCredentials owner = changed.orElseThrow(this::resetLinkGone);
                    sessions.signIn(owner, request, response);
                    if (passwords.isOn()) {
                        Flash.success(
                                redirect,
                                Messages.text(sessions.isHeld(request) ? "reset.done-before-code" : "reset.done"));
                    }
                    // Without passwords they need a way to come back. With one, a thief's identity would outlast it.
                    boolean showIdentities = !passwords.isOn()
                            || identities.hasUsable(owner.account().id());
                    return "redirect:" + NextPage.afterLink(request, showIdentities);
                })
                .orElse(page);
    }

    @GetMapping("/setup/{secret}")
    String setupForm(@PathVariable String secret, @ModelAttribute("form") NewAccountForm form) {
        if (!firstAdmin.accepts(secret)) throw setupLinkGone();
        return "account/setup";
    }

    @PostMapping("/setup/{secret}")
    String setUp(
            @PathVariable String secret,
            @ModelAttribute("form") NewAccountForm form,
            BindingResult errors,
            HttpServletRequest request,
            HttpServletResponse response,
            RedirectAttributes redirect) {
        return FormErrors.attempt(errors, () -> firstAdmin.redeem(secret, form.username(), form.password()))
                .map(admin -> {
                    sessions.signIn(admin.orElseThrow(OneTimeLinkController::setupLinkGone), request, response);
                    Flash.success(redirect, Messages.text("setup.done"));
                    return passwords.isOn() ? "redirect:/" : "redirect:/settings/identities";
                })
                .orElse("account/setup");
    }

    private RefusedException resetLinkGone() {
        return RefusedException.gone(
                Messages.text(mail.isOn() && passwords.isOn() ? "reset.gone-with-mail" : "reset.gone"));
    }

    private static RefusedException setupLinkGone() {
        return RefusedException.gone(Messages.text("setup.gone"));
    }
}
