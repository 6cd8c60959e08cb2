package dev.gavel.site.account;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.access.Route;
import dev.gavel.site.access.RouteTable;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.site.platform.web.SiteTest;
import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.http.HttpMethod;

/** Holds every route to the site-wide role that {@link RouteTable} gives it. New routes go there. */
class RouteAccessTest extends SiteTest {
    @Autowired
    RouteTable table;

    @Autowired
    List<RouteRules> rules;

    @Test
    void everyRouteRefusesExactlyThoseBelowItsRole() {
        SoftAssertions.assertSoftly(softly -> {
            for (Role role : Arrays.asList(null, Role.USER, Role.AUTHOR)) {
                Account account = role == null ? null : account(role);
                Client pages = account == null ? visitor() : signedIn(account);
                Client api = account == null ? visitor() : api(account);
                for (Route route : table.routes()) {
                    Reply reply = send(route.pattern().startsWith("/api/") ? api : pages, route);
                    softly.assertThat(outcome(route, reply))
                            .as("%s by a %s", route, role == null ? "visitor" : role.label())
                            .isEqualTo(
                                    route.opensTo(role) ? "let in" : role == null ? "asked to sign in" : "forbidden");
                    if (route.pattern().equals("/logout") && account != null) pages = signedIn(account);
                }
            }
        });
    }

    @Test
    void everyRouteHasARuleThatAdmitsAnAdmin() {
        var admin = new Viewer(0, "admin", Role.ADMIN);
        var declared = new RouteRegistry(rules);
        assertThat(table.routes())
                .filteredOn(route -> !route.isAsset())
                .allMatch(route -> declared.access(HttpMethod.valueOf(route.method()), path(route), admin)
                        == RouteRegistry.Access.ALLOWED);
        assertThat(declared.access(HttpMethod.GET, "/undeclared", admin)).isEqualTo(RouteRegistry.Access.UNKNOWN);
    }

    @Test
    void exactlyTheWaysInAreOpenToVisitorsOfAPrivateSite() {
        var declared = new RouteRegistry(rules);
        assertThat(table.routes())
                .filteredOn(route -> !route.isAsset())
                .allMatch(route -> route.beforeSignIn()
                        == (declared.access(HttpMethod.valueOf(route.method()), path(route), null)
                                == RouteRegistry.Access.ALLOWED));
    }

    private static Reply send(Client client, Route route) {
        return route.reads()
                ? client.get(path(route))
                : client.send(route.method(), path(route), "application/json", "{}".getBytes(UTF_8));
    }

    private static String outcome(Route route, Reply reply) {
        // A later step of signing in leads back to the first by itself.
        if (route.beforeSignIn() && reply.status() == 302) return "let in";
        if (reply.status() == 401 || (reply.status() == 302 && reply.location().startsWith("/login"))) {
            return "asked to sign in";
        }
        return reply.status() == 403 ? "forbidden" : reply.status() >= 500 ? "failed" : "let in";
    }

    /** No row has the id 0, so a caller who is let in changes nothing. */
    private static String path(Route route) {
        return route.pattern().replaceAll("\\{\\w+}", "0");
    }
}
