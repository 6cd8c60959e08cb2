package dev.gavel.site.account.outside.ldap;

import dev.gavel.site.account.outside.OutsidePerson;
import dev.gavel.site.account.outside.ProviderCalls;
import dev.gavel.site.account.outside.ProviderFailure;
import dev.gavel.site.account.outside.settings.LdapSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.naming.directory.SearchControls;
import javax.net.ssl.SSLSocketFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.IncorrectResultSizeDataAccessException;
import org.springframework.ldap.core.AuthenticationSource;
import org.springframework.ldap.core.ContextMapper;
import org.springframework.ldap.core.DirContextOperations;
import org.springframework.ldap.core.LdapTemplate;
import org.springframework.ldap.core.support.DefaultTlsDirContextAuthenticationStrategy;
import org.springframework.ldap.core.support.LdapContextSource;
import org.springframework.ldap.support.LdapEncoder;
import org.springframework.ldap.support.LdapUtils;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.userdetails.UsernameNotFoundException;
import org.springframework.security.ldap.authentication.BindAuthenticator;
import org.springframework.security.ldap.search.FilterBasedLdapUserSearch;

/** Talks to the directory, on a new connection each time. Each method that does so may throw {@link ProviderFailure}. */
public final class LdapDirectory {
    private static final int LONGEST_NAME = 256;
    private static final int LONGEST_PASSWORD = 2048;
    private static final String MEMBER_OF = "memberOf";
    private static final Logger log = LoggerFactory.getLogger(LdapDirectory.class);

    /** An entry that a name found. Nobody has proved to be it yet. */
    record Entry(String id, DirContextOperations attributes) {}

    /** Spring's own would connect with no StartTLS where it searches anonymously. */
    private record Searcher(LdapSettings settings) implements AuthenticationSource {
        @Override
        public String getPrincipal() {
            return settings.bindDn();
        }

        @Override
        public String getCredentials() {
            return settings.bindPassword();
        }
    }

    private final LdapSettings settings;
    private final ProviderCalls calls;
    private final SSLSocketFactory sockets;
    private final LdapContextSource connections = new LdapContextSource();
    private final LdapTemplate searches;
    private final FilterBasedLdapUserSearch users;

    public LdapDirectory(LdapSettings settings) {
        this.settings = settings;
        this.calls = new ProviderCalls(settings.timeout());
        this.sockets = LdapSockets.trusting(settings.caFile());
        configureConnections();
        this.searches = new LdapTemplate(connections);
        // Active Directory ends a search of a whole domain with references to other servers, which are not followed.
        searches.setIgnorePartialResultException(true);
        this.users = new FilterBasedLdapUserSearch(settings.userBase(), settings.userFilter(), connections);
        var wanted = new ArrayList<>(settings.idAttributes());
        wanted.addAll(
                List.of(settings.usernameAttribute(), settings.nameAttribute(), settings.emailAttribute(), MEMBER_OF));
        settings.externalIdAttribute().ifPresent(wanted::add);
        users.setReturningAttributes(wanted.toArray(String[]::new));
    }

    private void configureConnections() {
        var environment = new HashMap<String, Object>();
        environment.put("java.naming.ldap.attributes.binary", "objectGUID");
        // The deadline ends a call first. These free a thread that does not heed its interruption.
        String patience = String.valueOf(2 * settings.timeout().toMillis());
        environment.put("com.sun.jndi.ldap.connect.timeout", patience);
        environment.put("com.sun.jndi.ldap.read.timeout", patience);
        if (settings.startTls()) {
            var startTls = new DefaultTlsDirContextAuthenticationStrategy();
            startTls.setSslSocketFactory(sockets);
            connections.setAuthenticationStrategy(startTls);
        } else if (settings.isEncrypted()) {
            environment.put("java.naming.ldap.factory.socket", LdapSockets.class.getName());
        }
        connections.setUrl(settings.url().toString());
        connections.setAuthenticationSource(new Searcher(settings));
        connections.setReferral("ignore");
        connections.setBaseEnvironmentProperties(environment);
        connections.afterPropertiesSet();
    }

    LdapSettings settings() {
        return settings;
    }

    /** Empty unless exactly one entry has this name. The filter takes the name as a value, whatever it holds. */
    Optional<Entry> find(String typedName) {
        String name = typedName.strip();
        if (name.isEmpty() || name.length() > LONGEST_NAME || name.contains("\0")) return Optional.empty();
        return call(() -> {
            try {
                DirContextOperations found = users.searchForUser(name);
                return Optional.of(new Entry(id(found), found));
            } catch (UsernameNotFoundException _) {
                return Optional.empty();
            } catch (IncorrectResultSizeDataAccessException _) {
                log.warn("GAVEL_LDAP_USER_FILTER finds several entries for one name, so that name cannot sign in.");
                return Optional.empty();
            }
        });
    }

    /** Empty if the password is not the entry's. */
    Optional<OutsidePerson> bind(Entry entry, String password) {
        // A directory takes an empty password for an anonymous bind, which succeeds. Some end a password at a NUL.
        if (password.isEmpty() || password.length() > LONGEST_PASSWORD || password.contains("\0")) {
            return Optional.empty();
        }
        var binder = new BindAuthenticator(connections);
        binder.setUserSearch(_ -> entry.attributes());
        return call(() -> {
            try {
                binder.authenticate(UsernamePasswordAuthenticationToken.unauthenticated(entry.id(), password));
            } catch (BadCredentialsException _) {
                return Optional.empty();
            }
            return Optional.of(person(entry));
        });
    }

    private OutsidePerson person(Entry entry) {
        DirContextOperations found = entry.attributes();
        String username = text(found, settings.usernameAttribute());
        String email = text(found, settings.emailAttribute());
        return new OutsidePerson(
                LdapSettings.ISSUER,
                entry.id(),
                username,
                text(found, settings.nameAttribute()),
                email,
                !email.isEmpty(),
                settings.externalIdAttribute().map(name -> text(found, name)).orElse(""),
                groups(found, username).stream().map(LdapSettings::normalised).collect(Collectors.toSet()));
    }

    private List<String> groups(DirContextOperations entry, String username) {
        if (settings.groupBase().isEmpty()) {
            return Stream.ofNullable(entry.getStringAttributes(MEMBER_OF))
                    .flatMap(Stream::of)
                    .toList();
        }
        String filter = Pattern.compile("\\{([01])}")
                .matcher(settings.groupFilter())
                .replaceAll(place -> Matcher.quoteReplacement(
                        LdapEncoder.filterEncode(place.group(1).equals("0") ? entry.getNameInNamespace() : username)));
        ContextMapper<String> toDn = group -> ((DirContextOperations) group).getNameInNamespace();
        return searches.search(
                LdapUtils.newLdapName(settings.groupBase().get()),
                filter,
                SearchControls.SUBTREE_SCOPE,
                new String[0],
                toDn);
    }

    private String id(DirContextOperations entry) {
        return settings.idAttributes().stream()
                .map(name -> text(entry, name))
                .filter(id -> !id.isEmpty())
                .findFirst()
                .orElseThrow(
                        () -> new ProviderFailure("An entry shows no " + String.join(" or ", settings.idAttributes())
                                + ". Let the search read it, or set GAVEL_LDAP_ID_ATTRIBUTE."));
    }

    private static String text(DirContextOperations entry, String attribute) {
        return switch (entry.getObjectAttribute(attribute)) {
            case null -> "";
            case byte[] bytes -> HexFormat.of().formatHex(bytes);
            case Object value -> value.toString();
        };
    }

    /** Connects, and binds as the searcher. */
    public void checkBind() {
        call(() -> {
            connections.getReadOnlyContext().close();
            return true;
        });
    }

    /** Checks that an entry exists and can be read. */
    public void checkEntry(String dn) {
        call(() -> searches.lookup(
                LdapUtils.newLdapName(dn), new String[] {"objectClass"}, (ContextMapper<Boolean>) _ -> true));
    }

    /** Checks that the user filter finds somebody, who has an id. */
    public void checkUsers() {
        var first = new SearchControls(
                SearchControls.SUBTREE_SCOPE, 1, 0, settings.idAttributes().toArray(String[]::new), true, false);
        ContextMapper<String> toId = entry -> id((DirContextOperations) entry);
        List<String> found = call(() -> searches.search(
                LdapUtils.newLdapName(settings.userBase()),
                settings.userFilter().replace("{0}", "*"),
                first,
                toId));
        if (found.isEmpty()) throw new ProviderFailure("The filter finds nobody.");
    }

    private <T> T call(Callable<T> work) {
        return calls.call(() -> ScopedValue.where(LdapSockets.CURRENT, sockets).call(work::call));
    }
}
