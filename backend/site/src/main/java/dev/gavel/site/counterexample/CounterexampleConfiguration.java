package dev.gavel.site.counterexample;

import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class CounterexampleConfiguration {
    @Bean
    RouteRules counterexampleRoutes() {
        return routes -> routes.require(
                Role.USER, "/submissions/{id}/counterexample/**", "/api/v1/submissions/{id}/counterexample");
    }
}
