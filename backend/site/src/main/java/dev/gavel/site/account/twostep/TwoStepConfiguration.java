package dev.gavel.site.account.twostep;

import static dev.gavel.site.account.signin.SecondStepRedirectFilter.CODE_PAGE;
import static org.springframework.http.HttpMethod.GET;
import static org.springframework.http.HttpMethod.POST;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import dev.gavel.site.account.SecondSteps;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.handler.MappedInterceptor;

@Configuration(proxyBeanMethods = false)
class TwoStepConfiguration {
    @Bean
    RouteRules twoStepRoutes() {
        return routes -> routes.beforeSignIn(GET, CODE_PAGE)
                .beforeSignIn(POST, CODE_PAGE)
                .require(Role.ADMIN, "/admin/two-step");
    }

    /** Gives the admin's page of a user what its part on the second step needs. */
    @Bean
    MappedInterceptor secondStepOnUserPage(SecondSteps secondSteps) {
        return new MappedInterceptor(new String[] {"/admin/users/**"}, new HandlerInterceptor() {
            @Override
            public void postHandle(
                    HttpServletRequest request,
                    HttpServletResponse response,
                    Object handler,
                    @Nullable ModelAndView page) {
                if (page != null
                        && "account/user".equals(page.getViewName())
                        && page.getModel().get("account") instanceof Account account) {
                    secondSteps.of(account.id()).ifPresent(it -> page.addObject("twoStepSince", it.enabledAt()));
                }
            }
        });
    }
}
