package dev.gavel.site.account.outside;

import dev.gavel.site.account.AccountCredentials;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.account.signin.BrowserSessions;
import dev.gavel.site.account.signin.NextPage;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** Asks what to do with an identity that this browser has proved, and that has no account yet. */
@Controller
class JoinController {
    private final PendingIdentities pending;
    private final OutsideAccounts accounts;
    private final BrowserSessions sessions;

    JoinController(PendingIdentities pending, OutsideAccounts accounts, BrowserSessions sessions) {
        this.pending = pending;
        this.accounts = accounts;
        this.sessions = sessions;
    }

    @GetMapping(NextPage.JOIN)
    String question(@AuthenticationPrincipal @Nullable Viewer viewer, HttpServletRequest request, Model model) {
        Optional<OutsidePerson> person = pending.find(request).map(PendingIdentities.Pending::person);
        if (person.isEmpty() && viewer != null) return "redirect:/settings/identities";
        model.addAttribute("person", person.orElseThrow(JoinController::gone));
        model.addAttribute("provider", accounts.providerOf(person.orElseThrow()));
        return "account/outside/join";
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
            HttpServletRequest request,
            HttpServletResponse response,
            RedirectAttributes redirect) {
        PendingIdentities.Pending shown = shown(identity, request);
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

    private PendingIdentities.Pending shown(String fingerprint, HttpServletRequest request) {
        return pending.find(request)
                .filter(it -> it.person().fingerprint().equals(fingerprint))
                .orElseThrow(JoinController::gone);
    }

    private static RefusedException gone() {
        return RefusedException.gone(Messages.text("outside.refused.expired"));
    }
}
