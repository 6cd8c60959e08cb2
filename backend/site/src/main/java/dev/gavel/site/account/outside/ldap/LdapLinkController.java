package dev.gavel.site.account.outside.ldap;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.account.outside.OutsideAccounts;
import dev.gavel.site.account.outside.OutsidePerson;
import dev.gavel.site.account.signin.AccountAuthenticator;
import dev.gavel.site.account.signin.SignInOrigin;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** Links an entry of the directory to the account that is signed in, by the passwords of both. */
@Controller
class LdapLinkController {
    @Form
    record LdapLinkForm(
            @Cleaned(Cleaning.NONE) String username,
            @Cleaned(Cleaning.NONE) String password,
            @Cleaned(Cleaning.NONE) String current) {
        /** Leaves out the passwords. */
        @Override
        public String toString() {
            return username;
        }
    }

    private final LdapPasswords passwords;
    private final OutsideAccounts accounts;
    private final AccountAuthenticator authenticator;

    LdapLinkController(LdapPasswords passwords, OutsideAccounts accounts, AccountAuthenticator authenticator) {
        this.passwords = passwords;
        this.accounts = accounts;
        this.authenticator = authenticator;
    }

    @GetMapping("/settings/identities/directory")
    String form(@AuthenticationPrincipal Viewer viewer, @ModelAttribute("form") LdapLinkForm form, Model model) {
        model.addAttribute("directory", label()).addAttribute("asksPassword", authenticator.hasPassword(viewer));
        return "account/outside/directory";
    }

    @PostMapping("/settings/identities/directory")
    String link(
            @AuthenticationPrincipal Viewer viewer,
            @ModelAttribute("form") LdapLinkForm form,
            BindingResult errors,
            Model model,
            HttpServletRequest request,
            RedirectAttributes redirect) {
        String page = form(viewer, form, model);
        return FormErrors.attempt(errors, () -> {
                    authenticator.requireOwner(viewer, form.current(), request);
                    OutsidePerson person = passwords
                            .check(form.username(), form.password(), SignInOrigin.ofBrowser(request))
                            .orElseThrow(
                                    () -> RefusedException.invalidField("password", Messages.text("sign-in.wrong")));
                    accounts.join(viewer, person);
                    Flash.success(redirect, Messages.text("outside.linked", label()));
                    return "redirect:/settings/identities";
                })
                .orElse(page);
    }

    private String label() {
        return passwords.label().orElseThrow(() -> RefusedException.notFound(Messages.text("outside.refused.unknown")));
    }
}
