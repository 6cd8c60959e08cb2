package dev.gavel.site.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.platform.branding.Branding;
import dev.gavel.site.platform.branding.FooterLink;
import dev.gavel.site.platform.branding.TestSiteChanges;
import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** Sends a visitor down every route of {@link RouteTable} on a private site. */
class PrivateSiteRoutesTest extends ScenarioBuilder {
    /** No controller's method has these, so the table lacks them. */
    private static final List<String> OTHER_ADDRESSES = List.of(
            "/api/docs",
            "/api/openapi.json.yaml",
            "/api/v1/nothing",
            "/error",
            "/favicon.ico",
            "/actuator/health",
            "/nothing",
            "/problems/",
            "/%70roblems",
            "/login/nothing/here");

    @Autowired
    TestSiteChanges site;

    private final List<String> faults = new ArrayList<>();
    private final List<String> markers = new ArrayList<>();

    @AfterEach
    void restoreTheSite() {
        site.restore();
    }

    @Test
    void onlyTheWaysInAnswerAndTheyShowNothing() {
        AccessScenario scenario = build(AccessScenario.Kind.FROZEN);
        markers.addAll(scenario.secrets().keySet());
        markers.addAll(scenario.details().keySet());
        markers.addAll(List.of(
                "secretfront",
                "secretlink",
                scenario.user(),
                scenario.published().title()));
        site.brand(new Branding("Hill School", null, null, "secretfront", List.of(new FooterLink("secretlink", "/"))));
        Crawler visitor = as(RouteCaller.VISITOR);
        // Whatever the site caches for visitors is then in its caches.
        Map<String, Reply> whilePublic = visitor.read(table.routes().stream()
                .filter(route -> route.reads() && route.role() == null)
                .flatMap(route -> addresses(scenario, route))
                .toList());
        assertThat(whilePublic.get("/").body()).contains("secretfront", "secretlink");
        whilePublic.forEach((address, reply) -> {
            boolean asset = address.startsWith("/css/") || address.startsWith("/img/");
            if (!asset && !String.valueOf(reply.header("Cache-Control")).matches(".*(no-store|no-cache, private).*")) {
                faults.add("A cache may keep " + address);
            }
        });

        site.makePrivate();

        for (Route route : table.routes()) {
            addresses(scenario, route).forEach(address -> {
                if (route.beforeSignIn()) expectOpen(visitor, route, address);
                else expectClosed(route.method(), address);
            });
        }
        OTHER_ADDRESSES.forEach(address -> expectClosed("GET", address));
        assertThat(faults).isEmpty();
    }

    @Test
    void aVisitorCannotTellWhatExists() {
        AccessScenario scenario = build(AccessScenario.Kind.FROZEN);
        site.makePrivate();
        String contest = scenario.contest().slug();
        for (String method : List.of("GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS")) {
            assertThat(Stream.of(
                                    "/contests/" + contest,
                                    "/contests/none",
                                    "/users/" + scenario.user(),
                                    "/admin",
                                    "/none")
                            .map(path -> shape(ask(visitor(), method, path)))
                            .distinct())
                    .as("replies to %s of pages", method)
                    .hasSize(1);
            assertThat(Stream.of("/api/contests/" + contest, "/api/contests/none", "/api/contests/none/none")
                            .map(path -> shape(ask(visitor(), method, path)))
                            .distinct())
                    .as("replies to %s of the API", method)
                    .hasSize(1);
        }
    }

    @Test
    void whoeverIsSignedInIsAnsweredAsOnAPublicSite() {
        AccessScenario scenario = build(AccessScenario.Kind.FROZEN);
        List<String> addresses = table.routes().stream()
                .filter(route -> route.reads() && route.role() == null)
                .flatMap(route -> addresses(scenario, route))
                .toList();
        Map<String, Integer> whilePublic = statuses(addresses);

        site.makePrivate();

        assertThat(statuses(addresses)).isEqualTo(whilePublic).containsEntry("/problems", 200);
    }

    private Map<String, Integer> statuses(List<String> addresses) {
        Map<String, Integer> statuses = new TreeMap<>();
        as(RouteCaller.ENTRANT).read(addresses).forEach((address, reply) -> statuses.put(address, reply.status()));
        return statuses;
    }

    private void expectOpen(Crawler visitor, Route route, String address) {
        Reply reply = route.reads() ? visitor.read(address) : visitor.write(route.method(), address);
        if (reply.status() >= 500 || reply.status() == 401 || leadsBack(reply)) {
            faults.add("%s %s got %d".formatted(route.method(), address, reply.status()));
        }
        if (!reply.html().select(".navbar-nav, .site-footer a").isEmpty()) faults.add(address + " shows navigation");
        scan(address, reply);
    }

    private void expectClosed(String method, String address) {
        List<Reply> replies = new ArrayList<>();
        if (method.equals("GET")) {
            // By the crawler, which would not wait for the end of a stream.
            replies.add(as(RouteCaller.VISITOR).read(address));
            if (asksToSignIn(replies.getFirst())) {
                replies.add(ask(visitor(), "HEAD", address));
                replies.add(ask(visitor().header("HX-Request", "true"), "GET", address));
            }
        } else {
            replies.add(as(RouteCaller.VISITOR).write(method, address));
        }
        for (Reply reply : replies) {
            if (!asksToSignIn(reply)) faults.add("%s %s got %d".formatted(method, address, reply.status()));
            scan(address, reply);
        }
    }

    /** A reply may repeat the address that was asked for. */
    private void scan(String address, Reply reply) {
        String all = reply.headers().map() + reply.body();
        markers.stream()
                .filter(marker -> all.contains(marker) && !address.contains(marker))
                .forEach(marker -> faults.add(address + " shows " + marker));
    }

    private static boolean asksToSignIn(Reply reply) {
        return reply.status() == 401
                || (reply.status() == 302 && reply.location().matches("/login(\\?.*)?"));
    }

    private static boolean leadsBack(Reply reply) {
        return reply.status() == 302 && reply.location().startsWith("/login?next=");
    }

    private static String shape(Reply reply) {
        String location = reply.status() == 302 ? reply.location().replaceFirst("=.*", "") : "";
        return reply.status()
                + location
                + reply.headers().map().keySet()
                + reply.body().replaceFirst("\"instance\":\"[^\"]*\"", "");
    }

    private static Reply ask(Client client, String method, String address) {
        return client.send(client.request(address).method(method, BodyPublishers.noBody()));
    }

    private static Stream<String> addresses(AccessScenario scenario, Route route) {
        return scenario.paths(route).stream().flatMap(path -> scenario.addresses(route, path).stream());
    }
}
