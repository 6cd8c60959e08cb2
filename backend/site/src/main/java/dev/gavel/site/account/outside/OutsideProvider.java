package dev.gavel.site.account.outside;

import dev.gavel.site.account.outside.settings.LdapSettings;
import dev.gavel.site.account.outside.settings.OutsideGroups;
import dev.gavel.site.account.outside.settings.OutsideSettings;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the pages and the rules need of a provider or of the directory.
 *
 * @param linkPath where a user who is signed in starts to link an identity of its
 */
public record OutsideProvider(String issuer, String label, OutsideGroups rules, String linkPath) {
    static List<OutsideProvider> all(OutsideSettings settings) {
        return Stream.concat(
                        settings.providers().stream()
                                .map(it -> new OutsideProvider(
                                        it.issuer(), it.label(), it.rules(), it.path() + "?link=1")),
                        settings.directory().stream()
                                .map(it -> new OutsideProvider(
                                        LdapSettings.ISSUER, it.label(), it.rules(), "/settings/identities/directory")))
                .toList();
    }
}
