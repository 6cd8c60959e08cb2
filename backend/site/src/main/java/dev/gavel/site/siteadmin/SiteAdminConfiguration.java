package dev.gavel.site.siteadmin;

import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class SiteAdminConfiguration {
    @Bean
    RouteRules siteAdminRoutes() {
        return routes -> routes.require(Role.ADMIN, "/admin/site/**");
    }
}
