package dev.gavel.site.account.signin;

import dev.gavel.site.account.ApiTokens;
import dev.gavel.site.platform.web.RefusalResolver;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.ThrottledException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.web.AuthenticationEntryPoint;
import org.springframework.security.web.authentication.AuthenticationConverter;
import org.springframework.security.web.authentication.www.BasicAuthenticationConverter;
import org.springframework.util.StringUtils;

/** Reads an API request's credentials, and refuses wrong ones even on a route that needs none. */
final class AuthorizationHeader implements AuthenticationConverter, AuthenticationEntryPoint {
    private static final String BEARER = "Bearer ";

    private final BasicAuthenticationConverter basic = new BasicAuthenticationConverter(SignInOrigin::ofProgram);

    @Override
    public @Nullable Authentication convert(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header == null) return null;
        if (StringUtils.startsWithIgnoreCase(header, BEARER)) {
            return new ApiTokenProvider.BearerToken(
                    header.substring(BEARER.length()).strip());
        }
        Authentication password = basic.convert(request);
        if (password == null) throw new BadCredentialsException("The Authorization header must be Bearer or Basic.");
        // For tools that speak only HTTP Basic. The token says whose it is, so the username does not matter.
        String secret = String.valueOf(password.getCredentials());
        return ApiTokens.looksLikeOne(secret) ? new ApiTokenProvider.BearerToken(secret) : password;
    }

    @Override
    public void commence(HttpServletRequest request, HttpServletResponse response, AuthenticationException refusal)
            throws IOException {
        if (refusal.getCause() instanceof ThrottledException throttled) {
            response.setHeader(HttpHeaders.RETRY_AFTER, Long.toString(throttled.retryAfterSeconds()));
            response.sendError(HttpStatus.TOO_MANY_REQUESTS.value(), throttled.getMessage());
        } else if (refusal.getCause() instanceof RefusedException refused) {
            response.sendError(RefusalResolver.status(refused).value(), refused.getMessage());
        } else {
            RouteAuthorization.challenge(
                    response,
                    refusal instanceof BadCredentialsException
                            ? String.valueOf(refusal.getMessage())
                            : AccountAuthenticator.WRONG_PASSWORD);
        }
    }
}
