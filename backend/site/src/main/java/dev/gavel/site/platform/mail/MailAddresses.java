package dev.gavel.site.platform.mail;

import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turns a text into exactly one SMTP address. */
final class MailAddresses {
    private static final int MAX_LENGTH = 254;

    // No quotes, comments, lists or groups, which could name another recipient. No % or !, by which servers relay.
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9#$&'*+/=?^_`{|}~.-]+@[A-Za-z0-9.-]+");

    private MailAddresses() {}

    static Optional<InternetAddress> parse(String text) {
        if (text.length() > MAX_LENGTH || !PLAIN.matcher(text).matches()) return Optional.empty();
        try {
            return Optional.of(new InternetAddress(text, true));
        } catch (AddressException _) {
            return Optional.empty();
        }
    }
}
