package dev.gavel.site.contest.onsite.lockdown;

import jakarta.servlet.http.HttpServletRequest;
import java.net.InetAddress;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads addresses as people and proxies write them. Nothing here asks the name service. */
public final class IpAddresses {
    /** Stands for whatever a proxy forwards in place of an address. It is in no range, and nobody's own. */
    static final String UNKNOWN = "unknown";

    // Java would also take "10.1" and "010.0.0.1", which other programs read differently.
    private static final Pattern LITERAL =
            Pattern.compile("((0|[1-9]\\d{0,2})\\.){3}(0|[1-9]\\d{0,2})|[\\da-fA-F]{0,4}:[\\da-fA-F:.]{1,44}");

    private IpAddresses() {}

    public static Optional<InetAddress> parse(String text) {
        if (!LITERAL.matcher(text).matches()) return Optional.empty();
        try {
            return Optional.of(InetAddress.ofLiteral(text));
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    /** One spelling for each address, so that they can be compared as text. */
    static String canonical(String text) {
        return parse(StringUtils.substringBefore(text, '%'))
                .map(InetAddress::getHostAddress)
                .orElse(UNKNOWN);
    }

    static String of(HttpServletRequest request) {
        return canonical(request.getRemoteAddr());
    }
}
