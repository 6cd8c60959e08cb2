package dev.gavel.site.account.outside.ldap;

import dev.gavel.site.account.outside.OutsidePerson;
import dev.gavel.site.account.outside.ProviderFailure;
import dev.gavel.site.account.outside.ProviderFailureLog;
import dev.gavel.site.account.outside.settings.OutsideSettings;
import dev.gavel.site.account.signin.GuessThrottle;
import dev.gavel.site.account.signin.SignInOrigin;
import dev.gavel.site.platform.web.RefusedException;
import java.util.Optional;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.stereotype.Component;

/** Checks a name and password at the directory, within the limits on guessing. */
@Component
class LdapPasswords {
    // By entry, since a directory finds one under spellings that only it knows: other spaces, other letters, an
    // address.
    private final GuessThrottle guesses = new GuessThrottle();

    private final Optional<LdapDirectory> directory;
    private final ProviderFailureLog failures;

    LdapPasswords(OutsideSettings settings, ProviderFailureLog failures) {
        this.directory = settings.directory().map(LdapDirectory::new);
        this.failures = failures;
    }

    /** Empty if the site has no directory. */
    Optional<String> label() {
        return directory.map(it -> it.settings().label());
    }

    /** Empty if either is wrong. Throws {@link RefusedException} if the directory fails or no guess is left. */
    Optional<OutsidePerson> check(String name, String password, SignInOrigin origin) {
        LdapDirectory ldap = directory.orElseThrow();
        try {
            return ldap.find(name)
                    .map(entry -> guesses.limit(
                            entry.id(),
                            origin,
                            () -> ldap.bind(entry, password).orElseThrow(() -> new BadCredentialsException("Wrong"))));
        } catch (BadCredentialsException _) {
            return Optional.empty();
        } catch (ProviderFailure failure) {
            throw failures.report(ldap.settings().label(), failure);
        }
    }
}
