package dev.gavel.site.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URLEncoder;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** The address of the page being shown, as it was sent, and links that vary it. Templates know it as {@code here}. */
public record CurrentAddress(String path, String query) {
    private static final Set<String> SIGN_IN_PAGES = Set.of("/login", "/login/code", "/register");

    public static CurrentAddress of(HttpServletRequest request) {
        String path = request.getAttribute(RequestDispatcher.ERROR_REQUEST_URI) instanceof String failed
                ? failed
                : request.getRequestURI();
        return new CurrentAddress(path, Objects.requireNonNullElse(request.getQueryString(), ""));
    }

    /** Whether a failure should be told to a program or a script, and not shown as a page. */
    public static boolean wantsJson(HttpServletRequest request) {
        return of(request).isUnder("/api")
                || request.getHeader("HX-Request") != null
                || Objects.requireNonNullElse(request.getHeader(HttpHeaders.ACCEPT), "")
                        .contains("json");
    }

    public boolean isUnder(String section) {
        return path.equals(section) || path.startsWith(section + "/");
    }

    /** This address with one parameter set, or removed by null. A changed filter starts again from page one. */
    public String with(String name, @Nullable Object value) {
        Stream<String> kept = Stream.of(query.split("&"))
                .filter(pair -> !pair.isEmpty() && !pair.startsWith(name + "=") && !pair.startsWith("page="));
        Stream<String> added =
                value == null ? Stream.of() : Stream.of(name + "=" + URLEncoder.encode(value.toString(), UTF_8));
        return new CurrentAddress(path, Stream.concat(kept, added).collect(Collectors.joining("&"))).address();
    }

    public String page(int number) {
        return with("page", number == 1 ? null : number);
    }

    /** The sign-in page, which then leads back here. */
    public String signIn() {
        return leadingBack("/login");
    }

    /** The registration page, which then leads back here. */
    public String register() {
        return leadingBack("/register");
    }

    /** The page for choosing a language, which then leads back here. */
    public String chooseLanguage() {
        return path.equals("/language") ? address() : new CurrentAddress("/language", "").with("next", address());
    }

    private String leadingBack(String signInPage) {
        if (SIGN_IN_PAGES.contains(path)) return new CurrentAddress(signInPage, query).address();
        if (path.equals("/") || isUnder("/forgot") || isUnder("/reset") || isUnder("/setup")) return signInPage;
        return new CurrentAddress(signInPage, "").with("next", address());
    }

    private String address() {
        return query.isEmpty() ? path : path + "?" + query;
    }
}
