package dev.gavel.site.account.signin;

import dev.gavel.site.account.AccountCredentials;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;

/**
 * A username and password on their way to the providers, with the account that has that name or verified address.
 *
 * <p>The account is read once, before the check. So if its password changes during the check, the session begins in the
 * old epoch and has already ended.
 */
final class PasswordAttempt extends UsernamePasswordAuthenticationToken {
    private final transient @Nullable AccountCredentials account;
    private final transient SignInOrigin origin;

    PasswordAttempt(String username, String password, @Nullable AccountCredentials account, SignInOrigin origin) {
        super(username, password);
        this.account = account;
        this.origin = origin;
        setDetails(origin);
    }

    String password() {
        return String.valueOf(getCredentials());
    }

    Optional<AccountCredentials> account() {
        return Optional.ofNullable(account);
    }

    boolean isByAddress() {
        return getName().contains("@");
    }

    boolean namesStoredPassword() {
        return account != null && account.passwordHash() != null;
    }

    SignInOrigin origin() {
        return origin;
    }
}
