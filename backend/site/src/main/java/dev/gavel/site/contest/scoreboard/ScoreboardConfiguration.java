package dev.gavel.site.contest.scoreboard;

import static org.springframework.http.HttpMethod.GET;
import static org.springframework.http.HttpMethod.POST;

import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class ScoreboardConfiguration {
    private static final String BOARD = "/contests/{slug}/scoreboard";

    @Bean
    RouteRules scoreboardRoutes() {
        return routes -> routes.anyone(GET, BOARD, BOARD + "/projector", BOARD + "/events")
                .anyone(GET, BOARD + "/chart", BOARD + "/mine", "/contests/{slug}/organizations/{id}/{file}")
                .require(
                        Role.USER,
                        GET,
                        "/contests/{slug}/results",
                        "/contests/{slug}/results.tsv",
                        "/contests/{slug}/results.html")
                .require(Role.USER, POST, BOARD + "/freeze", BOARD + "/unfreeze")
                .require(Role.USER, GET, "/contests/{slug}/resolver", "/contests/{slug}/resolver/steps");
    }
}
