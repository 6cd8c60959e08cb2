package dev.gavel.site.account.signin;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gavel.site.account.AccountCredentials;
import dev.gavel.site.account.PasswordHasher;
import dev.gavel.site.account.PasswordPolicy;
import dev.gavel.site.account.RandomSecrets;
import java.time.Duration;
import java.util.Optional;
import org.springframework.core.annotation.Order;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.core.Authentication;
import org.springframework.stereotype.Component;

/** Checks a password against the account's own hash. It goes first, so that these work while a directory is down. */
@Component
@Order(0)
class StoredPasswordProvider implements AuthenticationProvider {
    /** The hash of no password, which costs as much to check as a real one. */
    private static final String NOBODYS_HASH =
            "$argon2id$v=19$m=19456,t=2,p=1$" + "A".repeat(22) + "$" + "A".repeat(43);

    // Spares HTTP Basic a password hash on every poll. An entry covers the stored hash, so a new password ends it.
    private final String pepper = RandomSecrets.generate();
    private final Cache<String, Boolean> verified = Caffeine.newBuilder()
            .maximumSize(50_000)
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();
    private final PasswordPolicy policy;

    StoredPasswordProvider(PasswordPolicy policy) {
        this.policy = policy;
    }

    @Override
    public boolean supports(Class<?> type) {
        return type == PasswordAttempt.class;
    }

    @Override
    public Authentication authenticate(Authentication request) {
        var attempt = (PasswordAttempt) request;
        Optional<AccountCredentials> account = attempt.account().filter(policy::opens);
        if (account.isPresent() && matches(account.get(), attempt.password())) {
            return new AccountAuthentication(account.get());
        }
        // Usernames are public, but the time that a refusal takes must not tell whether an address is known here.
        boolean tookTime = account.map(AccountCredentials::passwordHash)
                .filter(PasswordHasher::isSlow)
                .isPresent();
        if (attempt.isByAddress() && !tookTime) PasswordHasher.matches(attempt.password(), NOBODYS_HASH);
        throw new BadCredentialsException(AccountAuthenticator.WRONG_PASSWORD);
    }

    private boolean matches(AccountCredentials account, String password) {
        String pair = RandomSecrets.hash(pepper + account.passwordHash() + " " + password);
        if (verified.getIfPresent(pair) != null) return true;
        boolean right = PasswordHasher.matches(password, account.passwordHash());
        if (right) verified.put(pair, true);
        return right;
    }
}
