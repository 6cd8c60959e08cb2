package dev.gavel.site.account.signin;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.InternalAuthenticationServiceException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.stereotype.Component;

/** A second sign-in method, written as an LDAP provider is: one bean that knows nothing of Gavel. */
@Component
public class TestDirectory implements AuthenticationProvider {
    /** A password at which the directory fails. */
    static final String BREAKS = "the directory is down";

    private final Map<String, String> passwords = new ConcurrentHashMap<>();

    public void add(String username, String password) {
        passwords.put(username, password);
    }

    @Override
    public boolean supports(Class<?> type) {
        return UsernamePasswordAuthenticationToken.class.isAssignableFrom(type);
    }

    @Override
    public Authentication authenticate(Authentication request) {
        String password = passwords.get(request.getName());
        if (password == null) return null;
        if (BREAKS.equals(request.getCredentials())) throw new InternalAuthenticationServiceException("No answer");
        if (!password.equals(request.getCredentials())) throw new BadCredentialsException("Bad credentials");
        return UsernamePasswordAuthenticationToken.authenticated(request.getName(), null, List.of());
    }
}
