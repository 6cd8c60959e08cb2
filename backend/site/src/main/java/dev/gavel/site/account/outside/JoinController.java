package dev.gavel.site.account.outside;

import dev.gavel.site.account.AccountCredentials;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.account.signin.AccountAuthenticator;
import dev.gavel.site.account.signin.BrowserSessions;
import dev.gavel.site.account.signin.NextPage;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** Asks what to do with an identity that this browser has proved, and that has no account yet. */
@Controller
class JoinController {
    /** @param current the account's own password */
    @Form
    record JoinForm(@Cleaned(Cleaning.NONE) String current) {
        /** Leaves out the password. */
        @Override
        public String toString() {
            return "JoinForm";
        }
    }

    private final PendingIdentities pending;
    private final OutsideAccounts accounts;
    private final BrowserSessions sessions;
    private final AccountAuthenticator authenticator;

    JoinController(
            PendingIdentities pending,
            OutsideAccounts accounts,
            BrowserSessions sessions,
            AccountAuthenticator authenticator) {
        this.pending = pending;
        this.accounts = accounts;
        this.sessions = sessions;
        this.authenticator = authenticator;
    }

    @GetMapping({NextPage.JOIN, NextPage.JOIN + "/link"})
    String question(
            @AuthenticationPrincipal @Nullable Viewer viewer,
            @ModelAttribute("form") JoinForm form,
            HttpServletRequest request,
            Model model) {
        Optional<PendingIdentities.Pending> waiting = pending.find(request);
        if (waiting.isEmpty() && viewer != null) return "redirect:/settings/identities";
        return page(waiting.orElseThrow(JoinController::gone), viewer, request, model);
    }

    @PostMapping(NextPage.JOIN + "/new")
    String create(@RequestParam String identity, HttpServletRequest request, HttpServletResponse response) {
        PendingIdentities.Pending shown = shown(identity, request);
        AccountCredentials account = accounts.openOrCreate(shown.person());
        pending.drop(request, response);
        sessions.signIn(account, request, response);
        return "redirect:" + shown.next();
    }

    @PostMapping(NextPage.JOIN + "/link")
    String link(
            @AuthenticationPrincipal Viewer viewer,
            @RequestParam String identity,
            @ModelAttribute("form") JoinForm form,
            BindingResult errors,
            Model model,
            HttpServletRequest request,
            HttpServletResponse response,
            RedirectAttributes redirect) {
        PendingIdentities.Pending shown = shown(identity, request);
        try {
            if (!signedInSince(shown, request)) authenticator.requireOwner(viewer, form.current(), request);
        } catch (RefusedException refusal) {
            FormErrors.reject(errors, refusal);
            return page(shown, viewer, request, model);
        }
        pending.drop(request, response);
        accounts.join(viewer, shown.person());
        Flash.success(
                redirect,
                Messages.text(
                        "outside.linked", accounts.providerOf(shown.person()).label()));
        return "redirect:" + shown.next();
    }

    @PostMapping(NextPage.JOIN + "/cancel")
    String cancel(
            @AuthenticationPrincipal @Nullable Viewer viewer,
            HttpServletRequest request,
            HttpServletResponse response) {
        pending.drop(request, response);
        return viewer == null ? "redirect:/login" : "redirect:/settings/identities";
    }

    private String page(
            PendingIdentities.Pending waiting, @Nullable Viewer viewer, HttpServletRequest request, Model model) {
        model.addAttribute("person", waiting.person());
        model.addAttribute("provider", accounts.providerOf(waiting.person()));
        model.addAttribute(
                "asksPassword",
                viewer != null && !signedInSince(waiting, request) && authenticator.hasPassword(viewer));
        return "account/outside/join";
    }

    /** Signing in proves the account. An older session may have been left open, and a link would outlast it. */
    private static boolean signedInSince(PendingIdentities.Pending waiting, HttpServletRequest request) {
        return request.getSession().getCreationTime() > waiting.provedAt().toEpochMilli();
    }

    private PendingIdentities.Pending shown(String fingerprint, HttpServletRequest request) {
        return pending.find(request)
                .filter(it -> it.person().fingerprint().equals(fingerprint))
                .orElseThrow(JoinController::gone);
    }

    private static RefusedException gone() {
        return RefusedException.gone(Messages.text("outside.refused.expired"));
    }
}
