package dev.gavel.site.account;

import dev.gavel.site.platform.translation.Messages;
import java.text.Normalizer;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;

/** Argon2id, which unlike bcrypt reads a password of any length to its end. */
public final class PasswordHasher {
    private static final int MIN_LENGTH = 8;
    private static final int MAX_LENGTH = 1024;

    // 19 MiB and two passes. A hash records its own parameters, so these can rise later.
    private static final Argon2PasswordEncoder ARGON2 = new Argon2PasswordEncoder(16, 32, 1, 19 * 1024, 2);

    // For passwords of our own making, whose 59 random bits do the work that a slow hash does for a person's choice.
    private static final Argon2PasswordEncoder QUICK_ARGON2 = new Argon2PasswordEncoder(16, 32, 1, 64, 1);

    // A hall that signs in all at once must leave memory and cores for pages and for judging.
    private static final Semaphore HASHERS =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), true);

    private PasswordHasher() {}

    /** Why this cannot be a password, if it cannot. */
    static Optional<String> objection(String password) {
        int length = password.codePointCount(0, password.length());
        if (length < MIN_LENGTH) return Optional.of(Messages.text("password.too-short", MIN_LENGTH));
        if (length > MAX_LENGTH) return Optional.of(Messages.text("password.too-long", MAX_LENGTH));
        return Optional.empty();
    }

    static String hash(String password) {
        return inTurn(() -> String.valueOf(ARGON2.encode(normalised(password))));
    }

    /** Only for what {@link RandomSecrets#password} returned. */
    static String hashRandom(String password) {
        return String.valueOf(QUICK_ARGON2.encode(password));
    }

    public static boolean matches(String password, @Nullable String hash) {
        return hash != null
                && password.length() <= 2 * MAX_LENGTH
                && inTurn(() -> ARGON2.matches(normalised(password), hash));
    }

    /** Whether it takes as long to check as that of a password which a person chose. */
    public static boolean isSlow(String hash) {
        return !ARGON2.upgradeEncoding(hash);
    }

    /** Keyboards differ in whether they send é as one code point or two. */
    private static String normalised(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC);
    }

    private static <T> T inTurn(Supplier<T> work) {
        HASHERS.acquireUninterruptibly();
        try {
            return work.get();
        } finally {
            HASHERS.release();
        }
    }
}
