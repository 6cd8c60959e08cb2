package dev.gavel.site.platform.tls;

import java.io.IOException;
import java.nio.file.Path;
import javax.net.ssl.SSLContext;
import org.springframework.boot.ssl.SslBundle;
import org.springframework.boot.ssl.pem.PemContent;
import org.springframework.boot.ssl.pem.PemSslStore;
import org.springframework.boot.ssl.pem.PemSslStoreBundle;

/** Trust in a school's own certificate authorities, in place of Java's. */
public final class PrivateAuthorities {
    private PrivateAuthorities() {}

    /** Throws {@link IllegalArgumentException}, naming the setting, unless the file holds PEM certificates. */
    public static SSLContext trusting(Path file, String setting) {
        try {
            PemSslStore authorities = PemSslStore.of(PemContent.load(file).getCertificates(), null);
            return SslBundle.of(new PemSslStoreBundle(null, authorities)).createSslContext();
        } catch (IOException | IllegalStateException _) {
            // With no cause, since a failed start prints only the innermost message.
            throw new IllegalArgumentException(setting + " must be a readable file of PEM certificates: " + file);
        }
    }
}
