package dev.gavel.site.account.outside.oidc;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.Resource;
import dev.gavel.site.account.RandomSecrets;
import dev.gavel.site.account.outside.OutsidePerson;
import dev.gavel.site.account.outside.ProviderCalls;
import dev.gavel.site.account.outside.ProviderFailure;
import dev.gavel.site.account.outside.settings.OidcSettings;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ParameterizedTypeReference;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.client.ClientHttpResponse;
import org.springframework.http.converter.FormHttpMessageConverter;
import org.springframework.security.core.Authentication;
import org.springframework.security.oauth2.client.authentication.OAuth2LoginAuthenticationToken;
import org.springframework.security.oauth2.client.endpoint.RestClientAuthorizationCodeTokenResponseClient;
import org.springframework.security.oauth2.client.oidc.authentication.OidcAuthorizationCodeAuthenticationProvider;
import org.springframework.security.oauth2.client.oidc.authentication.OidcIdTokenDecoderFactory;
import org.springframework.security.oauth2.client.oidc.authentication.OidcIdTokenValidator;
import org.springframework.security.oauth2.client.oidc.userinfo.OidcUserService;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import org.springframework.security.oauth2.client.registration.ClientRegistrations;
import org.springframework.security.oauth2.client.userinfo.OAuth2UserRequest;
import org.springframework.security.oauth2.core.OAuth2AuthenticationException;
import org.springframework.security.oauth2.core.OAuth2AuthorizationException;
import org.springframework.security.oauth2.core.OAuth2Error;
import org.springframework.security.oauth2.core.OAuth2ErrorCodes;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationExchange;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationRequest;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationResponse;
import org.springframework.security.oauth2.core.endpoint.PkceParameterNames;
import org.springframework.security.oauth2.core.http.converter.OAuth2AccessTokenResponseHttpMessageConverter;
import org.springframework.security.oauth2.core.http.converter.OAuth2ErrorHttpMessageConverter;
import org.springframework.security.oauth2.core.oidc.OidcUserInfo;
import org.springframework.security.oauth2.core.oidc.endpoint.OidcParameterNames;
import org.springframework.security.oauth2.core.oidc.user.OidcUser;
import org.springframework.security.oauth2.core.user.DefaultOAuth2User;
import org.springframework.security.oauth2.core.user.OAuth2User;
import org.springframework.security.oauth2.jose.jws.SignatureAlgorithm;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtValidators;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.web.client.RestClient;

/** Talks to one provider. Each method that does so may throw {@link ProviderFailure}. */
public final class OidcClient {
    private static final Duration DISCOVERY_LIFETIME = Duration.ofMinutes(10);
    private static final Duration TAKEN_FOR_UP = Duration.ofSeconds(10);
    private static final ParameterizedTypeReference<Map<String, Object>> JSON_OBJECT =
            new ParameterizedTypeReference<>() {};

    private record Discovery(ClientRegistration registration, OidcAuthorizationCodeAuthenticationProvider checker) {}

    private final OidcSettings settings;
    private final ProviderCalls calls;
    private final RestClient http;
    private final RestClientAuthorizationCodeTokenResponseClient tokens =
            new RestClientAuthorizationCodeTokenResponseClient();
    private final Cache<String, Discovery> discovered =
            Caffeine.newBuilder().expireAfterWrite(DISCOVERY_LIFETIME).build();
    private volatile long answeredAt = System.nanoTime();

    public OidcClient(OidcSettings settings) {
        this.settings = settings;
        this.calls = new ProviderCalls(settings.timeout());
        this.http = OidcHttp.to(settings).build();
        tokens.setRestClient(http.mutate()
                .configureMessageConverters(converters -> converters
                        .addCustomConverter(new FormHttpMessageConverter())
                        .addCustomConverter(new OAuth2AccessTokenResponseHttpMessageConverter()))
                .defaultStatusHandler(HttpStatusCode::is4xxClientError, (_, reply) -> refuseCode(reply))
                .build());
    }

    OidcSettings settings() {
        return settings;
    }

    /** The provider's page to which the browser goes. It must have answered lately, or the browser might find nobody. */
    String authorizationAddress(OidcAttempt attempt, String callback) {
        return calls.call(() -> {
            Discovery provider = discovery();
            if (System.nanoTime() - answeredAt > TAKEN_FOR_UP.toNanos()) discover();
            return request(provider, attempt, callback).getAuthorizationRequestUri();
        });
    }

    /** Empty if the provider does not accept the code, which may be wrong, used, expired or another attempt's. */
    Optional<OutsidePerson> redeem(OidcAttempt attempt, String callback, String code) {
        return calls.call(() -> {
            Discovery provider = discovery();
            var answer = OAuth2AuthorizationResponse.success(code)
                    .redirectUri(callback)
                    .state(attempt.state())
                    .build();
            var exchange = new OAuth2AuthorizationExchange(request(provider, attempt, callback), answer);
            try {
                Authentication result = Objects.requireNonNull(provider.checker()
                        .authenticate(new OAuth2LoginAuthenticationToken(provider.registration(), exchange)));
                var user = (OidcUser) Objects.requireNonNull(result.getPrincipal());
                OidcUserInfo more = user.getUserInfo();
                var claims = new OidcClaims(
                        List.of(user.getIdToken().getClaims(), more == null ? Map.of() : more.getClaims()));
                return Optional.of(claims.toPerson(settings));
            } catch (OAuth2AuthenticationException e) {
                if (e.getError().getErrorCode().equals(OAuth2ErrorCodes.INVALID_GRANT)) return Optional.empty();
                throw e;
            }
        });
    }

    /** Reads the provider's description of itself. */
    public void checkDiscovery() {
        calls.call(this::discovery);
    }

    public void checkKeys() {
        JWKSet keys =
                calls.call(() -> JWKSet.parse(fetchText(keysAddress(discovery().registration()))));
        if (keys.isEmpty()) throw new ProviderFailure("It publishes no signing key.");
    }

    /** Offers a code that cannot be right. A provider that knows the client then objects to the code alone. */
    public void checkClient(String callback) {
        var attempt = new OidcAttempt(settings.name(), RandomSecrets.generate(), Instant.EPOCH, false, "/");
        var _ = redeem(attempt, callback, RandomSecrets.generate());
    }

    /** Hands the token endpoint's own word for what is wrong to Spring Security. */
    private static void refuseCode(ClientHttpResponse reply) throws IOException {
        throw new OAuth2AuthorizationException(new OAuth2ErrorHttpMessageConverter().read(OAuth2Error.class, reply));
    }

    private OAuth2AuthorizationRequest request(Discovery provider, OidcAttempt attempt, String callback) {
        return OAuth2AuthorizationRequest.authorizationCode()
                .authorizationUri(authorizationAddress(provider.registration()))
                .clientId(settings.clientId())
                .redirectUri(callback)
                .scopes(new LinkedHashSet<>(settings.scopes()))
                .state(attempt.state())
                .attributes(Map.of(
                        OidcParameterNames.NONCE,
                        attempt.nonce(),
                        PkceParameterNames.CODE_VERIFIER,
                        attempt.verifier()))
                .additionalParameters(Map.of(
                        OidcParameterNames.NONCE,
                        OidcAttempt.digest(attempt.nonce()),
                        PkceParameterNames.CODE_CHALLENGE,
                        OidcAttempt.digest(attempt.verifier()),
                        PkceParameterNames.CODE_CHALLENGE_METHOD,
                        "S256"))
                .build();
    }

    /** Not under the cache's lock, where each caller would wait out the timeouts of all before it. */
    private Discovery discovery() throws MalformedURLException {
        Discovery known = discovered.getIfPresent(settings.issuer());
        if (known != null) return known;
        ClientRegistration registration = discover();
        var users = new OidcUserService();
        users.setOauth2UserService(this::userInfo);
        var checker = new OidcAuthorizationCodeAuthenticationProvider(tokens, users);
        JwtDecoder decoder = decoder(registration);
        checker.setJwtDecoderFactory(_ -> decoder);
        var found = new Discovery(registration, checker);
        discovered.put(settings.issuer(), found);
        return found;
    }

    private ClientRegistration discover() {
        Map<String, Object> metadata = fetchJson(http.get()
                .uri(URI.create(settings.issuer().replaceFirst("/$", "") + "/.well-known/openid-configuration")));
        if (!settings.issuer().equals(metadata.get("issuer"))) {
            throw new ProviderFailure(
                    "It calls itself " + metadata.get("issuer") + ", and not " + settings.issuer() + ".");
        }
        ClientRegistration registration = ClientRegistrations.fromOidcConfiguration(metadata)
                .registrationId(settings.name())
                .clientId(settings.clientId())
                .clientSecret(settings.clientSecret())
                .scope(settings.scopes())
                .build();
        OidcHttp.requireUsable(settings, URI.create(authorizationAddress(registration)));
        answeredAt = System.nanoTime();
        return registration;
    }

    private JwtDecoder decoder(ClientRegistration registration) throws MalformedURLException {
        URI address = keysAddress(registration);
        // Tokens come only from the provider itself, so one with an unknown key may always fetch the keys again.
        var keys = JWKSourceBuilder.<SecurityContext>create(
                        address.toURL(), _ -> new Resource(fetchText(address), null))
                .refreshAheadCache(false)
                .rateLimited(false)
                .build();
        NimbusJwtDecoder decoder = NimbusJwtDecoder.withJwkSource(keys)
                .jwsAlgorithms(accepted -> accepted.addAll(List.of(SignatureAlgorithm.values())))
                .build();
        decoder.setJwtValidator(
                JwtValidators.createDefaultWithValidators(List.of(new OidcIdTokenValidator(registration))));
        decoder.setClaimSetConverter(OidcIdTokenDecoderFactory.createDefaultClaimTypeConverter());
        return decoder;
    }

    private OAuth2User userInfo(OAuth2UserRequest request) {
        String address = Objects.requireNonNull(request.getClientRegistration()
                .getProviderDetails()
                .getUserInfoEndpoint()
                .getUri());
        Map<String, Object> claims = fetchJson(http.get()
                .uri(URI.create(address))
                .headers(headers ->
                        headers.setBearerAuth(request.getAccessToken().getTokenValue())));
        return new DefaultOAuth2User(List.of(), claims, "sub");
    }

    private static String authorizationAddress(ClientRegistration registration) {
        return Objects.requireNonNull(registration.getProviderDetails().getAuthorizationUri());
    }

    private static URI keysAddress(ClientRegistration registration) {
        return URI.create(
                Objects.requireNonNull(registration.getProviderDetails().getJwkSetUri()));
    }

    private static Map<String, Object> fetchJson(RestClient.RequestHeadersSpec<?> request) {
        return present(request.accept(MediaType.APPLICATION_JSON).retrieve().body(JSON_OBJECT));
    }

    private String fetchText(URI address) {
        return present(http.get().uri(address).retrieve().body(String.class));
    }

    private static <T> T present(@Nullable T body) {
        if (body == null) throw new ProviderFailure("Its answer is empty.");
        return body;
    }
}
