package dev.gavel.site.account.outside.oidc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.site.account.signin.NextPage;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A sign-in that a browser has begun. Its state, nonce and PKCE verifier are all digests of its fields. So it needs no
 * signature: one that was altered, or is shown to another provider, matches none of them.
 *
 * @param linking whether a user who was signed in asked to link the identity
 */
record OidcAttempt(String provider, String secret, Instant began, boolean linking, String next) {
    static final Duration LIFETIME = Duration.ofMinutes(15);

    private static final Base64.Encoder BASE64 = Base64.getUrlEncoder().withoutPadding();
    private static final Pattern ENCODED =
            Pattern.compile("([\\w-]+)\\.([\\w-]{43})\\.([0-9]{1,12})\\.(true|false)\\.([\\w-]*)");

    static Optional<OidcAttempt> decode(String text) {
        Matcher fields = ENCODED.matcher(text);
        if (!fields.matches()) return Optional.empty();
        try {
            return Optional.of(new OidcAttempt(
                    fields.group(1),
                    fields.group(2),
                    Instant.ofEpochSecond(Long.parseLong(fields.group(3))),
                    Boolean.parseBoolean(fields.group(4)),
                    NextPage.orDefault(new String(Base64.getUrlDecoder().decode(fields.group(5)), UTF_8))));
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    String encode() {
        return provider + "." + secret + "." + began.getEpochSecond() + "." + linking + "."
                + BASE64.encodeToString(next.getBytes(UTF_8));
    }

    boolean hasExpired(Instant now) {
        return now.isAfter(began.plus(LIFETIME));
    }

    String state() {
        return digest("state " + encode());
    }

    String nonce() {
        return digest("nonce " + encode());
    }

    String verifier() {
        return digest("verifier " + encode());
    }

    /** SHA-256 in URL-safe Base64, which is also how the nonce and the verifier are sent. */
    static String digest(String text) {
        try {
            return BASE64.encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Leaves out the secret. */
    @Override
    public String toString() {
        return provider;
    }
}
