package dev.gavel.site.problemlist;

import static org.springframework.http.HttpMethod.GET;
import static org.springframework.http.HttpMethod.POST;

import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

@Configuration(proxyBeanMethods = false)
class ProblemListConfiguration {
    @Bean
    RouteRules problemListRoutes() {
        return routes -> routes.anyone(GET, "/lists", "/lists/{id}", "/api/v1/lists", "/api/v1/lists/{id}")
                .require(
                        Role.AUTHOR,
                        GET,
                        "/lists/new",
                        "/lists/suggestions",
                        "/lists/{id}/edit",
                        "/lists/{id}/grid",
                        "/lists/{id}/grid.csv")
                .require(Role.AUTHOR, POST, "/lists/new", "/lists/preview", "/lists/{id}/edit", "/lists/{id}/delete");
    }

    @Bean
    WebMvcConfigurer listsInMenuForTemplates(ListsInMenu menu) {
        return new WebMvcConfigurer() {
            @Override
            public void addInterceptors(InterceptorRegistry registry) {
                registry.addInterceptor(new HandlerInterceptor() {
                    @Override
                    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
                        request.setAttribute("listsInMenu", menu);
                        return true;
                    }
                });
            }
        };
    }
}
