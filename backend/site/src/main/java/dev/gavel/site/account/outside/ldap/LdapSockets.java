package dev.gavel.site.account.outside.ldap;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Optional;
import javax.net.SocketFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;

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
        try (InputStream file = Files.newInputStream(caFile.get())) {
            KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
            trusted.load(null, null);
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(file)) {
                trusted.setCertificateEntry("ca" + trusted.size(), certificate);
            }
            if (trusted.size() == 0) throw new IOException("It is empty.");
            var managers = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            managers.init(trusted);
            SSLContext tls = SSLContext.getInstance("TLS");
            tls.init(null, managers.getTrustManagers(), null);
            return tls.getSocketFactory();
        } catch (IOException | GeneralSecurityException e) {
            // With no cause, since a failed start prints only the innermost message.
            throw new IllegalArgumentException("GAVEL_LDAP_CA_FILE must be a readable file of PEM certificates: " + e);
        }
    }
}
