package dev.gavel.site.account.outside;

import java.io.IOException;
import java.net.ConnectException;
import java.security.GeneralSecurityException;
import java.util.List;
import javax.naming.NamingException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.springframework.security.oauth2.core.OAuth2AuthenticationException;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.web.client.RestClientResponseException;

/** A provider is down, too slow or wrongly set up. The message is for the operator, and names no person. */
public final class ProviderFailure extends RuntimeException {
    public ProviderFailure(String message) {
        super(message);
    }

    /** Libraries quote replies and the names of entries in their messages, so only some kinds are passed on. */
    static ProviderFailure of(Throwable failure) {
        List<Throwable> chain = ExceptionUtils.getThrowableList(failure);
        for (Throwable cause : chain.reversed()) {
            String reason = switch (cause) {
                case ProviderFailure known -> known.getMessage();
                case RestClientResponseException reply ->
                    "It answered with HTTP status " + reply.getStatusCode().value() + ".";
                case OAuth2AuthenticationException refusal ->
                    "The exchange ended in " + refusal.getError().getErrorCode() + ".";
                case JwtException invalid -> "Its ID token is not valid: " + invalid.getMessage();
                case NamingException refusal -> refusal.getExplanation();
                case ConnectException _ -> "It cannot be reached.";
                case IOException _, GeneralSecurityException _ ->
                    cause.getClass().getSimpleName() + ": " + cause.getMessage();
                default -> null;
            };
            if (reason != null) return new ProviderFailure(reason.replaceAll("\\p{Cc}", " "));
        }
        return new ProviderFailure(
                "Its answer cannot be used: " + chain.getLast().getClass().getSimpleName() + ".");
    }
}
