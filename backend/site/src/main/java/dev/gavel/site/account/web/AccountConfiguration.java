package dev.gavel.site.account.web;

import static org.springframework.http.HttpMethod.GET;
import static org.springframework.http.HttpMethod.POST;

import dev.gavel.site.account.Registration;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import dev.gavel.site.account.signin.RouteAuthorization;
import dev.gavel.site.platform.admission.RequestClass;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.handler.MappedInterceptor;

@Configuration(proxyBeanMethods = false)
class AccountConfiguration {
    @Bean
    RouteRules accountRoutes() {
        return routes -> routes.anyone(GET, "/api/docs", "/api/openapi.json")
                .beforeSignIn(GET, "/language", "/login", "/register", "/reset/{secret}", "/setup/{secret}")
                .beforeSignIn(POST, "/language", "/login", "/logout", "/register", "/reset/{secret}", "/setup/{secret}")
                .require(Role.USER, "/settings/**")
                .require(Role.USER, GET, "/api/v1/me")
                .require(Role.ADMIN, "/admin", "/admin/users/**", "/admin/registration");
    }

    @Bean
    RequestClass.Rule signInRequests() {
        return RequestClass.SIGN_INS.takes("/login", "/register", "/reset/*");
    }

    /** Gives the layout what it needs for the account menu. */
    @Bean
    MappedInterceptor viewerInTemplates(Registration registration) {
        return new MappedInterceptor(null, new HandlerInterceptor() {
            @Override
            public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
                request.setAttribute("viewer", RouteAuthorization.viewer());
                // An error page must not need the database, which may be what failed.
                boolean failed = request.getDispatcherType() == DispatcherType.ERROR;
                request.setAttribute("registration", failed ? null : registration);
                return true;
            }
        });
    }
}
