package dev.gavel.site.account.signin;

import dev.gavel.site.account.AccountCredentials;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.PasswordPolicy;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.ThrottledException;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.InternalAuthenticationServiceException;
import org.springframework.security.authentication.LockedException;
import org.springframework.security.authentication.ProviderManager;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.stereotype.Component;

/** The one {@link AuthenticationManager}. It asks every provider bean in turn, and for a password, within the throttle. */
@Component
public class AccountAuthenticator implements AuthenticationManager {
    static final String WRONG_PASSWORD = "Wrong username or password.";

    private final GuessThrottle guesses = new GuessThrottle();
    private final ProviderManager providers;
    private final StoredPasswordProvider storedPasswords;
    private final Accounts accounts;
    private final AccountDetails details;
    private final PasswordPolicy policy;

    AccountAuthenticator(
            List<AuthenticationProvider> providers,
            StoredPasswordProvider storedPasswords,
            Accounts accounts,
            AccountDetails details,
            PasswordPolicy policy) {
        this.providers = new ProviderManager(providers);
        this.storedPasswords = storedPasswords;
        this.accounts = accounts;
        this.details = details;
        this.policy = policy;
    }

    /** A throttle's refusal is the cause of the exception, since the filters catch only their own kind. */
    @Override
    public Authentication authenticate(Authentication request) {
        if (!(request instanceof UsernamePasswordAuthenticationToken)) return providers.authenticate(request);
        var origin = (SignInOrigin) Objects.requireNonNull(request.getDetails());
        PasswordAttempt attempt = attempt(request.getName(), String.valueOf(request.getCredentials()), origin);
        try {
            return AccountAuthentication.of(guesses.limit(attempt, providers::authenticate), accounts);
        } catch (BadCredentialsException e) {
            // The words must not tell which provider refused, or why.
            throw new BadCredentialsException(WRONG_PASSWORD, e);
        } catch (InternalAuthenticationServiceException e) {
            // A fault to log and report. With e itself as the cause, the filters would take it for a refusal.
            throw new IllegalStateException("A sign-in provider failed: " + e.getMessage(), e.getCause());
        } catch (ThrottledException e) {
            throw new LockedException(e.getMessage(), e);
        }
    }

    /**
     * Whether this is the password that the account itself stores. A directory's must not do, or whoever is removed
     * from the directory could have set one that outlasts it. Throws {@link ThrottledException}.
     */
    public boolean isCurrentPassword(Viewer viewer, String password, HttpServletRequest request) {
        try {
            guesses.limit(
                    attempt(viewer.username(), password, SignInOrigin.ofBrowser(request)),
                    storedPasswords::authenticate);
            return true;
        } catch (BadCredentialsException _) {
            return false;
        }
    }

    /** Whether the account has a password of its own that opens it. */
    public boolean hasPassword(Viewer viewer) {
        return accounts.credentials(viewer.id()).filter(policy::opens).isPresent();
    }

    /**
     * For a change that a session which was left open must not be enough for. If the account has a password and this is
     * not it, throws {@link RefusedException} for the field {@code current}.
     */
    public void requireOwner(Viewer viewer, String password, HttpServletRequest request) {
        if (hasPassword(viewer) && !isCurrentPassword(viewer, password, request)) {
            throw RefusedException.invalidField("current", Messages.text("own-password.wrong"));
        }
    }

    private PasswordAttempt attempt(String username, String password, SignInOrigin origin) {
        Optional<AccountCredentials> account = username.contains("@")
                ? details.findByVerifiedEmail(username).flatMap(owner -> accounts.credentials(owner.id()))
                : accounts.credentials(username);
        return new PasswordAttempt(username, password, account.orElse(null), origin);
    }
}
