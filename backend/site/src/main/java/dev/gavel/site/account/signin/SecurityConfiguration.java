package dev.gavel.site.account.signin;

import dev.gavel.site.account.AccountSessions;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.platform.admission.RequestSender;
import dev.gavel.site.platform.forms.RepeatedFormFilter;
import dev.gavel.site.platform.live.Notifications;
import dev.gavel.site.platform.web.Assets;
import dev.gavel.site.platform.web.PublicUrl;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpMethod;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.observation.SecurityObservationSettings;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.access.intercept.AuthorizationFilter;
import org.springframework.security.web.authentication.logout.LogoutFilter;
import org.springframework.security.web.authentication.www.BasicAuthenticationFilter;
import org.springframework.security.web.context.RequestAttributeSecurityContextRepository;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.csrf.CsrfTokenRepository;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.session.SessionRepository;
import org.springframework.session.jdbc.PostgreSqlJdbcIndexedSessionRepositoryCustomizer;
import org.springframework.session.web.http.CookieSerializer;
import org.springframework.session.web.http.DefaultCookieSerializer;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionOperations;
import org.springframework.transaction.support.TransactionTemplate;

/** Three kinds of request: assets, which need nobody; the API, by credentials alone; and pages, by session. */
@Configuration(proxyBeanMethods = false)
class SecurityConfiguration {
    // KaTeX sizes its glyphs with style attributes, which can run nothing and, with these sources, fetch nothing.
    private static final String CONTENT_SECURITY_POLICY = String.join(
            "; ",
            "default-src 'self'",
            "script-src 'self'",
            "style-src 'self'",
            "style-src-attr 'unsafe-inline'",
            "img-src 'self' data:",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'self'",
            "frame-ancestors 'none'");

    /** Spring would time each filter of each request, for metrics that we do not offer. */
    @Bean
    static SecurityObservationSettings securityObservations() {
        return SecurityObservationSettings.noObservations();
    }

    /** Health and metrics have a port of their own, which is guarded by where it listens. */
    @Bean
    @Order(0)
    @ConditionalOnProperty("management.server.port")
    SecurityFilterChain monitorSecurity(HttpSecurity http, @Value("${management.server.port}") int port) {
        return open(http.securityMatcher(request -> request.getLocalPort() == port));
    }

    @Bean
    @Order(1)
    SecurityFilterChain assetSecurity(HttpSecurity http) {
        return open(http.securityMatcher(Assets.PATTERNS.toArray(String[]::new)));
    }

    @Bean
    @Order(2)
    SecurityFilterChain apiSecurity(
            HttpSecurity http,
            RouteAuthorization routes,
            AuthenticationManager authenticator,
            Accounts accounts,
            RequestGate gate,
            BrowserSessions sessions) {
        // It takes tokens too. AuthenticationFilter would change the id of any session whose cookie came along.
        var header = new AuthorizationHeader();
        var credentials = new BasicAuthenticationFilter(new ApiAuthenticator(authenticator, accounts), header);
        credentials.setAuthenticationConverter(header);
        return restricted(http, routes, authenticator)
                .securityMatcher(request -> RouteAuthorization.isApi(request.getServletPath()))
                .csrf(AbstractHttpConfigurer::disable)
                .securityContext(it -> it.securityContextRepository(new RequestAttributeSecurityContextRepository()))
                .addFilter(credentials)
                .addFilterBefore(new RequestGateFilter(gate, sessions, routes), AuthorizationFilter.class)
                .addFilterAfter(new UploadLimitFilter(), AuthorizationFilter.class)
                .build();
    }

    /**
     * Signing in and out are added by hand, for two reasons. They must follow the {@link RepeatedFormFilter}, or a
     * double click would begin two sessions. And {@code logout()} would drop the CSRF token that other tabs still use.
     */
    @Bean
    @Order(3)
    SecurityFilterChain pageSecurity(
            HttpSecurity http,
            RouteAuthorization routes,
            AuthenticationManager authenticator,
            BrowserSessions sessions,
            AccountSessions accountSessions,
            Notifications notifications,
            CsrfTokenRepository csrfTokens,
            RepeatedFormFilter repeatedForms,
            RequestGate gate) {
        return restricted(http, routes, authenticator)
                .addFilterBefore(new UploadLimitFilter(), CsrfFilter.class)
                .csrf(it -> it.csrfTokenRepository(csrfTokens))
                .securityContext(it -> it.securityContextRepository(sessions))
                .addFilterBefore(new SecondStepRedirectFilter(sessions), AuthorizationFilter.class)
                .addFilterAfter(new RequestGateFilter(gate, sessions, routes), SecondStepRedirectFilter.class)
                .addFilterAfter(repeatedForms, AuthorizationFilter.class)
                .addFilterAfter(new SignInFormFilter(authenticator, sessions), RepeatedFormFilter.class)
                .addFilterAfter(signOut(sessions), RepeatedFormFilter.class)
                .addFilterAfter(
                        new EndedSessionStreamFilter(sessions, accountSessions, notifications),
                        RepeatedFormFilter.class)
                .build();
    }

    /** In a cookie, so that a visitor costs no row in the database and a form left open does not expire. */
    @Bean
    CsrfTokenRepository csrfTokens(PublicUrl publicUrl) {
        var tokens = new CookieCsrfTokenRepository();
        tokens.setCookieCustomizer(cookie -> cookie.sameSite("Lax").secure(publicUrl.isHttps()));
        return tokens;
    }

    @Bean
    CookieSerializer sessionCookie(PublicUrl publicUrl) {
        var cookie = new DefaultCookieSerializer();
        cookie.setCookieName(RequestSender.SESSION_COOKIE);
        cookie.setUseSecureCookie(publicUrl.isHttps());
        return cookie;
    }

    /** Spring Boot makes its repository only if we declare none, so ours wraps it afterwards. */
    @Bean
    static BeanPostProcessor seldomTouchedSessions() {
        return new BeanPostProcessor() {
            @Override
            public Object postProcessAfterInitialization(Object bean, String name) {
                return bean instanceof SessionRepository<?> sessions ? new SeldomTouchedSessions<>(sessions) : bean;
            }
        };
    }

    /** Lets two requests at once add the same attribute to a session. */
    @Bean
    static PostgreSqlJdbcIndexedSessionRepositoryCustomizer sessionAttributeUpserts() {
        return new PostgreSqlJdbcIndexedSessionRepositoryCustomizer();
    }

    /** A session is read by one statement, and stored whole before its cookie is sent. So it needs no transaction. */
    @Bean(defaultCandidate = false)
    TransactionOperations springSessionTransactionOperations(PlatformTransactionManager transactions) {
        var outside = new TransactionTemplate(transactions);
        outside.setPropagationBehavior(TransactionDefinition.PROPAGATION_NOT_SUPPORTED);
        return outside;
    }

    private static LogoutFilter signOut(BrowserSessions sessions) {
        var filter = new LogoutFilter("/", (request, _, _) -> sessions.signOut(request));
        filter.setLogoutRequestMatcher(PathPatternRequestMatcher.pathPattern(HttpMethod.POST, "/logout"));
        return filter;
    }

    private static SecurityFilterChain open(HttpSecurity http) {
        return common(http)
                .csrf(AbstractHttpConfigurer::disable)
                .securityContext(it -> it.securityContextRepository(new RequestAttributeSecurityContextRepository()))
                .authorizeHttpRequests(it -> it.anyRequest().permitAll())
                .build();
    }

    private static HttpSecurity restricted(
            HttpSecurity http, RouteAuthorization routes, AuthenticationManager authenticator) {
        return common(http)
                .authenticationManager(authenticator)
                .authorizeHttpRequests(it -> it.anyRequest()
                        .access((_, context) -> new AuthorizationDecision(routes.admits(context.getRequest()))))
                .exceptionHandling(
                        it -> it.authenticationEntryPoint(routes::refuse).accessDeniedHandler(routes::refuse));
    }

    private static HttpSecurity common(HttpSecurity http) {
        return http.logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .sessionManagement(AbstractHttpConfigurer::disable)
                .headers(headers -> headers.contentSecurityPolicy(it -> it.policyDirectives(CONTENT_SECURITY_POLICY))
                        .referrerPolicy(it -> it.policy(ReferrerPolicy.SAME_ORIGIN))
                        .httpStrictTransportSecurity(it -> it.includeSubDomains(false))
                        .permissionsPolicyHeader(it -> it.policy("camera=(), microphone=(), geolocation=()")));
    }
}
