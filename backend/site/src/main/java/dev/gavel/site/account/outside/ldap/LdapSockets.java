package dev.gavel.site.account.outside.ldap;

import dev.gavel.site.platform.tls.PrivateAuthorities;
import java.nio.file.Path;
import java.util.Optional;
import javax.net.SocketFactory;
import javax.net.ssl.SSLSocketFactory;

/**
 * TLS sockets that trust the directory's own certificate authority, if one is set. JNDI takes only the name of a class
 * and calls its {@link #getDefault}, so the factory reaches it as a scoped value. JNDI itself checks the host's name.
 */
public final class LdapSockets {
    static final ScopedValue<SSLSocketFactory> CURRENT = ScopedValue.newInstance();

    private LdapSockets() {}

    public static SocketFactory getDefault() {
        return CURRENT.get();
    }

    static SSLSocketFactory trusting(Optional<Path> caFile) {
        if (caFile.isEmpty()) return (SSLSocketFactory) SSLSocketFactory.getDefault();
        return PrivateAuthorities.trusting(caFile.get(), "GAVEL_LDAP_CA_FILE").getSocketFactory();
    }
}
