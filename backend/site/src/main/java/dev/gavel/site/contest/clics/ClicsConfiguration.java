package dev.gavel.site.contest.clics;

import static org.springframework.http.HttpMethod.GET;
import static org.springframework.http.HttpMethod.PATCH;
import static org.springframework.http.HttpMethod.POST;

import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import dev.gavel.site.platform.admission.RequestClass;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.config.annotation.CorsRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

@Configuration(proxyBeanMethods = false)
class ClicsConfiguration implements WebMvcConfigurer {
    @Bean
    RouteRules clicsRoutes() {
        return routes -> {
            routes.anyone(GET, "/api", "/api/", "/api/contests/**", "/api/v4", "/api/v4/", "/api/v4/contests/**")
                    .require(Role.USER, GET, "/api/v4/users", "/team/submission/{id}")
                    .require(Role.USER, GET, ClicsPaths.DOMJUDGE_CONTEST + "/submissions/{id}/source-code")
                    .require(Role.AUTHOR, "/contest-import");
            for (String contest : List.of(ClicsPaths.CONTEST, ClicsPaths.DOMJUDGE_CONTEST)) {
                routes.require(Role.USER, GET, contest + "/submissions/{id}/files")
                        .require(Role.USER, PATCH, contest, contest + "/")
                        .require(Role.USER, POST, contest + "/submissions", contest + "/clarifications");
            }
        };
    }

    @Bean
    RequestClass.Rule clicsSubmissionRequests() {
        return RequestClass.SUBMISSIONS.takes("/api/contests/*/submissions", "/api/v4/contests/*/submissions");
    }

    /** Lets scoreboards on other sites read the public view. The API takes no cookies, so they get no more. */
    @Override
    public void addCorsMappings(CorsRegistry registry) {
        registry.addMapping("/api/contests/**").allowedMethods("GET");
        registry.addMapping("/api/v4/contests/**").allowedMethods("GET");
    }
}
