package dev.gavel.site.account.signin;

import jakarta.servlet.http.HttpServletRequest;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.WebUtils;

/** Where to send someone who has just signed in. */
public final class NextPage {
    /** Where an outside identity that a browser has proved is joined to an account. */
    public static final String JOIN = "/login/join";

    /** Set while a browser has such an identity. */
    public static final String JOIN_COOKIE = "gavel_join";

    // One slash and then only what an encoded address holds: browsers read "//host" and "/\host" as other sites.
    private static final Pattern PATH_ON_THIS_SITE = Pattern.compile("/(?!/)[\\w/.~%?=&+*,:@-]{0,2000}");

    private NextPage() {}

    /** The request's {@code next} parameter if that is a path on this site, or else the list of problems. */
    public static String of(HttpServletRequest request) {
        return orDefault(request.getParameter("next"));
    }

    public static String orDefault(@Nullable String next) {
        return next != null && PATH_ON_THIS_SITE.matcher(next).matches() ? next : "/problems";
    }

    /** For someone whom a one-time link signed in, and who may have to look at their outside identities. */
    public static String afterLink(HttpServletRequest request, boolean showIdentities) {
        if (WebUtils.getCookie(request, JOIN_COOKIE) != null) return JOIN;
        return showIdentities ? "/settings/identities" : orDefault(null);
    }
}
