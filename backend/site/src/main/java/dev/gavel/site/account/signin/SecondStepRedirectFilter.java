package dev.gavel.site.account.signin;

import dev.gavel.site.platform.web.CurrentAddress;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.FlashMap;
import org.springframework.web.servlet.FlashMapManager;
import org.springframework.web.servlet.support.SessionFlashMapManager;

/**
 * Leads a held sign-in to the code's page, and staff who must have a second step to the page that sets it up. It only
 * shows the way: what it lets pass is a visitor's request, since {@link BrowserSessions} has signed nobody in.
 */
public final class SecondStepRedirectFilter extends OncePerRequestFilter {
    public static final String CODE_PAGE = "/login/code";
    public static final String SET_UP_PAGE = "/settings/two-step";

    /** An attribute of the request. */
    static final String MUST_SET_UP = SecondStepRedirectFilter.class.getName() + ".mustSetUp";

    private final BrowserSessions sessions;
    private final FlashMapManager flashes = new SessionFlashMapManager();

    SecondStepRedirectFilter(BrowserSessions sessions) {
        this.sessions = sessions;
    }

    static boolean isSetUpPage(HttpServletRequest request) {
        return CurrentAddress.of(request).path().equals(SET_UP_PAGE);
    }

    /** Only pages are led elsewhere, but for the choice of language, and a reset link, which begins its own sign-in. */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String accept = request.getHeader(HttpHeaders.ACCEPT);
        return !request.getMethod().equals("GET")
                || (accept != null && !accept.contains("text/html"))
                || request.getHeader("HX-Request") != null
                || CurrentAddress.of(request).isUnder("/reset")
                || CurrentAddress.of(request).isUnder("/language");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        // Asking for the viewer loads the session, which sets the attribute.
        boolean visitor = RouteAuthorization.viewer() == null;
        if (visitor && request.getAttribute(MUST_SET_UP) != null) {
            lead(SET_UP_PAGE, request, response);
        } else if (visitor
                && sessions.isHeld(request)
                && !request.getRequestURI().equals(CODE_PAGE)) {
            if (sessions.held(request).isPresent()) {
                lead(CODE_PAGE, request, response);
            } else {
                sessions.signOut(request);
                chain.doFilter(request, response);
            }
        } else {
            chain.doFilter(request, response);
        }
    }

    private void lead(String page, HttpServletRequest request, HttpServletResponse response) throws IOException {
        FlashMap waiting = flashes.retrieveAndUpdate(request, response);
        if (waiting != null) {
            var carried = new FlashMap();
            carried.putAll(waiting);
            carried.setTargetRequestPath(page);
            flashes.saveOutputFlashMap(carried, request, response);
        }
        response.sendRedirect(new CurrentAddress(page, "").with("next", destination(request)));
    }

    private static String destination(HttpServletRequest request) {
        CurrentAddress here = CurrentAddress.of(request);
        if (here.path().equals("/login") || here.path().equals(CODE_PAGE)) return NextPage.of(request);
        return here.query().isEmpty() ? here.path() : here.path() + "?" + here.query();
    }
}
