package dev.gavel.site.account.mail;

import dev.gavel.site.account.signin.SignInOrigin;
import dev.gavel.site.platform.web.FormErrors;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PostMapping;

@Controller
class ForgottenPasswordController {
    private final ForgottenPasswords forgotten;

    ForgottenPasswordController(ForgottenPasswords forgotten) {
        this.forgotten = forgotten;
    }

    @ModelAttribute("offered")
    boolean offered() {
        return forgotten.isOffered();
    }

    @GetMapping("/forgot")
    String form(@ModelAttribute("form") AddressForm form) {
        return "account/mail/forgot";
    }

    @PostMapping("/forgot")
    String request(@ModelAttribute("form") AddressForm form, BindingResult errors, HttpServletRequest request) {
        return FormErrors.attempt(errors, () -> {
                    forgotten.request(
                            form.address(), SignInOrigin.ofBrowser(request).network());
                    return "redirect:/forgot/sent";
                })
                .orElse("account/mail/forgot");
    }

    @GetMapping("/forgot/sent")
    String sent(Model model) {
        model.addAttribute("minutes", ForgottenPasswords.KIND.lifetime().toMinutes());
        model.addAttribute("perHour", MailQuota.PER_HOUR);
        return forgotten.isOffered() ? "account/mail/forgot-sent" : "redirect:/forgot";
    }
}
