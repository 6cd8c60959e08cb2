package dev.gavel.site.account.signin;

import dev.gavel.site.account.Viewer;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Tells the {@link RequestGate} who is asking, and does as it says. */
final class RequestGateFilter extends OncePerRequestFilter {
    private final RequestGate gate;
    private final BrowserSessions sessions;
    private final RouteAuthorization routes;
    private final AuthorizationHeader header = new AuthorizationHeader();

    RequestGateFilter(RequestGate gate, BrowserSessions sessions, RouteAuthorization routes) {
        this.gate = gate;
        this.sessions = sessions;
        this.routes = routes;
    }

    /** The gate may need the database, and telling a visitor that there is no such page must not. */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return RouteAuthorization.viewer() == null && routes.isUnknown(request);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        RequestGate.Passage passage = gate.pass(caller(request), request, response);
        if (passage == RequestGate.Passage.ENDS_SESSION) {
            sessions.signOut(request);
            SecurityContextHolder.setContext(SecurityContextHolder.createEmptyContext());
            passage = gate.pass(RequestCaller.VISITOR, request, response);
        }
        if (passage == RequestGate.Passage.GOES_ON) chain.doFilter(request, response);
    }

    private RequestCaller caller(HttpServletRequest request) {
        Viewer viewer = RouteAuthorization.viewer();
        if (viewer == null) return RequestCaller.VISITOR;
        return RouteAuthorization.isApi(request.getServletPath())
                ? new RequestCaller(viewer, null, header.convert(request) instanceof ApiTokenProvider.BearerToken)
                : new RequestCaller(viewer, BrowserSessions.describe(request.getSession()), false);
    }
}
