package dev.gavel.site.account.twostep;

import static dev.gavel.site.account.signin.SecondStepRedirectFilter.SET_UP_PAGE;

import dev.gavel.site.account.AccountCredentials;
import dev.gavel.site.account.AccountCredentials.SecondStep;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.PasswordPolicy;
import dev.gavel.site.account.SecondSteps;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.account.signin.AccountAuthenticator;
import dev.gavel.site.account.signin.BrowserSessions;
import dev.gavel.site.account.signin.NextPage;
import dev.gavel.site.platform.branding.CurrentSite;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.CurrentAddress;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.time.Clock;
import java.util.List;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.transaction.support.TransactionOperations;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/**
 * One's own second step. Recovery codes are shown in the reply to the form: to outlast a redirect, they would have to
 * be stored in the session.
 */
@Controller
class TwoStepSettingsController {
    private static final String OFFERED_KEY = "offered-app-key";

    private final Accounts accounts;
    private final SecondSteps secondSteps;
    private final CodeCheck codes;
    private final StaffRequirement requirement;
    private final PasswordPolicy passwords;
    private final AccountAuthenticator authenticator;
    private final BrowserSessions sessions;
    private final TransactionOperations transactions;
    private final CurrentSite site;
    private final Clock clock;

    TwoStepSettingsController(
            Accounts accounts,
            SecondSteps secondSteps,
            CodeCheck codes,
            StaffRequirement requirement,
            PasswordPolicy passwords,
            AccountAuthenticator authenticator,
            BrowserSessions sessions,
            TransactionOperations transactions,
            CurrentSite site,
            Clock clock) {
        this.accounts = accounts;
        this.secondSteps = secondSteps;
        this.codes = codes;
        this.requirement = requirement;
        this.passwords = passwords;
        this.authenticator = authenticator;
        this.sessions = sessions;
        this.transactions = transactions;
        this.site = site;
        this.clock = clock;
    }

    @GetMapping({SET_UP_PAGE, SET_UP_PAGE + "/recovery-codes", SET_UP_PAGE + "/off"})
    String show(@AuthenticationPrincipal Viewer viewer, Model model, HttpServletRequest request) {
        model.asMap().putIfAbsent("form", TwoStepForm.EMPTY);
        return secondSteps
                .of(viewer.id())
                .map(enrolment -> {
                    model.addAttribute("enabledAt", enrolment.enabledAt());
                    model.addAttribute("codesLeft", enrolment.recoveryCodesLeft());
                    model.addAttribute("required", requirement.appliesTo(viewer.id()));
                    return "account/twostep/on";
                })
                .orElseGet(() -> offer(viewer, model, request));
    }

    private String offer(Viewer viewer, Model model, HttpServletRequest request) {
        AccountCredentials account = accounts.credentials(viewer.id()).orElseThrow();
        AppKey key = offeredKey(request.getSession());
        String uri = key.uri(site.name(), viewer.username());
        model.addAttribute("key", key.grouped()).addAttribute("qr", QrImage.of(uri));
        model.addAttribute("required", account.secondStep() == SecondStep.MISSING);
        model.addAttribute("needsPassword", passwords.opens(account));
        String next = request.getParameter("next") == null ? null : NextPage.of(request);
        model.addAttribute("action", new CurrentAddress(SET_UP_PAGE, "").with("next", next));
        return "account/twostep/set-up";
    }

    /** Kept in the session, so that a reload or a second tab shows the key that was scanned. */
    private static AppKey offeredKey(HttpSession session) {
        if (session.getAttribute(OFFERED_KEY) instanceof String offered) return new AppKey(offered);
        AppKey key = AppKey.random();
        session.setAttribute(OFFERED_KEY, key.base32());
        return key;
    }

    @PostMapping(SET_UP_PAGE)
    String turnOn(
            @AuthenticationPrincipal Viewer viewer,
            @ModelAttribute("form") TwoStepForm form,
            BindingResult errors,
            Model model,
            HttpServletRequest request) {
        return FormErrors.attempt(errors, () -> enrol(viewer, form, request))
                .map(recoveryCodes -> {
                    model.addAttribute("justTurnedOn", true);
                    return showCodes(recoveryCodes, model, request);
                })
                .orElseGet(() -> show(viewer, model, request));
    }

    private List<String> enrol(Viewer viewer, TwoStepForm form, HttpServletRequest request) {
        AccountCredentials account = accounts.credentials(viewer.id()).orElseThrow();
        if (account.secondStep() == SecondStep.ON) throw alreadyOn();
        authenticator.requireOwner(viewer, form.current(), request);
        AppKey key = offeredKey(request.getSession());
        long step = key.stepOf(form.typed().text(), clock.instant())
                .orElseThrow(() -> RefusedException.invalidField("code", Messages.text("two-step.code.wrong")));
        int epoch = sessions.epoch(request);
        List<String> recoveryCodes = transactions
                .execute(_ -> secondSteps.enrol(viewer.id(), epoch, key.base32(), step))
                .orElseThrow(TwoStepSettingsController::alreadyOn);
        sessions.followEpoch(request);
        request.getSession().removeAttribute(OFFERED_KEY);
        return recoveryCodes;
    }

    @PostMapping(SET_UP_PAGE + "/recovery-codes")
    String renewRecoveryCodes(
            @AuthenticationPrincipal Viewer viewer,
            @ModelAttribute("form") TwoStepForm form,
            BindingResult errors,
            Model model,
            HttpServletRequest request) {
        return FormErrors.attempt(
                        errors,
                        () -> codes.withCode(
                                viewer.id(), form.typed(), () -> secondSteps.renewRecoveryCodes(viewer.id())))
                .map(recoveryCodes -> showCodes(recoveryCodes, model, request))
                .orElseGet(() -> show(viewer, model, request));
    }

    @PostMapping(SET_UP_PAGE + "/off")
    String turnOff(
            @AuthenticationPrincipal Viewer viewer,
            @ModelAttribute("form") TwoStepForm form,
            BindingResult errors,
            Model model,
            HttpServletRequest request,
            RedirectAttributes redirect) {
        return FormErrors.attempt(
                        errors,
                        () -> codes.withCode(viewer.id(), form.typed(), () -> {
                            secondSteps.turnOff(viewer.id());
                            Flash.success(redirect, Messages.text("two-step.turned-off"));
                            return "redirect:" + SET_UP_PAGE;
                        }))
                .orElseGet(() -> show(viewer, model, request));
    }

    private static String showCodes(List<String> recoveryCodes, Model model, HttpServletRequest request) {
        model.addAttribute("recoveryCodes", String.join("\n", recoveryCodes));
        model.addAttribute("next", request.getParameter("next") == null ? SET_UP_PAGE : NextPage.of(request));
        return "account/twostep/recovery-codes";
    }

    private static RefusedException alreadyOn() {
        return RefusedException.conflict(Messages.text("two-step.already-on"));
    }
}
