package dev.gavel.site.account.web;

import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.ApiTokens;
import dev.gavel.site.account.PasswordPolicy;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.account.signin.AccountAuthenticator;
import dev.gavel.site.account.signin.BrowserSessions;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.PublicUrl;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Size;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** One's own password and API tokens. */
@Controller
class AccountSettingsController {
    @Form(refusedWith = RefusalStatus.ALWAYS_422)
    record TokenForm(
            @Size(min = 1, max = 100, message = "{tokens.name.wrong}")
            String name) {}

    private final Accounts accounts;
    private final AccountAuthenticator authenticator;
    private final BrowserSessions sessions;
    private final PasswordPolicy passwords;
    private final ApiTokens tokens;
    private final PublicUrl publicUrl;

    AccountSettingsController(
            Accounts accounts,
            AccountAuthenticator authenticator,
            BrowserSessions sessions,
            PasswordPolicy passwords,
            ApiTokens tokens,
            PublicUrl publicUrl) {
        this.accounts = accounts;
        this.authenticator = authenticator;
        this.sessions = sessions;
        this.passwords = passwords;
        this.tokens = tokens;
        this.publicUrl = publicUrl;
    }

    @GetMapping({"/settings", "/settings/password", "/settings/tokens"})
    String settings(@AuthenticationPrincipal Viewer viewer, Model model) {
        model.asMap().putIfAbsent("form", new PasswordForm("", ""));
        model.asMap().putIfAbsent("tokenForm", new TokenForm(""));
        model.addAttribute("passwordsOn", passwords.isOn());
        model.addAttribute(
                "hasPassword", accounts.credentials(viewer.id()).orElseThrow().passwordHash() != null);
        model.addAttribute("tokens", tokens.of(viewer.id()));
        model.addAttribute("exampleUrl", publicUrl.resolve("/api/v1/me"));
        return "account/settings";
    }

    @PostMapping("/settings/password")
    String changePassword(
            @AuthenticationPrincipal Viewer viewer,
            @ModelAttribute("form") PasswordForm form,
            BindingResult errors,
            Model model,
            HttpServletRequest request,
            HttpServletResponse response,
            RedirectAttributes redirect) {
        if (!passwords.isOn()) throw RefusedException.forbidden(Messages.text("own-password.off"));
        return FormErrors.attempt(errors, () -> {
                    if (!authenticator.isCurrentPassword(viewer, form.current(), request)) {
                        throw RefusedException.invalidField("current", Messages.text("own-password.wrong"));
                    }
                    sessions.renew(accounts.setPassword(viewer.id(), form.password()), request, response);
                    Flash.success(
                            redirect,
                            tokens.of(viewer.id()).isEmpty()
                                    ? Messages.text("own-password.changed")
                                    : Messages.text("own-password.changed-with-tokens"));
                    return "redirect:/settings";
                })
                .orElseGet(() -> settings(viewer, model));
    }

    /** Answers with the page itself: to outlast a redirect, the token would have to be stored in the session. */
    @PostMapping("/settings/tokens")
    String createToken(
            @AuthenticationPrincipal Viewer viewer,
            @Valid @ModelAttribute("tokenForm") TokenForm form,
            BindingResult errors,
            Model model) {
        FormErrors.attempt(errors, () -> tokens.issue(viewer.id(), form.name()))
                .ifPresent(token -> model.addAttribute("newToken", token).addAttribute("tokenForm", new TokenForm("")));
        return settings(viewer, model);
    }

    @PostMapping("/settings/tokens/{id}/revoke")
    String revokeToken(@AuthenticationPrincipal Viewer viewer, @PathVariable long id, RedirectAttributes redirect) {
        if (!tokens.revoke(viewer.id(), id)) {
            throw RefusedException.notFound(Messages.text("tokens.unknown"));
        }
        Flash.success(redirect, Messages.text("tokens.revoked"));
        return "redirect:/settings";
    }
}
