package dev.gavel.site.account.outside.settings;

import dev.gavel.site.account.PasswordPolicy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in besides the site's own passwords. The providers are in the order of their names. */
public record OutsideSettings(List<OidcSettings> providers, Optional<LdapSettings> directory) {
    private static final Pattern PROVIDER_SETTING = Pattern.compile(
            OidcSettings.PREFIX + "([A-Z0-9][A-Z0-9_]*)_(?:" + String.join("|", OidcSettings.KEYS) + ")");

    /** Throws {@link IllegalArgumentException} at the first mistake, be it only a name that is no setting. */
    public static OutsideSettings parse(Map<String, String> environment) {
        var providerNames = new TreeSet<String>();
        boolean hasDirectory = false;
        for (Map.Entry<String, String> setting : new TreeMap<>(environment).entrySet()) {
            String name = setting.getKey();
            if (setting.getValue().isEmpty()) continue;
            if (name.startsWith(OidcSettings.PREFIX)) {
                Matcher known = PROVIDER_SETTING.matcher(name);
                if (!known.matches()) throw unknown(name, OidcSettings.PREFIX + "<NAME>_", OidcSettings.KEYS);
                providerNames.add(known.group(1));
            } else if (name.startsWith(LdapSettings.PREFIX)) {
                if (!LdapSettings.KEYS.contains(name.substring(LdapSettings.PREFIX.length()))) {
                    throw unknown(name, LdapSettings.PREFIX, LdapSettings.KEYS);
                }
                hasDirectory = true;
            }
        }
        var settings = new OutsideSettings(
                providerNames.stream()
                        .map(name -> OidcSettings.parse(name, environment))
                        .toList(),
                hasDirectory ? Optional.of(LdapSettings.parse(environment)) : Optional.empty());
        if (settings.providers.stream().map(OidcSettings::issuer).distinct().count() < providerNames.size()) {
            throw new IllegalArgumentException("Two GAVEL_OIDC_<NAME>_ISSUER settings name the same provider.");
        }
        if (!PasswordPolicy.isOn(environment.getOrDefault("GAVEL_PASSWORDS", "")) && settings.isEmpty()) {
            throw new IllegalArgumentException("GAVEL_PASSWORDS is off, so nobody could sign in."
                    + " Set up a provider with GAVEL_OIDC_<NAME>_ISSUER or a directory with GAVEL_LDAP_URL.");
        }
        return settings;
    }

    public boolean isEmpty() {
        return providers.isEmpty() && directory.isEmpty();
    }

    private static IllegalArgumentException unknown(String name, String prefix, List<String> keys) {
        return new IllegalArgumentException(
                name + " is not a setting. After " + prefix + " comes one of " + String.join(", ", keys) + ".");
    }
}
