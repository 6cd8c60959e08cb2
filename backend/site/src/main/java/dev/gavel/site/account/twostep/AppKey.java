package dev.gavel.site.account.twostep;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.eatthepath.otp.TimeBasedOneTimePasswordGenerator;
import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import javax.crypto.spec.SecretKeySpec;
import org.apache.commons.codec.binary.Base32;
import org.springframework.web.util.UriUtils;

/** The secret that an authenticator app shares with us. Codes have what every app assumes: SHA-1, 6 digits, 30 s. */
record AppKey(String base32) {
    private static final TimeBasedOneTimePasswordGenerator TOTP = new TimeBasedOneTimePasswordGenerator();
    private static final long STEP_SECONDS = TOTP.getTimeStep().toSeconds();
    private static final SecureRandom RANDOM = new SecureRandom();

    static AppKey random() {
        byte[] bytes = new byte[20];
        RANDOM.nextBytes(bytes);
        return new AppKey(new Base32().encodeToString(bytes));
    }

    String codeAt(Instant time) {
        try {
            var key = new SecretKeySpec(new Base32().decode(base32), TOTP.getAlgorithm());
            return TOTP.generateOneTimePasswordString(key, time, Locale.ROOT);
        } catch (InvalidKeyException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The latest time step that has this code, of the present one and the one on either side. */
    OptionalLong stepOf(String code, Instant now) {
        long present = now.getEpochSecond() / STEP_SECONDS;
        return LongStream.of(present + 1, present, present - 1)
                .filter(step -> MessageDigest.isEqual(
                        codeAt(Instant.ofEpochSecond(step * STEP_SECONDS)).getBytes(UTF_8), code.getBytes(UTF_8)))
                .findFirst();
    }

    /** What the QR code holds. A colon would end the site's name early. */
    String uri(String siteName, String username) {
        String issuer = UriUtils.encode(siteName.replace(':', ' ').strip(), UTF_8);
        return "otpauth://totp/" + issuer + ":" + UriUtils.encode(username, UTF_8) + "?secret=" + base32 + "&issuer="
                + issuer;
    }

    /** In groups of four, to be typed. */
    String grouped() {
        return base32.replaceAll("(.{4})(?!$)", "$1 ");
    }

    /** Leaves out the key. */
    @Override
    public String toString() {
        return "AppKey";
    }
}
