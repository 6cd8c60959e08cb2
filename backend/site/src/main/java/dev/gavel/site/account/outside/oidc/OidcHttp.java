package dev.gavel.site.account.outside.oidc;

import dev.gavel.site.account.outside.ProviderFailure;
import dev.gavel.site.account.outside.settings.OidcSettings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.client.ClientHttpResponse;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.web.client.RestClient;

/** HTTP to one provider. It follows no redirect, keeps to the addresses that the settings allow, and reads little. */
final class OidcHttp {
    private static final int LARGEST_REPLY = 1 << 20;

    private OidcHttp() {}

    static RestClient.Builder to(OidcSettings provider) {
        HttpClient http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .build();
        return RestClient.builder()
                .requestFactory(new JdkClientHttpRequestFactory(http))
                .defaultStatusHandler(HttpStatusCode::is3xxRedirection, (_, _) -> {
                    throw new ProviderFailure("It answered with a redirect, which is not followed.");
                })
                .requestInterceptor((request, body, execution) -> {
                    requireUsable(provider, request.getURI());
                    return new BoundedReply(execution.execute(request, body));
                });
    }

    static void requireUsable(OidcSettings provider, URI address) {
        if (!provider.mayUse(address)) throw new ProviderFailure("It names an address that is not https: " + address);
    }

    private static final class BoundedReply implements ClientHttpResponse {
        private final ClientHttpResponse reply;
        private final InputStream body;

        BoundedReply(ClientHttpResponse reply) throws IOException {
            this.reply = reply;
            // Only the stream is closed: closing the reply would first read it to its end.
            try (InputStream sent = reply.getBody()) {
                byte[] bytes = sent.readNBytes(LARGEST_REPLY + 1);
                if (bytes.length > LARGEST_REPLY) throw new ProviderFailure("Its answer is larger than 1 MiB.");
                this.body = new ByteArrayInputStream(bytes);
            }
        }

        @Override
        public HttpStatusCode getStatusCode() throws IOException {
            return reply.getStatusCode();
        }

        @Override
        public String getStatusText() throws IOException {
            return reply.getStatusText();
        }

        @Override
        public HttpHeaders getHeaders() {
            return reply.getHeaders();
        }

        @Override
        public InputStream getBody() {
            return body;
        }

        @Override
        public void close() {}
    }
}
