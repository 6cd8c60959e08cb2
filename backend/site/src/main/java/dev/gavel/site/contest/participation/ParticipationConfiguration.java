package dev.gavel.site.contest.participation;

import static org.springframework.http.HttpMethod.GET;
import static org.springframework.http.HttpMethod.POST;

import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class ParticipationConfiguration {
    @Bean
    RouteRules participationRoutes() {
        return routes -> routes.anyone(
                        GET,
                        "/contests",
                        "/contests/{slug}",
                        "/contests/{slug}/events",
                        "/contests/{slug}/problems/{label}")
                .require(Role.USER, GET, "/contests/{slug}/submissions")
                .require(Role.USER, GET, "/contests/{slug}/team", "/contests/{slug}/join/{secret}")
                .require(
                        Role.USER,
                        POST,
                        "/contests/{slug}/team",
                        "/contests/{slug}/team/link",
                        "/contests/{slug}/team/leave",
                        "/contests/{slug}/team/members/{id}/remove",
                        "/contests/{slug}/join/{secret}")
                .require(
                        Role.USER,
                        POST,
                        "/contests/{slug}/enter",
                        "/contests/{slug}/leave",
                        "/contests/{slug}/start",
                        "/contests/{slug}/virtual");
    }
}
