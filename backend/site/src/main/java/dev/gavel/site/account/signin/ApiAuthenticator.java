package dev.gavel.site.account.signin;

import dev.gavel.site.account.AccountCredentials.SecondStep;
import dev.gavel.site.account.Accounts;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.core.Authentication;

/**
 * Keeps the API from being a way around the second step. It speaks only after the credentials were found right, so a
 * wrong password does not learn whether an account has one.
 */
final class ApiAuthenticator implements AuthenticationManager {
    private final AuthenticationManager authenticator;
    private final Accounts accounts;

    ApiAuthenticator(AuthenticationManager authenticator, Accounts accounts) {
        this.authenticator = authenticator;
        this.accounts = accounts;
    }

    @Override
    public Authentication authenticate(Authentication request) {
        AccountAuthentication result = AccountAuthentication.of(authenticator.authenticate(request), accounts);
        SecondStep secondStep = result.account().secondStep();
        if (secondStep == SecondStep.MISSING) {
            throw new BadCredentialsException("This site requires two-step sign-in of its staff. Set it up at"
                    + " /settings/two-step, and this account's API tokens will work again.");
        }
        if (secondStep == SecondStep.ON && !(request instanceof ApiTokenProvider.BearerToken)) {
            throw new BadCredentialsException("This account has two-step sign-in, so its password does not open the"
                    + " API. Create an API token at /settings, and send it as a Bearer token or in place of the"
                    + " password.");
        }
        return result;
    }
}
