package dev.gavel.site.access;

import static dev.gavel.site.access.RouteCaller.ENTRANT;
import static dev.gavel.site.access.RouteCaller.RIVAL;
import static dev.gavel.site.access.RouteCaller.RUNNER;
import static dev.gavel.site.access.RouteCaller.STRANGER;
import static dev.gavel.site.access.RouteCaller.TESTER;
import static dev.gavel.site.access.RouteCaller.VISITOR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.platform.web.Client.Reply;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Sends each caller down every route of {@link RouteTable}. They must be let in exactly where it says so, and no reply
 * may hold a secret or a personal detail of the scene that is not theirs.
 */
class WhoMaySeeWhatTest extends ScenarioBuilder {
    /** These are in the view that all but the jury share, or absent from it, whatever the caller may see elsewhere. */
    private static final String CLICS_OBJECT = "/api(/v4)?/contests/\\{slug}/([^/]+/\\{id}|account)";

    private final List<String> faults = new ArrayList<>();
    private final Set<String> secretsFound = new HashSet<>();
    private final Set<String> routesWithDetails = new HashSet<>();
    private final Map<String, Set<RouteCaller>> detailsFoundBy = new HashMap<>();

    @Test
    void everyRoleInAFrozenContest() {
        AccessScenario scenario = check(AccessScenario.Kind.FROZEN, RouteCaller.values());

        assertThat(scenario.secrets().keySet())
                .as("secrets that a page shows to those who may read them")
                .filteredOn(secret -> !secret.endsWith(ScenarioBuilder.PACKED))
                .isSubsetOf(secretsFound);
        assertThat(routesWithDetails).containsExactlyInAnyOrderElementsOf(RouteTable.SHOW_PERSONAL_DETAILS);
        scenario.details()
                .forEach((detail, readers) -> assertThat(detailsFoundBy.getOrDefault(detail, Set.of()))
                        .as("those who find %s", detail)
                        // An admin's list of users has too many pages to be sure of.
                        .containsAll(readers.stream()
                                .filter(reader -> reader != RouteCaller.ADMIN)
                                .toList()));
    }

    @Test
    void beforeTheStartOnlyStaffFindTheProblems() {
        check(AccessScenario.Kind.COMING, VISITOR, ENTRANT, RUNNER, TESTER);
    }

    @Test
    void aContestWithoutSpectatorsDoesNotExistForOutsiders() {
        check(AccessScenario.Kind.PRIVATE, VISITOR, STRANGER);
    }

    @Test
    void anEntrantWhoseWindowIsShutFindsNoProblem() {
        check(AccessScenario.Kind.WINDOW, RIVAL);
    }

    @Test
    void aStudentFindsNothingOfAClassmate() {
        check(AccessScenario.Kind.HOMEWORK, RIVAL);
    }

    private AccessScenario check(AccessScenario.Kind kind, RouteCaller... callers) {
        AccessScenario scenario = build(kind);
        List<Route> routes = table.routes();
        for (RouteCaller caller : callers) {
            // RouteAccessTest covers the routes for which their site-wide role is too low.
            List<Route> open =
                    routes.stream().filter(route -> route.opensTo(caller.role)).toList();
            read(scenario, caller, open);
            write(scenario, caller, open);
        }
        assertThat(faults).isEmpty();
        return scenario;
    }

    private void read(AccessScenario scenario, RouteCaller caller, List<Route> routes) {
        Map<String, Route> asked = new HashMap<>();
        for (Route route : routes) {
            if (route.reads()) addresses(scenario, route).forEach(address -> asked.put(address, route));
        }
        as(caller).read(List.copyOf(asked.keySet())).forEach((address, reply) -> {
            Route route = asked.get(address);
            boolean right = route.who().includes(caller, scenario.kind())
                    ? served(route, address, reply)
                    : refused(scenario, caller, route, reply);
            if (!right) faults.add("%s got %d for GET %s".formatted(caller, reply.status(), address));
            scan(scenario, caller, route, address, reply);
        });
    }

    /** Only what they may not do, so the scene stays as it is. */
    private void write(AccessScenario scenario, RouteCaller caller, List<Route> routes) {
        for (Route route : routes) {
            if (route.reads() || route.who().includes(caller, scenario.kind())) continue;
            for (String address : addresses(scenario, route)) {
                Reply reply = as(caller).write(route.method(), address);
                if (!refused(scenario, caller, route, reply)) {
                    faults.add("%s got %d for %s %s".formatted(caller, reply.status(), route.method(), address));
                }
                scan(scenario, caller, route, address, reply);
            }
        }
    }

    private void scan(AccessScenario scenario, RouteCaller caller, Route route, String address, Reply reply) {
        String all = reply.headers().map() + reply.body();
        scenario.secrets().forEach((secret, readers) -> {
            if (!all.contains(secret)) return;
            if (readers.includes(caller, scenario.kind())) secretsFound.add(secret);
            else faults.add("%s found %s at %s".formatted(caller, secret, address));
        });
        scenario.details().forEach((detail, readers) -> {
            if (!all.contains(detail)) return;
            routesWithDetails.add(route.toString());
            detailsFoundBy.computeIfAbsent(detail, _ -> new HashSet<>()).add(caller);
            if (!readers.contains(caller) || !RouteTable.SHOW_PERSONAL_DETAILS.contains(route.toString())) {
                faults.add("%s found %s at %s".formatted(caller, detail, address));
            }
        });
    }

    /** Finding nothing will do where an admin finds nothing either, and at a step of a sign-in that was not begun. */
    private boolean served(Route route, String address, Reply reply) {
        if (reply.status() != 404 && reply.status() != 410) return reply.status() < 400;
        return route.pattern().matches(CLICS_OBJECT)
                || route.pattern().startsWith("/login/")
                || as(RouteCaller.ADMIN).read(address).status() == reply.status();
    }

    /** A 403 would tell that there is such a contest or problem, so it is only for those who may know that. */
    private static boolean refused(AccessScenario scenario, RouteCaller caller, Route route, Reply reply) {
        ViewerKind aware = route.pattern().contains("/contests/{slug}")
                ? ViewerKind.WATCHERS
                : route.pattern().contains("/problems/{slug}") ? ViewerKind.READERS : ViewerKind.ALL;
        return reply.status() == 404 || (reply.status() == 403 && aware.includes(caller, scenario.kind()));
    }

    private static List<String> addresses(AccessScenario scenario, Route route) {
        return scenario.addresses(route, scenario.paths(route).getFirst());
    }
}
