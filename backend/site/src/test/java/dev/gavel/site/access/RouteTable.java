package dev.gavel.site.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/**
 * Who may use each route that the application maps; autowire it. A route with no line here fails every test that walks
 * the table.
 *
 * <p>To add one, write its method and pattern in {@link SiteRouteLines} or {@link SolvingRouteLines}, under the least
 * site-wide role that it needs and the {@link ViewerKind} that may use it.
 * A line that ends in {@code /**} covers every method of all that is below it, and the longest line wins. Query
 * strings after a pattern are each tried in place of the bare address: give those that are required, or that show other
 * data. A new path variable also needs a value in {@link AccessScenario#values}.
 */
@Component
public class RouteTable {
    private static final List<RouteLine> LINES = Stream.of(SiteRouteLines.LINES, SolvingRouteLines.LINES)
            .flatMap(List::stream)
            .toList();

    /** No other route may show anyone's name, email address or external id, not even to an admin. */
    static final Set<String> SHOW_PERSONAL_DETAILS = Set.of(
            "GET /admin/users",
            "GET /admin/users/{id}",
            "GET /admin/users/{id}/data",
            "GET /admin/users/{id}/details",
            "GET /admin/users/{id}/reset-link",
            "GET /api/v1/me",
            "GET /contests/{slug}/entrants",
            "GET /groups/{id}",
            "GET /groups/{id}/gradebook.csv",
            "GET /lists/{id}/grid",
            "GET /lists/{id}/grid.csv",
            "GET /settings/data/download",
            "GET /settings/profile",
            "GET /settings/profile/email");

    /** Mapped by libraries, and opened to nobody. */
    private static final Set<String> CLOSED = Set.of("/error", "/api/openapi.json.yaml");

    private final RequestMappingHandlerMapping mappings;

    RouteTable(@Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping mappings) {
        this.mappings = mappings;
    }

    /** Every route of the application, with what the table says of it. */
    public List<Route> routes() {
        Stream<Route> mapped = mappings.getHandlerMethods().keySet().stream()
                .flatMap(mapping -> mapping.getPatternValues().stream()
                        .filter(pattern -> !CLOSED.contains(pattern))
                        .flatMap(pattern -> {
                            var methods = mapping.getMethodsCondition().getMethods();
                            assertThat(methods).as("the methods of %s", pattern).isNotEmpty();
                            return methods.stream().map(method -> route(method.name(), plain(pattern)));
                        }));
        // A filter answers it, and no controller.
        List<Route> routes = Stream.concat(mapped, Stream.of(route("POST", "/logout")))
                .distinct()
                .sorted(Comparator.comparing(Route::toString))
                .toList();
        assertThat(LINES)
                .filteredOn(line -> routes.stream().noneMatch(route -> line.covers(route.method(), route.pattern())))
                .as("lines of RouteTable for which there is no route")
                .isEmpty();
        return routes;
    }

    private static Route route(String method, String pattern) {
        RouteLine line = LINES.stream()
                .filter(it -> it.covers(method, pattern))
                .max(Comparator.comparingInt(it -> it.head().length()))
                .orElseThrow(() -> new AssertionError("Say in RouteTable who may use " + method + " " + pattern));
        return new Route(method, pattern, line.queries(), line.role(), line.who(), line.beforeSignIn());
    }

    /** Its variables by their names alone. */
    private static String plain(String pattern) {
        return pattern.replaceAll("\\{\\*?(\\w+)([^{}]|\\{[^}]*})*}", "{$1}");
    }
}
