package dev.gavel.site.platform.branding;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Gives templates the {@link Site}. It comes first, since a filter may answer with the busy page or an error page. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class SiteAttributeFilter extends OncePerRequestFilter {
    private final CurrentSite site;

    SiteAttributeFilter(CurrentSite site) {
        this.site = site;
    }

    /** Tomcat refuses some requests before any filter has seen them. */
    @Override
    protected boolean shouldNotFilterErrorDispatch() {
        return false;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        request.setAttribute(Site.ATTRIBUTE, site.get());
        chain.doFilter(request, response);
    }
}
