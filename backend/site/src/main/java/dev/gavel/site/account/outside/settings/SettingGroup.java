package dev.gavel.site.account.outside.settings;

import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The settings that share a prefix, such as those of one provider. An empty value counts as none. */
record SettingGroup(String prefix, Map<String, String> environment) {
    /** The endings that providers and the directory both have. */
    static final List<String> COMMON =
            List.of("LABEL", "ALLOWED_GROUPS", "AUTHOR_GROUPS", "ADMIN_GROUPS", "ALLOW_PLAIN", "TIMEOUT_SECONDS");

    private static final int LONGEST_TIMEOUT_SECONDS = 60;

    Optional<String> text(String key) {
        return secret(key).map(String::strip).filter(value -> !value.isEmpty());
    }

    /** Exactly as it was given. */
    Optional<String> secret(String key) {
        return Optional.ofNullable(environment.get(prefix + key)).filter(value -> !value.isEmpty());
    }

    String required(String key) {
        return text(key).orElseThrow(() -> mistake(key, "is missing."));
    }

    boolean flag(String key) {
        return switch (text(key).orElse("false").toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw mistake(key, "must be true or false.");
        };
    }

    /** Separated by semicolons, since a directory's names hold commas. */
    List<String> list(String key) {
        return Stream.of(text(key).orElse("").split(";", -1))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    Duration timeout() {
        String text = text("TIMEOUT_SECONDS").orElse("10");
        int seconds = text.matches("[0-9]{1,2}") ? Integer.parseInt(text) : 0;
        if (seconds < 1 || seconds > LONGEST_TIMEOUT_SECONDS) {
            throw mistake("TIMEOUT_SECONDS", "must be a number from 1 to " + LONGEST_TIMEOUT_SECONDS + ".");
        }
        return Duration.ofSeconds(seconds);
    }

    URI address(String key, String example, String... schemes) {
        IllegalArgumentException malformed = mistake(key, "must be an address such as " + example + ".");
        try {
            var address = new URI(required(key));
            if (address.getHost() == null
                    || !List.of(schemes).contains(String.valueOf(address.getScheme()))
                    || address.getUserInfo() != null
                    || address.getQuery() != null
                    || address.getFragment() != null) {
                throw malformed;
            }
            return address;
        } catch (URISyntaxException _) {
            throw malformed;
        }
    }

    /** By its spelling alone, since a name may later lead somewhere else. */
    static boolean isLoopback(URI address) {
        String host = String.valueOf(address.getHost());
        try {
            return host.equalsIgnoreCase("localhost")
                    || InetAddress.ofLiteral(host).isLoopbackAddress();
        } catch (IllegalArgumentException _) {
            return false;
        }
    }

    IllegalArgumentException mistake(String key, String complaint) {
        return new IllegalArgumentException(prefix + key + " " + complaint);
    }
}
