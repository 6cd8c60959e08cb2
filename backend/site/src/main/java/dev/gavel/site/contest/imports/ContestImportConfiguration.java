package dev.gavel.site.contest.imports;

import dev.gavel.site.account.Role;
import dev.gavel.site.account.RouteRules;
import dev.gavel.site.platform.web.CurrentAddress;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpMethod;
import org.springframework.http.server.PathContainer;
import org.springframework.web.multipart.MultipartResolver;
import org.springframework.web.multipart.support.StandardServletMultipartResolver;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;

@Configuration(proxyBeanMethods = false)
class ContestImportConfiguration {
    private static final List<String> DOMJUDGE_UPLOADS = Stream.of(
                    "", "/{slug}/problemset", "/{slug}/problems", "/{slug}/problems/add-data")
            .map(path -> DomjudgeUploadController.CONTESTS + path)
            .toList();

    /** The pages are under /authoring and a contest's settings, which only authors reach. */
    @Bean
    RouteRules contestImportRoutes() {
        return routes -> routes.require(Role.AUTHOR, ContestImportApiController.IMPORTS + "/**")
                .require(Role.AUTHOR, HttpMethod.POST, DOMJUDGE_UPLOADS.toArray(String[]::new));
    }

    /** Spring's own, except that it leaves our uploads to {@link ReceivedForm}. */
    @Bean
    MultipartResolver multipartResolver() {
        List<PathPattern> streamed = Stream.concat(
                        DOMJUDGE_UPLOADS.stream(),
                        Stream.of(ContestImportController.IMPORTS, ContestImportApiController.IMPORTS))
                .map(PathPatternParser.defaultInstance::parse)
                .toList();
        return new StandardServletMultipartResolver() {
            @Override
            public boolean isMultipart(HttpServletRequest request) {
                if (!super.isMultipart(request)) return false;
                PathContainer path =
                        PathContainer.parsePath(CurrentAddress.of(request).path());
                return streamed.stream().noneMatch(pattern -> pattern.matches(path));
            }
        };
    }
}
