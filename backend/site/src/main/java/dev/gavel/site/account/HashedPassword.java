package dev.gavel.site.account;

import dev.gavel.site.platform.web.RefusedException;
import java.util.Optional;

/** A password that is hashed already, so that no transaction has to wait for that. */
public final class HashedPassword {
    private final String text;
    private final String hash;

    private HashedPassword(String text, String hash) {
        this.text = text;
        this.hash = hash;
    }

    /** Quick enough to make by the thousand. */
    public static HashedPassword random() {
        String text = RandomSecrets.password();
        return new HashedPassword(text, PasswordHasher.hashRandom(text));
    }

    /** As slow as signing in. Throws {@link RefusedException} if there is an {@link #objection}. */
    public static HashedPassword chosen(String text) {
        objection(text).ifPresent(objection -> {
            throw RefusedException.invalidField("password", objection);
        });
        return new HashedPassword(text, PasswordHasher.hash(text));
    }

    /** One whose {@link #hash} was kept, and whose text is not known. */
    public static HashedPassword ofHash(String hash) {
        return new HashedPassword("", hash);
    }

    /** Why this cannot be a password, if it cannot. */
    public static Optional<String> objection(String text) {
        return PasswordHasher.objection(text);
    }

    public String text() {
        return text;
    }

    public String hash() {
        return hash;
    }
}
