package dev.gavel.site.account.signin;

import dev.gavel.site.account.RouteRegistry;
import dev.gavel.site.account.RouteRegistry.Access;
import dev.gavel.site.account.RouteRules;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.branding.CurrentSite;
import dev.gavel.site.platform.branding.Site;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.CurrentAddress;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.web.csrf.CsrfException;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

/** Applies the features' {@link RouteRules}, and tells whoever is turned away why. */
@Component
public class RouteAuthorization {
    private final RouteRegistry routes;
    private final CurrentSite site;

    RouteAuthorization(List<RouteRules> features, CurrentSite site) {
        this.site = site;
        this.routes = new RouteRegistry(features);
    }

    public static @Nullable Viewer viewer() {
        Authentication authentication = SecurityContextHolder.getContext().getAuthentication();
        return authentication != null && authentication.getPrincipal() instanceof Viewer viewer ? viewer : null;
    }

    /** The API's documentation is a page like any other, with the reader's session. */
    static boolean isApi(String path) {
        return path.startsWith("/api/") && !path.equals("/api/docs");
    }

    boolean admits(HttpServletRequest request) {
        // Error pages and the ends of event streams continue a request that has been here already.
        DispatcherType dispatch = request.getDispatcherType();
        if (dispatch == DispatcherType.ERROR || dispatch == DispatcherType.ASYNC) return true;
        Access access = access(request);
        return access == Access.ALLOWED || (access == Access.ALLOWED_IF_PUBLIC && !site.isPrivate());
    }

    boolean isUnknown(HttpServletRequest request) {
        return access(request) == Access.UNKNOWN;
    }

    void refuse(HttpServletRequest request, HttpServletResponse response, RuntimeException cause) throws IOException {
        Access access = access(request);
        if (access != Access.ALLOWED && viewer() == null && site.get().isPrivate()) {
            // One answer for all, so that it tells nothing of what there is.
            askToSignIn(request, response);
        } else if (access == Access.UNKNOWN) {
            response.sendError(HttpStatus.NOT_FOUND.value());
        } else if (access == Access.WRONG_METHOD) {
            String allowed = String.join(", ", routes.methods(request.getRequestURI()));
            response.setHeader(HttpHeaders.ALLOW, allowed);
            response.sendError(HttpStatus.METHOD_NOT_ALLOWED.value(), Messages.text("access.wrong-method", allowed));
        } else if (access == Access.REFUSED && viewer() == null) {
            askToSignIn(request, response);
        } else if (cause instanceof CsrfException) {
            response.sendError(HttpStatus.FORBIDDEN.value(), Messages.text("access.stale-page"));
        } else {
            response.sendError(HttpStatus.FORBIDDEN.value());
        }
    }

    static void challenge(HttpServletResponse response, String detail) throws IOException {
        String realm = "realm=\"" + realm() + "\"";
        response.addHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer " + realm);
        response.addHeader(HttpHeaders.WWW_AUTHENTICATE, "Basic " + realm + ", charset=\"UTF-8\"");
        response.sendError(HttpStatus.UNAUTHORIZED.value(), detail);
    }

    /** The site's name, if it can be spelt in the ASCII of a header. */
    private static String realm() {
        Object site = RequestContextHolder.currentRequestAttributes()
                .getAttribute(Site.ATTRIBUTE, RequestAttributes.SCOPE_REQUEST);
        String name = site instanceof Site known ? StringUtils.stripAccents(known.name()) : "";
        return name.matches("[ -~]+") ? name.replaceAll("[\"\\\\]", "") : "API";
    }

    private static void askToSignIn(HttpServletRequest request, HttpServletResponse response) throws IOException {
        CurrentAddress here = CurrentAddress.of(request);
        String accept = String.valueOf(request.getHeader(HttpHeaders.ACCEPT));
        if (isApi(request.getServletPath())) {
            challenge(response, "Send an API token as a Bearer token, or a username and password by HTTP Basic.");
        } else if (request.getHeader("HX-Request") != null || accept.contains("json")) {
            // Leaving the page would lose what was typed into it.
            response.sendError(HttpStatus.UNAUTHORIZED.value(), Messages.text("access.not-signed-in"));
        } else {
            response.sendRedirect(request.getMethod().equals("GET") ? here.signIn() : "/login");
        }
    }

    private Access access(HttpServletRequest request) {
        return routes.access(HttpMethod.valueOf(request.getMethod()), request.getRequestURI(), viewer());
    }
}
