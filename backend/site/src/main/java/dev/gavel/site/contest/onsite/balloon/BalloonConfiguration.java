package dev.gavel.site.contest.onsite.balloon;

import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class BalloonConfiguration {
    /** A runner needs no site-wide role, so the controller asks what the viewer is in the contest. */
    @Bean
    RouteRules balloonRoutes() {
        return routes -> routes.require(Role.USER, "/contests/{slug}/balloons/**");
    }
}
