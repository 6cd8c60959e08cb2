package dev.gavel.site.account.outside.oidc;

import dev.gavel.site.platform.web.PublicUrl;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;

/** Keeps each of a browser's sign-ins in a cookie of its own. */
@Component
class OidcAttemptCookies {
    static final String PREFIX = "gavel_oidc_";

    /** A request's headers may have 8 kB in all, and the provider's code needs some of that. */
    private static final int MOST_CHARACTERS = 3000;

    private final PublicUrl publicUrl;

    OidcAttemptCookies(PublicUrl publicUrl) {
        this.publicUrl = publicUrl;
    }

    /** The oldest ones make room for it. */
    void add(OidcAttempt attempt, HttpServletRequest request, HttpServletResponse response) {
        int used = size(attempt);
        for (OidcAttempt older : newestFirst(request)) {
            used += size(older);
            if (used > MOST_CHARACTERS) remove(older, response);
        }
        set(attempt, attempt.encode(), OidcAttempt.LIFETIME, response);
    }

    /** The browser forgets it, so that each is answered once. */
    Optional<OidcAttempt> take(
            String provider, String state, HttpServletRequest request, HttpServletResponse response) {
        Optional<OidcAttempt> found = newestFirst(request).stream()
                .filter(it -> it.provider().equals(provider) && it.state().equals(state))
                .findAny();
        found.ifPresent(attempt -> remove(attempt, response));
        return found;
    }

    private static List<OidcAttempt> newestFirst(HttpServletRequest request) {
        return Stream.ofNullable(request.getCookies())
                .flatMap(Stream::of)
                .filter(cookie -> cookie.getName().startsWith(PREFIX))
                .flatMap(cookie -> OidcAttempt.decode(cookie.getValue()).stream())
                .sorted(Comparator.comparing(OidcAttempt::began))
                .toList()
                .reversed();
    }

    private static int size(OidcAttempt attempt) {
        return name(attempt).length() + attempt.encode().length();
    }

    private static String name(OidcAttempt attempt) {
        return PREFIX + attempt.state().substring(0, 12);
    }

    private void remove(OidcAttempt attempt, HttpServletResponse response) {
        set(attempt, "", Duration.ZERO, response);
    }

    private void set(OidcAttempt attempt, String value, Duration lifetime, HttpServletResponse response) {
        var cookie = ResponseCookie.from(name(attempt), value)
                .path("/login/oidc")
                .maxAge(lifetime)
                .httpOnly(true)
                .secure(publicUrl.isHttps())
                .sameSite("Lax");
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.build().toString());
    }
}
