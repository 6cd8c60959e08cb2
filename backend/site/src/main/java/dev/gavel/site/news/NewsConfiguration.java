package dev.gavel.site.news;

import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpMethod;

@Configuration(proxyBeanMethods = false)
class NewsConfiguration {
    @Bean
    RouteRules newsRoutes() {
        return routes -> routes.anyone(HttpMethod.GET, "/news", "/news/{id}").require(Role.ADMIN, "/admin/news/**");
    }
}
