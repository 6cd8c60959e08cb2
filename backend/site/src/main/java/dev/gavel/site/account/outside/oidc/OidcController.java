package dev.gavel.site.account.outside.oidc;

import dev.gavel.site.account.AccountCredentials;
import dev.gavel.site.account.RandomSecrets;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.account.outside.OutsideAccounts;
import dev.gavel.site.account.outside.OutsidePerson;
import dev.gavel.site.account.outside.PendingIdentities;
import dev.gavel.site.account.outside.ProviderFailure;
import dev.gavel.site.account.outside.ProviderFailureLog;
import dev.gavel.site.account.outside.settings.OidcSettings;
import dev.gavel.site.account.outside.settings.OutsideSettings;
import dev.gavel.site.account.signin.BrowserSessions;
import dev.gavel.site.account.signin.NextPage;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.PublicUrl;
import dev.gavel.site.platform.web.RefusalResolver;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.security.oauth2.core.OAuth2ErrorCodes;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.view.RedirectView;

/** Sends a browser to a provider, and receives it back. */
@Controller
class OidcController {
    /** The query with which a provider sends the browser back. */
    @Form
    record ProviderAnswer(
            @Cleaned(Cleaning.NONE) String state,
            @Cleaned(Cleaning.NONE) String code,
            String error,
            String iss) {
        /** Leaves out the code. */
        @Override
        public String toString() {
            return error;
        }
    }

    private final Map<String, OidcClient> clients;
    private final OidcAttemptCookies attempts;
    private final OutsideAccounts accounts;
    private final PendingIdentities pending;
    private final BrowserSessions sessions;
    private final ProviderFailureLog failures;
    private final PublicUrl publicUrl;
    private final Clock clock;

    OidcController(
            OutsideSettings settings,
            OidcAttemptCookies attempts,
            OutsideAccounts accounts,
            PendingIdentities pending,
            BrowserSessions sessions,
            ProviderFailureLog failures,
            PublicUrl publicUrl,
            Clock clock) {
        this.clients = settings.providers().stream().collect(Collectors.toMap(OidcSettings::name, OidcClient::new));
        this.attempts = attempts;
        this.accounts = accounts;
        this.pending = pending;
        this.sessions = sessions;
        this.failures = failures;
        this.publicUrl = publicUrl;
        this.clock = clock;
    }

    @GetMapping("/login/oidc/{provider}")
    ModelAndView begin(
            @PathVariable String provider,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            HttpServletRequest request,
            HttpServletResponse response) {
        OidcClient client = client(provider);
        boolean linking = viewer != null;
        if (linking && request.getParameter("link") == null) return redirect(NextPage.of(request));
        String next = linking ? "/settings/identities" : NextPage.of(request);
        var attempt = new OidcAttempt(provider, RandomSecrets.generate(), clock.instant(), linking, next);
        try {
            String address = client.authorizationAddress(attempt, callback(client));
            attempts.add(attempt, request, response);
            return redirect(address);
        } catch (ProviderFailure failure) {
            return refused(failures.report(client.settings().label(), failure), next);
        }
    }

    @GetMapping("/login/oidc/{provider}/callback")
    ModelAndView finish(
            @PathVariable String provider,
            @ModelAttribute("answer") ProviderAnswer answer,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            HttpServletRequest request,
            HttpServletResponse response) {
        OidcClient client = client(provider);
        OidcAttempt attempt =
                attempts.take(provider, answer.state(), request, response).orElse(null);
        if (attempt == null) {
            // Someone who is signed in has reloaded this page, or gone back to it.
            String next = NextPage.orDefault(null);
            return viewer == null ? refused(expired(), next) : redirect(next);
        }
        try {
            OutsidePerson person = prove(client, attempt, answer);
            if (attempt.linking()) {
                accounts.requireAdmitted(person);
                return redirect(pending.hold(person, attempt.next(), request, response));
            }
            AccountCredentials account = accounts.signIn(person).orElse(null);
            if (account == null) return redirect(pending.hold(person, attempt.next(), request, response));
            if (viewer == null || viewer.id() != account.account().id()) sessions.signIn(account, request, response);
            return redirect(attempt.next());
        } catch (ProviderFailure failure) {
            return refused(failures.report(client.settings().label(), failure), attempt.next());
        } catch (RefusedException refusal) {
            return refused(refusal, attempt.next());
        }
    }

    private OutsidePerson prove(OidcClient client, OidcAttempt attempt, ProviderAnswer answer) {
        OidcSettings provider = client.settings();
        if (attempt.hasExpired(clock.instant())) throw expired();
        if (!answer.iss().isEmpty() && !answer.iss().equals(provider.issuer())) throw expired();
        if (answer.error().equals(OAuth2ErrorCodes.ACCESS_DENIED)) {
            throw RefusedException.forbidden(Messages.text("outside.refused.denied", provider.label()));
        }
        if (!answer.error().isEmpty()) {
            // Any visitor can write this word, which goes to the log.
            String error = answer.error().matches("[a-z_]{1,40}") ? answer.error() : "an error";
            throw new ProviderFailure("It sent a browser back with " + error + ".");
        }
        if (answer.code().isBlank()) throw expired();
        return client.redeem(attempt, callback(client), answer.code()).orElseThrow(OidcController::expired);
    }

    private OidcClient client(String provider) {
        OidcClient client = clients.get(provider);
        if (client == null) throw RefusedException.notFound(Messages.text("outside.refused.unknown"));
        return client;
    }

    private String callback(OidcClient client) {
        return publicUrl.resolve(client.settings().callbackPath());
    }

    private static RefusedException expired() {
        return RefusedException.gone(Messages.text("outside.refused.expired"));
    }

    /** Not by a view's name, which Spring would keep in its cache of views. */
    private static ModelAndView redirect(String address) {
        var view = new RedirectView(address);
        view.setExposeModelAttributes(false);
        return new ModelAndView(view);
    }

    /** A page, and no redirect with a message, which would store a session for whoever asks. */
    private static ModelAndView refused(RefusedException refusal, String next) {
        return new ModelAndView(
                "account/outside/refused",
                Map.of("reason", refusal.getMessage(), "next", next),
                RefusalResolver.status(refusal));
    }
}
