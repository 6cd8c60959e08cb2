package dev.gavel.site.platform.translation;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.web.util.WebUtils;

/** The language that a browser's user has chosen. Without it, the browser's own list decides. */
public final class LanguageCookie {
    private static final String NAME = "language";

    private LanguageCookie() {}

    /** A language tag, which this site may not have. */
    public static Optional<String> read(HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, NAME))
                .map(Cookie::getValue)
                .filter(tag -> tag.matches("[A-Za-z0-9-]{2,35}"));
    }

    public static void write(HttpServletResponse response, String tag) {
        set(response, tag, Duration.ofDays(365));
    }

    public static void clear(HttpServletResponse response) {
        set(response, "", Duration.ZERO);
    }

    private static void set(HttpServletResponse response, String value, Duration age) {
        var cookie = ResponseCookie.from(NAME, value)
                .path("/")
                .maxAge(age)
                .httpOnly(true)
                .sameSite("Lax");
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.build().toString());
    }
}
