package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.account.signin.RequestCaller;
import dev.gavel.site.account.signin.RequestGate;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.platform.admission.RequestArrival;
import dev.gavel.site.platform.web.ErrorView;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Turns away the requests that a lockdown denies, and says why. */
@Component
class LockdownGate implements RequestGate {
    private final LockdownChecks checks;
    private final AddressSignIn addressSignIn;

    LockdownGate(LockdownChecks checks, AddressSignIn addressSignIn) {
        this.checks = checks;
        this.addressSignIn = addressSignIn;
    }

    @Override
    public Passage pass(RequestCaller caller, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        // As for the submission itself, so that one which came in time is held to the rules and not lost by them.
        Instant arrival = (Instant) Objects.requireNonNull(request.getAttribute(RequestArrival.TIME));
        LockdownCheck check = checks.check(caller, request, arrival);
        check.keepWith(request);
        request.setAttribute(Confinement.ATTRIBUTE, check.confinement());
        LockdownCheck.Denial denial = check.denial();
        if (denial == null) {
            if (caller.viewer() == null
                    && !check.near().isEmpty()
                    && LockdownRoutes.of(request).isSignInPage()) {
                request.setAttribute(
                        "addressOffer", addressSignIn.offer(request).orElse(null));
            }
            return Passage.GOES_ON;
        }
        if (denial.refusal() == LockdownRefusal.SESSION_ENDED) return Passage.ENDS_SESSION;
        Optional<String> home = LockdownRoutes.of(request).isFrontPage() ? home(caller, denial) : Optional.empty();
        if (home.isPresent()) {
            response.sendRedirect(home.get());
        } else {
            request.setAttribute("denial", denial);
            ErrorView.use(request, "contest/lockdown/refused");
            response.sendError(HttpStatus.FORBIDDEN.value(), denial.refusal().message(check.address()));
        }
        return Passage.ANSWERED;
    }

    private static Optional<String> home(RequestCaller caller, LockdownCheck.Denial denial) {
        return caller.viewer() == null
                ? Optional.of("/login")
                : Optional.ofNullable(denial.contest()).map(Contest::path);
    }
}
