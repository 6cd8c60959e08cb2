package dev.gavel.site.submission;

import static org.springframework.http.HttpMethod.GET;
import static org.springframework.http.HttpMethod.POST;

import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import dev.gavel.site.platform.admission.RequestClass;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Throttle;
import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
public class SubmissionConfiguration {
    public static final String SUBMITTING = "submittingThrottle";
    public static final String RUNNING = "runningThrottle";

    private final int perMinute;

    SubmissionConfiguration(@Value("${gavel.submissions-per-minute:120}") int perMinute) {
        if (perMinute < 1) throw new IllegalArgumentException("GAVEL_SUBMISSIONS_PER_MINUTE must be at least 1.");
        this.perMinute = perMinute;
    }

    @Bean(SUBMITTING)
    Throttle submitting() {
        return new Throttle(
                perMinute, Duration.ofMinutes(1), () -> Messages.text("submission.throttle.submit", perMinute));
    }

    @Bean(RUNNING)
    Throttle running() {
        return new Throttle(
                perMinute, Duration.ofMinutes(1), () -> Messages.text("submission.throttle.run", perMinute));
    }

    @Bean
    RequestClass.Rule submissionRequests() {
        return RequestClass.SUBMISSIONS.takes("/problems/*/submissions", "/api/v1/problems/*/submissions");
    }

    @Bean
    RouteRules submissionRoutes() {
        return routes -> routes.anyone(
                        GET,
                        "/help",
                        "/submissions",
                        "/submissions/{id}",
                        "/submissions/{id}/events",
                        "/api/v1/languages",
                        "/api/v1/submissions",
                        "/api/v1/submissions/{id}",
                        "/api/v1/submissions/{id}/events")
                .require(
                        Role.USER,
                        GET,
                        "/runs/{id}/events",
                        "/submissions/{id}/files/{number}",
                        "/api/v1/submissions/{id}/source")
                .require(
                        Role.USER,
                        POST,
                        "/problems/{slug}/runs",
                        "/problems/{slug}/submissions",
                        "/api/v1/problems/{slug}/submissions");
    }
}
