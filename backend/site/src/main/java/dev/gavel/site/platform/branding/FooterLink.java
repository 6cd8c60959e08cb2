package dev.gavel.site.platform.branding;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;

/** A link at the foot of every page. Its address is one that can run no script. */
public record FooterLink(String label, String address) {
    /** Whether it is an http, https or mailto address, or a path on this site. */
    public static boolean isAllowed(String address) {
        URI uri;
        try {
            uri = new URI(address);
        } catch (URISyntaxException _) {
            return false;
        }
        if (uri.getScheme() == null) return address.startsWith("/") && !address.startsWith("//");
        return switch (uri.getScheme().toLowerCase(Locale.ROOT)) {
            case "http", "https" -> uri.getRawAuthority() != null;
            case "mailto" -> uri.isOpaque();
            default -> false;
        };
    }
}
