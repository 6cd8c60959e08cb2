package dev.gavel.site.account.signin;

import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.RefusalResolver;
import dev.gavel.site.platform.web.ThrottledException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.springframework.security.authentication.DisabledException;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.web.WebAttributes;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;

/** Shows the sign-in form. {@link SignInFormFilter} handles it. */
@Controller
class SignInController {
    @Form(refusedWith = Form.RefusalStatus.ALWAYS_422)
    record SignInForm(
            @Cleaned(Cleaning.NONE) String username,
            @Cleaned(Cleaning.NONE) String password) {
        /** Leaves out the password. */
        @Override
        public String toString() {
            return username;
        }
    }

    @GetMapping("/login")
    String form(@ModelAttribute("form") SignInForm form, HttpServletRequest request) {
        return RouteAuthorization.viewer() == null ? "account/login" : "redirect:" + NextPage.of(request);
    }

    /** Only an attempt that was refused gets this far. */
    @PostMapping("/login")
    String refused(
            @ModelAttribute("form") SignInForm form,
            BindingResult errors,
            @RequestAttribute(WebAttributes.AUTHENTICATION_EXCEPTION) AuthenticationException refusal,
            Model model,
            HttpServletRequest request,
            HttpServletResponse response) {
        model.addAttribute("tried", true);
        if (refusal.getCause() instanceof ThrottledException throttled) {
            FormErrors.reject(errors, throttled);
        } else if (refusal instanceof SignInRefusedException explained) {
            Optional<SignInRefusedException.BrowserStep> step = explained.step();
            if (step.isPresent()) return "redirect:" + step.get().begin(request, response);
            // No error of the form, since nothing that was typed is wrong.
            model.addAttribute("obstacle", explained.refusal().getMessage());
            response.setStatus(RefusalResolver.status(explained.refusal()).value());
        } else if (refusal instanceof DisabledException) {
            FormErrors.reject(errors, "username", Messages.text("sign-in.disabled"));
        } else {
            FormErrors.reject(errors, "password", Messages.text("sign-in.wrong"));
        }
        return "account/login";
    }
}
