package dev.gavel.site.contest.onsite.lockdown;

import static org.springframework.http.HttpMethod.POST;

import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class LockdownConfiguration {
    /** The staff's pages are under the routes of the jury and of the settings. */
    @Bean
    RouteRules lockdownRouteRules() {
        return routes ->
                routes.beforeSignIn(POST, "/login/address").require(Role.USER, POST, "/contests/{slug}/lockdown/agree");
    }
}
