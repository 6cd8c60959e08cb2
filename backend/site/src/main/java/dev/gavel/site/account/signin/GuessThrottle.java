package dev.gavel.site.account.signin;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.gavel.site.account.RandomSecrets;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Throttle;
import dev.gavel.site.platform.web.ThrottledException;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.core.Authentication;

/**
 * Limits the guessing of passwords, for forms and HTTP Basic alike, whichever provider checks them.
 *
 * <p>Only wrong passwords count, and only against the name that was tried, so a hall behind one address is never shut
 * out. They count for each client apart, so a rival who mistypes your password on purpose stops only themselves. A
 * wider limit for the name and address catches the guesser who keeps posing as a new client, and a browser that has
 * signed in to the account before is outside even that.
 */
public final class GuessThrottle {
    static final int GUESSES_PER_CLIENT = 10;
    static final int GUESSES_PER_ADDRESS = 30;
    private static final Duration PERIOD = Duration.ofMinutes(10);

    /** Both are hashed, which keeps keys small however long the text that was sent. */
    private record Key(String target, String client) {}

    private final Throttle byClient = new Throttle(GUESSES_PER_CLIENT, PERIOD, GuessThrottle::refusal);
    private final Throttle byAddress = new Throttle(GUESSES_PER_ADDRESS, PERIOD, GuessThrottle::refusal);
    private final LoadingCache<Key, Object> locks =
            Caffeine.newBuilder().weakValues().build(_ -> new Object());

    /** Runs the check. Throws {@link ThrottledException} if no guess is left. */
    Authentication limit(PasswordAttempt attempt, UnaryOperator<Authentication> check) {
        SignInOrigin origin = attempt.origin();
        boolean familiar = attempt.account().filter(origin::hasSignedInAs).isPresent();
        return limit(
                // As typed. If an address shared the guesses of its username, a refusal would tell whose it is.
                attempt.getName().strip().toLowerCase(Locale.ROOT),
                origin,
                familiar,
                () -> check.apply(attempt),
                // The stored password is checked first, so it was guessed at whatever a later provider then says.
                // An address counts likewise whether or not it is known.
                failure -> attempt.namesStoredPassword()
                        || attempt.isByAddress()
                        || failure instanceof BadCredentialsException);
    }

    /**
     * For a provider that knows better than the typed name whose password is being tried. The check counts as a guess
     * if it throws {@link BadCredentialsException}.
     */
    public <T> T limit(String owner, SignInOrigin origin, Supplier<T> check) {
        return limit(owner, origin, false, check, BadCredentialsException.class::isInstance);
    }

    private <T> T limit(
            String owner,
            SignInOrigin origin,
            boolean familiar,
            Supplier<T> check,
            Predicate<RuntimeException> isGuess) {
        String target = RandomSecrets.hash(owner + " " + origin.network());
        var key = new Key(target, familiar ? "familiar" : RandomSecrets.hash(origin.client()));
        // One at a time, or a script's parallel requests with the right password would use up the turns.
        synchronized (locks.get(key)) {
            byClient.take(key);
            if (!familiar) takeAddressTurn(key);
            boolean guessed = false;
            try {
                return check.get();
            } catch (RuntimeException failure) {
                guessed = isGuess.test(failure);
                throw failure;
            } finally {
                if (!guessed) byClient.giveBack(key);
                if (!guessed && !familiar) byAddress.giveBack(target);
            }
        }
    }

    private static String refusal() {
        return Messages.text("sign-in.throttled");
    }

    private void takeAddressTurn(Key key) {
        try {
            byAddress.take(key.target());
        } catch (ThrottledException e) {
            byClient.giveBack(key);
            throw e;
        }
    }
}
