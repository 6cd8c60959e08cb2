package dev.gavel.site.contest.onsite.printing;

import static org.springframework.http.HttpMethod.POST;

import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class PrintingConfiguration {
    /** Entrants and runners need no site-wide role, so the controllers ask what the viewer is in the contest. */
    @Bean
    RouteRules printingRoutes() {
        return routes -> routes.require(Role.USER, "/contests/{slug}/print/**", "/contests/{slug}/printouts/**")
                .require(Role.USER, POST, "/api/printing/team", "/api/v4/printing/team");
    }
}
