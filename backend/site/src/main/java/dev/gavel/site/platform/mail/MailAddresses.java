package dev.gavel.site.platform.mail;

import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.net.IDN;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turns a text into exactly one SMTP address. */
final class MailAddresses {
    private static final int MAX_LENGTH = 254;

    // No quotes, comments, lists or groups, which could name another recipient. No % or !, by which servers relay.
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9#$&'*+/=?^_`{|}~.-]+@[A-Za-z0-9.-]+");

    private MailAddresses() {}

    static Optional<InternetAddress> parse(String text) {
        int at = text.lastIndexOf('@');
        if (at < 0 || text.length() > MAX_LENGTH) return Optional.empty();
        try {
            String ascii = text.substring(0, at + 1) + IDN.toASCII(text.substring(at + 1));
            return PLAIN.matcher(ascii).matches() ? Optional.of(new InternetAddress(ascii, true)) : Optional.empty();
        } catch (AddressException | IllegalArgumentException _) {
            return Optional.empty();
        }
    }
}
