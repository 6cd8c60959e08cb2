package dev.gavel.site.platform.mail;

import dev.gavel.site.platform.tls.PrivateAuthorities;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * The {@code GAVEL_SMTP_*} and {@code GAVEL_MAIL_*} settings.
 *
 * @param user empty for a server that needs no login
 * @param trust null to trust the authorities that Java does
 * @param siteHost the host of {@code GAVEL_PUBLIC_URL}, by which we greet the server
 */
record SmtpSettings(
        String host,
        int port,
        Security security,
        String user,
        String password,
        @Nullable SSLContext trust,
        Duration timeout,
        InternetAddress from,
        int perMinute,
        String siteHost) {
    enum Security {
        STARTTLS(587),
        TLS(465),
        NONE(25);

        private final int usualPort;

        Security(int usualPort) {
            this.usualPort = usualPort;
        }
    }

    /** The message says what to change. It has no cause, since a failed start prints only the innermost message. */
    static final class Invalid extends RuntimeException {
        Invalid(String message) {
            super(message);
        }
    }

    private static final List<String> NEED_A_HOST = List.of(
            "GAVEL_SMTP_PORT",
            "GAVEL_SMTP_SECURITY",
            "GAVEL_SMTP_USER",
            "GAVEL_SMTP_PASSWORD",
            "GAVEL_SMTP_CA_FILE",
            "GAVEL_SMTP_TIMEOUT_SECONDS",
            "GAVEL_MAIL_FROM",
            "GAVEL_MAIL_PER_MINUTE");
    private static final Pattern HOST = Pattern.compile("[\\w.-]+|[0-9a-fA-F.]*:[0-9a-fA-F.]*:[0-9a-fA-F:.]*");
    private static final Pattern ORIGIN = Pattern.compile("(?i)https?://([\\w.-]+|\\[[0-9a-f:.]+])(:\\d{1,5})?/*");

    /**
     * Empty if mail is off. Throws {@link Invalid}.
     *
     * @param raw gives a setting as it was written, or an empty text
     */
    static Optional<SmtpSettings> read(UnaryOperator<String> raw) {
        UnaryOperator<String> setting = name -> raw.apply(name).strip();
        String host = setting.apply("GAVEL_SMTP_HOST");
        if (host.isEmpty()) {
            for (String name : NEED_A_HOST) {
                if (!setting.apply(name).isEmpty()) throw new Invalid(name + " is set, but GAVEL_SMTP_HOST is not.");
            }
            return Optional.empty();
        }
        if (!HOST.matcher(host).matches()) {
            throw new Invalid("GAVEL_SMTP_HOST must be a host's name or address alone, such as smtp.example.org.");
        }
        Security security = security(setting.apply("GAVEL_SMTP_SECURITY"), setting.apply("GAVEL_SMTP_PORT"));
        String user = setting.apply("GAVEL_SMTP_USER");
        String password = raw.apply("GAVEL_SMTP_PASSWORD");
        if (user.isEmpty() != password.isEmpty()) {
            throw new Invalid("Set both GAVEL_SMTP_USER and GAVEL_SMTP_PASSWORD, or neither.");
        }
        String authorities = setting.apply("GAVEL_SMTP_CA_FILE");
        if (security == Security.NONE && !authorities.isEmpty()) {
            throw new Invalid("GAVEL_SMTP_CA_FILE is set, but GAVEL_SMTP_SECURITY=none uses no certificate.");
        }
        return Optional.of(new SmtpSettings(
                host,
                number(setting, "GAVEL_SMTP_PORT", security.usualPort, 65_535),
                security,
                user,
                password,
                authorities.isEmpty() ? null : trusting(authorities),
                Duration.ofSeconds(number(setting, "GAVEL_SMTP_TIMEOUT_SECONDS", 30, 600)),
                from(setting.apply("GAVEL_MAIL_FROM")),
                number(setting, "GAVEL_MAIL_PER_MINUTE", 60, 60_000),
                siteHost(setting.apply("GAVEL_PUBLIC_URL"))));
    }

    /** For all of one delivery, since a server that answers a byte at a time never meets the timeout. */
    Duration deadline() {
        return timeout.multipliedBy(4);
    }

    private static Security security(String chosen, String port) {
        return switch (chosen.toLowerCase(Locale.ROOT)) {
            case "" -> port.equals(String.valueOf(Security.TLS.usualPort)) ? Security.TLS : Security.STARTTLS;
            case "starttls" -> Security.STARTTLS;
            case "tls" -> Security.TLS;
            case "none" -> Security.NONE;
            default -> throw new Invalid("GAVEL_SMTP_SECURITY must be starttls, tls or none, not " + chosen + ".");
        };
    }

    private static int number(UnaryOperator<String> setting, String name, int usual, int most) {
        String text = setting.apply(name);
        if (text.isEmpty()) return usual;
        int value = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
        if (value < 1 || value > most) throw new Invalid(name + " must be from 1 to " + most + ", not " + text + ".");
        return value;
    }

    private static InternetAddress from(String text) {
        var invalid = new Invalid("Mail needs GAVEL_MAIL_FROM to be one address, such as judge@example.org"
                + " or Judge <judge@example.org>.");
        try {
            var from = new InternetAddress(text);
            if (MailAddresses.parse(from.getAddress()).isEmpty()) throw invalid;
            return from;
        } catch (AddressException _) {
            throw invalid;
        }
    }

    private static String siteHost(String publicUrl) {
        Matcher origin = ORIGIN.matcher(publicUrl);
        if (origin.matches()) return origin.group(1);
        throw new Invalid("Mail needs GAVEL_PUBLIC_URL, such as https://judge.example.org, for the links in it.");
    }

    private static SSLContext trusting(String file) {
        try {
            return PrivateAuthorities.trusting(Path.of(file), "GAVEL_SMTP_CA_FILE");
        } catch (IllegalArgumentException e) {
            throw new Invalid(String.valueOf(e.getMessage()));
        }
    }

    /** Leaves out the login. */
    @Override
    public String toString() {
        String protection = security == Security.NONE ? "unencrypted" : security.name();
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port + " (" + protection + ")";
    }
}
