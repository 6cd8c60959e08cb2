package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.account.signin.ContestSessions;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Flash;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** What entrants press on their way into a locked contest. */
@Controller
class LockdownEntryController {
    private final ContestAccess access;
    private final AddressSignIn addressSignIn;
    private final ContestSessions sessions;
    private final Attendance attendance;

    LockdownEntryController(
            ContestAccess access, AddressSignIn addressSignIn, ContestSessions sessions, Attendance attendance) {
        this.access = access;
        this.addressSignIn = addressSignIn;
        this.sessions = sessions;
        this.attendance = attendance;
    }

    @PostMapping("/login/address")
    String signIn(HttpServletRequest request, HttpServletResponse response, RedirectAttributes redirect) {
        AddressSignIn.Offer offer = addressSignIn.offer(request).orElse(null);
        if (offer != null && sessions.begin(offer.accountId(), offer.contest().id(), request, response)) {
            return "redirect:" + offer.contest().path();
        }
        Flash.error(redirect, Messages.text("lockdown.sign-in.gone"));
        return "redirect:/login";
    }

    @PostMapping("/contests/{slug}/lockdown/agree")
    String agree(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, HttpServletRequest request) {
        long contestId = access.contestViewer(slug, viewer).contestId();
        LockdownCheck.of(request)
                .flatMap(check -> check.entrantIn(contestId))
                .filter(LockedEntrant::mustAgree)
                .ifPresent(attendance::noteAgreement);
        return "redirect:/contests/{slug}";
    }
}
