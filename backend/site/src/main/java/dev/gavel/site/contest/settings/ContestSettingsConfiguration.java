package dev.gavel.site.contest.settings;

import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpMethod;

@Configuration(proxyBeanMethods = false)
class ContestSettingsConfiguration {
    @Bean
    RouteRules contestSettingsRoutes() {
        return routes -> routes.require(Role.AUTHOR, "/contests/{slug}/settings/**", "/authoring/contests/new")
                .anyone(HttpMethod.GET, ProblemSetPdfController.PDF);
    }
}
