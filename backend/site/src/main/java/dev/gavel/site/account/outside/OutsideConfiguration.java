package dev.gavel.site.account.outside;

import static org.springframework.http.HttpMethod.GET;
import static org.springframework.http.HttpMethod.POST;

import dev.gavel.site.account.PasswordPolicy;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import dev.gavel.site.account.outside.settings.OutsideSettings;
import dev.gavel.site.account.signin.NextPage;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.HashMap;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.EnumerablePropertySource;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.handler.MappedInterceptor;

@Configuration(proxyBeanMethods = false)
class OutsideConfiguration {
    /** Reads the sources raw: as a Spring property, a secret with "${" in it would be taken for a placeholder. */
    @Bean
    OutsideSettings outsideSettings(ConfigurableEnvironment environment) {
        var raw = new HashMap<String, String>();
        // A judge may share the web nodes' settings, but not their file of certificates.
        if (!environment.getProperty("gavel.web", Boolean.class, true)) return OutsideSettings.parse(raw);
        for (var source : environment.getPropertySources()) {
            if (!(source instanceof EnumerablePropertySource<?> listed)) continue;
            for (String name : listed.getPropertyNames()) {
                if (name.startsWith("GAVEL_")) raw.putIfAbsent(name, String.valueOf(listed.getProperty(name)));
            }
        }
        return OutsideSettings.parse(raw);
    }

    @Bean
    RouteRules outsideRoutes() {
        return routes -> routes.beforeSignIn(
                        GET, "/login/oidc/{provider}", "/login/oidc/{provider}/callback", NextPage.JOIN)
                .beforeSignIn(POST, NextPage.JOIN + "/new", NextPage.JOIN + "/cancel")
                .require(Role.USER, NextPage.JOIN + "/link")
                .require(Role.ADMIN, POST, "/admin/identities/{id}/unlink");
    }

    @Bean
    MappedInterceptor waysToSignInInTemplates(OutsideIdentities identities, PasswordPolicy passwords) {
        return new MappedInterceptor(null, new HandlerInterceptor() {
            @Override
            public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
                request.setAttribute("passwords", passwords);
                if (!identities.settings().isEmpty()) request.setAttribute("outsideSignIn", identities);
                return true;
            }
        });
    }
}
