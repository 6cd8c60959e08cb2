package dev.gavel.site.account.outside.ldap;

import dev.gavel.site.account.AccountCredentials;
import dev.gavel.site.account.outside.OutsideAccounts;
import dev.gavel.site.account.outside.OutsidePerson;
import dev.gavel.site.account.outside.PendingIdentities;
import dev.gavel.site.account.signin.NextPage;
import dev.gavel.site.account.signin.SignInOrigin;
import dev.gavel.site.account.signin.SignInRefusedException;
import dev.gavel.site.platform.web.RefusedException;
import java.util.List;
import java.util.Objects;
import org.springframework.core.annotation.Order;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.stereotype.Component;

/** Lets the directory's passwords serve the sign-in form and HTTP Basic. */
@Component
@Order(1)
class LdapPasswordProvider implements AuthenticationProvider {
    private final LdapPasswords passwords;
    private final OutsideAccounts accounts;
    private final PendingIdentities pending;

    LdapPasswordProvider(LdapPasswords passwords, OutsideAccounts accounts, PendingIdentities pending) {
        this.passwords = passwords;
        this.accounts = accounts;
        this.pending = pending;
    }

    @Override
    public boolean supports(Class<?> type) {
        return passwords.label().isPresent() && UsernamePasswordAuthenticationToken.class.isAssignableFrom(type);
    }

    @Override
    public Authentication authenticate(Authentication request) {
        var origin = (SignInOrigin) Objects.requireNonNull(request.getDetails());
        try {
            OutsidePerson person = passwords
                    .check(request.getName(), String.valueOf(request.getCredentials()), origin)
                    .orElseThrow(() -> new BadCredentialsException("The directory refused the name or the password."));
            AccountCredentials account = accounts.signIn(person).orElseThrow(() -> question(person));
            return UsernamePasswordAuthenticationToken.authenticated(
                    account.account().username(), null, List.of());
        } catch (RefusedException refusal) {
            throw new SignInRefusedException(refusal, null);
        }
    }

    private SignInRefusedException question(OutsidePerson person) {
        return new SignInRefusedException(
                RefusedException.forbidden("Sign in once in a browser, to say which account is yours."),
                (request, response) -> pending.hold(person, NextPage.of(request), request, response));
    }
}
