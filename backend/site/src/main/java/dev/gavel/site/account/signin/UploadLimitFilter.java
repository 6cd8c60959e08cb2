package dev.gavel.site.account.signin;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.util.StringUtils;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Keeps large uploads to authors. Tomcat has one limit for all routes, high enough for problem packages, and writes a
 * multipart body to disk as soon as anything looks for a CSRF token in it.
 */
final class UploadLimitFilter extends OncePerRequestFilter {
    private static final long MAX_MIB = 8;

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !StringUtils.startsWithIgnoreCase(request.getContentType(), "multipart/");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Viewer viewer = RouteAuthorization.viewer();
        long length = request.getContentLengthLong();
        if ((viewer != null && viewer.isAuthor()) || (length >= 0 && length <= MAX_MIB << 20)) {
            chain.doFilter(request, response);
        } else if (length < 0) {
            response.sendError(HttpStatus.LENGTH_REQUIRED.value(), Messages.text("error.upload-length"));
        } else {
            response.sendError(HttpStatus.CONTENT_TOO_LARGE.value(), Messages.text("error.upload-size", MAX_MIB));
        }
    }
}
