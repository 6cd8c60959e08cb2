package dev.gavel.site.account.web;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Registration;
import dev.gavel.site.account.signin.BrowserSessions;
import dev.gavel.site.account.signin.NextPage;
import dev.gavel.site.account.signin.SignInOrigin;
import dev.gavel.site.platform.mail.MailSetup;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.stereotype.Controller;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** Lets a visitor make an account, and signs them in. */
@Controller
class RegistrationController {
    /** @param email optional, and asked for only while mail is on */
    @Form(refusedWith = RefusalStatus.ALWAYS_422)
    record RegistrationForm(
            String username,
            String email,
            @Cleaned(Cleaning.NONE) String password) {
        /** Leaves out the address and the password. */
        @Override
        public String toString() {
            return username;
        }
    }

    private final Registration registration;
    private final AccountDetails details;
    private final MailSetup mail;
    private final BrowserSessions sessions;

    RegistrationController(
            Registration registration, AccountDetails details, MailSetup mail, BrowserSessions sessions) {
        this.details = details;
        this.mail = mail;
        this.registration = registration;
        this.sessions = sessions;
    }

    @GetMapping("/register")
    String registrationForm(@ModelAttribute("form") RegistrationForm form) {
        return "account/register";
    }

    @PostMapping("/register")
    String register(
            @ModelAttribute("form") RegistrationForm form,
            BindingResult errors,
            HttpServletRequest request,
            HttpServletResponse response,
            RedirectAttributes redirect) {
        if (!registration.isOpen()) {
            throw RefusedException.forbidden(Messages.text("register.closed.refusal"));
        }
        String network = SignInOrigin.ofBrowser(request).network();
        return FormErrors.attempt(errors, () -> {
                    String address = mail.isOn() ? AccountDetails.checkedEmail(form.email()) : null;
                    Account account = registration.register(form.username(), form.password(), network);
                    if (address != null) details.setEmail(account.id(), address);
                    sessions.signIn(account, request, response);
                    Flash.success(
                            redirect,
                            Messages.text(
                                    address == null ? "register.done" : "register.done-with-address",
                                    account.username()));
                    return "redirect:" + NextPage.of(request);
                })
                .orElse("account/register");
    }
}
