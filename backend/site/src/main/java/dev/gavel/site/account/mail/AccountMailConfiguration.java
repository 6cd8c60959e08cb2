package dev.gavel.site.account.mail;

import static org.springframework.http.HttpMethod.GET;
import static org.springframework.http.HttpMethod.POST;

import dev.gavel.site.account.Invitations;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.handler.MappedInterceptor;

@Configuration(proxyBeanMethods = false)
class AccountMailConfiguration {
    @Bean
    RouteRules accountMailRoutes() {
        return routes -> routes.beforeSignIn(GET, "/forgot", "/forgot/sent", "/confirm/{secret}")
                .beforeSignIn(POST, "/forgot")
                .require(Role.USER, POST, "/confirm/{secret}")
                .require(Role.ADMIN, "/admin/mail/**");
    }

    @Bean
    MappedInterceptor invitationsInTemplates(Invitations invitations) {
        return new MappedInterceptor(new String[] {"/admin/users/**"}, new HandlerInterceptor() {
            @Override
            public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
                request.setAttribute("invitations", invitations);
                return true;
            }
        });
    }
}
