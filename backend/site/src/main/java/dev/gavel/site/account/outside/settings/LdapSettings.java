package dev.gavel.site.account.outside.settings;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.naming.InvalidNameException;
import javax.naming.ldap.LdapName;

/**
 * The directory.
 *
 * @param bindDn who searches it; empty to search anonymously
 * @param userFilter holds {@code {0}} for the name that was typed
 * @param idAttributes the first of these that an entry has identifies it for good
 * @param groupBase where to search for groups; without it, an entry's {@code memberOf} lists them
 * @param groupFilter holds {@code {0}} for an entry's DN, or {@code {1}} for its username
 */
public record LdapSettings(
        String label,
        URI url,
        boolean startTls,
        Optional<Path> caFile,
        String bindDn,
        String bindPassword,
        String userBase,
        String userFilter,
        List<String> idAttributes,
        String usernameAttribute,
        String nameAttribute,
        String emailAttribute,
        Optional<String> externalIdAttribute,
        Optional<String> groupBase,
        String groupFilter,
        OutsideGroups rules,
        Duration timeout) {
    /** Not its address, so that a directory can move. */
    public static final String ISSUER = "ldap";

    static final String PREFIX = "GAVEL_LDAP_";
    static final List<String> KEYS = Stream.concat(
                    Stream.of(
                            "URL",
                            "CA_FILE",
                            "BIND_DN",
                            "BIND_PASSWORD",
                            "USER_BASE",
                            "USER_FILTER",
                            "ID_ATTRIBUTE",
                            "USERNAME_ATTRIBUTE",
                            "NAME_ATTRIBUTE",
                            "EMAIL_ATTRIBUTE",
                            "EXTERNAL_ID_ATTRIBUTE",
                            "GROUP_BASE",
                            "GROUP_FILTER"),
                    SettingGroup.COMMON.stream())
            .toList();

    static LdapSettings parse(Map<String, String> environment) {
        var settings = new SettingGroup(PREFIX, environment);
        URI url = settings.address("URL", "ldaps://ldap.example.edu", "ldaps", "ldap");
        if (url.getPath().length() > 1) throw settings.mistake("URL", "must end after the host and port.");
        Optional<Path> caFile = settings.text("CA_FILE").map(Path::of);
        boolean plain = settings.flag("ALLOW_PLAIN") || (SettingGroup.isLoopback(url) && caFile.isEmpty());
        if (settings.text("BIND_DN").isPresent()
                != settings.secret("BIND_PASSWORD").isPresent()) {
            throw settings.mistake("BIND_DN", "and " + PREFIX + "BIND_PASSWORD must be set together.");
        }
        String username = attribute(settings, "USERNAME_ATTRIBUTE").orElse("uid");
        return new LdapSettings(
                settings.text("LABEL").orElse("LDAP"),
                url,
                url.getScheme().equals("ldap") && !plain,
                caFile,
                settings.text("BIND_DN").orElse(""),
                settings.secret("BIND_PASSWORD").orElse(""),
                checkedDn(settings, "USER_BASE", settings.required("USER_BASE")),
                filter(settings, "USER_FILTER", "(" + username + "={0})", "{0}"),
                attribute(settings, "ID_ATTRIBUTE").map(List::of).orElse(List.of("entryUUID", "objectGUID")),
                username,
                attribute(settings, "NAME_ATTRIBUTE").orElse("cn"),
                attribute(settings, "EMAIL_ATTRIBUTE").orElse("mail"),
                attribute(settings, "EXTERNAL_ID_ATTRIBUTE"),
                settings.text("GROUP_BASE").map(base -> checkedDn(settings, "GROUP_BASE", base)),
                filter(settings, "GROUP_FILTER", "(member={0})", "{0}", "{1}"),
                OutsideGroups.parse(settings, (key, group) -> normalised(checkedDn(settings, key, group))),
                settings.timeout());
    }

    private static Optional<String> attribute(SettingGroup settings, String key) {
        Optional<String> name = settings.text(key);
        if (name.isPresent() && !name.get().matches("[A-Za-z][A-Za-z0-9-]*")) {
            throw settings.mistake(key, "must be the name of one attribute.");
        }
        return name;
    }

    private static String filter(SettingGroup settings, String key, String usual, String... placeholders) {
        String filter = settings.text(key).orElse(usual);
        String rest = filter;
        for (String placeholder : placeholders) rest = rest.replace(placeholder, "");
        if (rest.equals(filter)
                || rest.contains("{")
                || !filter.startsWith("(")
                || !filter.endsWith(")")
                || rest.replace("(", "").length() != rest.replace(")", "").length()) {
            throw settings.mistake(
                    key,
                    "must be a filter that holds " + String.join(" or ", placeholders) + ", such as " + usual + ".");
        }
        return filter;
    }

    private static String checkedDn(SettingGroup settings, String key, String dn) {
        if (parsed(dn).isEmpty()) throw settings.mistake(key, "takes whole names, such as ou=staff,dc=example,dc=edu.");
        return dn;
    }

    /** One spelling for the DNs that differ only in letter case, spaces and escapes. */
    public static String normalised(String dn) {
        return parsed(dn)
                .map(name -> new LdapName(name.getRdns()).toString())
                .orElse(dn)
                .toLowerCase(Locale.ROOT);
    }

    private static Optional<LdapName> parsed(String dn) {
        try {
            return Optional.of(new LdapName(dn));
        } catch (InvalidNameException | IllegalArgumentException | IndexOutOfBoundsException _) {
            return Optional.empty();
        }
    }

    public boolean isEncrypted() {
        return startTls || url.getScheme().equals("ldaps");
    }

    /** Leaves out the password. */
    @Override
    public String toString() {
        return url.toString();
    }
}
