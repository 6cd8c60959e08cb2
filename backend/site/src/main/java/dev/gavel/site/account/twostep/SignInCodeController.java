package dev.gavel.site.account.twostep;

import static dev.gavel.site.account.signin.SecondStepRedirectFilter.CODE_PAGE;

import dev.gavel.site.account.AccountCredentials;
import dev.gavel.site.account.SecondSteps;
import dev.gavel.site.account.signin.BrowserSessions;
import dev.gavel.site.account.signin.NextPage;
import dev.gavel.site.account.signin.RouteAuthorization;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.CurrentAddress;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.FormErrors;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** Asks a held sign-in for its code. Signing out cancels it. */
@Controller
class SignInCodeController {
    private final BrowserSessions sessions;
    private final SecondSteps secondSteps;
    private final CodeCheck codes;

    SignInCodeController(BrowserSessions sessions, SecondSteps secondSteps, CodeCheck codes) {
        this.sessions = sessions;
        this.secondSteps = secondSteps;
        this.codes = codes;
    }

    @GetMapping(CODE_PAGE)
    String form(
            @ModelAttribute("form") TwoStepForm form,
            Model model,
            HttpServletRequest request,
            RedirectAttributes redirect) {
        return sessions.held(request)
                .map(held -> page(held, model, request))
                .orElseGet(() -> nothingHeld(request, redirect));
    }

    @PostMapping(CODE_PAGE)
    String check(
            @ModelAttribute("form") TwoStepForm form,
            BindingResult errors,
            Model model,
            HttpServletRequest request,
            HttpServletResponse response,
            RedirectAttributes redirect) {
        AccountCredentials held = sessions.held(request).orElse(null);
        if (held == null) return nothingHeld(request, redirect);
        long id = held.account().id();
        TypedCode code = form.typed();
        return FormErrors.attempt(
                        errors,
                        () -> codes.withCode(id, code, () -> secondSteps.of(id).orElseThrow()))
                .map(enrolment -> {
                    sessions.admit(held, request, response);
                    if (code.kind() == TypedCode.Kind.RECOVERY) {
                        Flash.success(
                                redirect, Messages.text("two-step.sign-in.recovered", enrolment.recoveryCodesLeft()));
                    }
                    return "redirect:" + NextPage.of(request);
                })
                .orElseGet(() -> page(held, model, request));
    }

    private static String page(AccountCredentials held, Model model, HttpServletRequest request) {
        model.addAttribute("username", held.account().username());
        model.addAttribute("action", new CurrentAddress(CODE_PAGE, "").with("next", NextPage.of(request)));
        return "account/twostep/code";
    }

    private String nothingHeld(HttpServletRequest request, RedirectAttributes redirect) {
        if (RouteAuthorization.viewer() != null) return "redirect:" + NextPage.of(request);
        if (sessions.isHeld(request)) {
            sessions.signOut(request);
            Flash.error(redirect, Messages.text("two-step.sign-in.expired"));
        }
        if (request.getParameter("next") == null) return "redirect:/login";
        return "redirect:" + new CurrentAddress("/login", "").with("next", NextPage.of(request));
    }
}
