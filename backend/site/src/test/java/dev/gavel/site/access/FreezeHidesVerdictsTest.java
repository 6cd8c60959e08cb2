package dev.gavel.site.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.ResultsPublisher;
import dev.gavel.site.platform.web.Client.Reply;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/**
 * Two contests that differ only in verdicts during the freeze look the same to others, by every route of {@link
 * RouteTable}. The second is the first with those verdicts changed, so that even its ids must be the same.
 */
class FreezeHidesVerdictsTest extends ScenarioBuilder {
    /** What differs between any two replies: the CSRF token's mask, forms' keys, and the time of the reply. */
    private static final Pattern VOLATILE = Pattern.compile(String.join(
            "|",
            "(?<=name=\"csrf-token\" content=\"|name=\"_csrf\" value=\"|name=\"_form\" value=\")[^\"]*",
            "(?<=data-now=\")[^\"]*",
            "(?<=event: now\ndata: ).*"));

    private static final Set<String> VOLATILE_HEADERS = Set.of("connection", "date", "set-cookie", "content-length");
    private static final int TRIES = 3;

    /** A route as one caller asks for it. */
    private record Look(RouteCaller caller, Route route) {}

    @Autowired
    private Contests contests;

    @Autowired
    private ResultsPublisher resultsPublisher;

    @Test
    void whileAnIcpcContestRuns() {
        assertThat(leaks(AccessScenario.Kind.FROZEN, RouteCaller.VISITOR, RouteCaller.RIVAL, RouteCaller.RUNNER)
                        .values())
                .isEmpty();
    }

    @Test
    void afterAnOlympiadHasEnded() {
        assertThat(leaks(AccessScenario.Kind.ENDED, RouteCaller.VISITOR, RouteCaller.RIVAL)
                        .values())
                .isEmpty();
    }

    @Test
    void theComparisonFindsTheVerdictsOnceTheyArePublic() {
        List<String> telling = List.of(
                "/api/contests/{slug}/event-feed",
                "/api/contests/{slug}/scoreboard",
                "/api/v1/problems",
                "/contests/{slug}/results.csv",
                "/contests/{slug}/scoreboard",
                "/contests/{slug}/scoreboard/events",
                "/problems/{slug}",
                "/submissions/{id}",
                "/users/{name}");
        AccessScenario scenario = build(AccessScenario.Kind.ENDED);
        contests.setUnfrozen(scenario.contest(), true);
        List<Look> looks = looks(RouteCaller.VISITOR).stream()
                .filter(look -> telling.contains(look.route().pattern()))
                .toList();

        assertThat(differences(scenario, looks).keySet())
                .extracting(look -> look.route().pattern())
                .containsExactlyInAnyOrderElementsOf(telling);
    }

    /** A minute that turns between two replies changes some pages too, but only a leak does so in every new scene. */
    private Map<Look, String> leaks(AccessScenario.Kind kind, RouteCaller... callers) {
        Map<Look, String> found = differences(build(kind), looks(callers));
        for (int i = 1; i < TRIES && !found.isEmpty(); i++) {
            found = differences(build(kind), List.copyOf(found.keySet()));
        }
        return found;
    }

    private List<Look> looks(RouteCaller... callers) {
        List<Look> looks = new ArrayList<>();
        for (Route route : table.routes()) {
            for (RouteCaller caller : callers) {
                if (route.reads() && route.opensTo(caller.role)) looks.add(new Look(caller, route));
            }
        }
        return looks;
    }

    private Map<Look, String> differences(AccessScenario scenario, List<Look> looks) {
        Map<RouteCaller, Map<String, Look>> plan = new TreeMap<>();
        for (Look look : looks) {
            for (String path : scenario.paths(look.route())) {
                for (String address : scenario.addresses(look.route(), path)) {
                    plan.computeIfAbsent(look.caller(), _ -> new TreeMap<>()).put(address, look);
                }
            }
        }
        resultsPublisher.catchUp();
        Map<RouteCaller, Map<String, Reply>> before = read(plan);
        changeVerdicts(scenario);
        resultsPublisher.catchUp();
        Map<Look, String> found = new HashMap<>();
        read(plan)
                .forEach((caller, replies) -> replies.forEach((address, reply) -> {
                    assertThat(reply.status()).as(address).isLessThan(500);
                    String was = steady(before.get(caller).get(address));
                    String is = steady(reply);
                    if (!was.equals(is)) {
                        found.put(plan.get(caller).get(address), caller + " at " + address + ": " + contrast(was, is));
                    }
                }));
        return found;
    }

    private Map<RouteCaller, Map<String, Reply>> read(Map<RouteCaller, Map<String, Look>> plan) {
        Map<RouteCaller, Map<String, Reply>> replies = new TreeMap<>();
        plan.forEach((caller, looks) -> replies.put(caller, as(caller).read(List.copyOf(looks.keySet()))));
        return replies;
    }

    /** They were a compile error, a wrong answer and not judged yet. */
    private void changeVerdicts(AccessScenario scenario) {
        List<ContestRun> runs = scenario.runs();
        fixture.judge(runs.get(0), Verdict.AC);
        fixture.judge(runs.get(1), Verdict.JE);
        if (scenario.contest().rules().byPoints()) fixture.score(runs.get(2), 40, 60);
        else fixture.judge(runs.get(2), Verdict.AC);
    }

    private static String steady(Reply reply) {
        var headers = new TreeMap<String, List<String>>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(reply.headers().map());
        VOLATILE_HEADERS.forEach(headers::remove);
        return reply.status() + " " + headers + VOLATILE.matcher(reply.body()).replaceAll("");
    }

    private static String contrast(String was, String is) {
        int from = Math.max(0, StringUtils.indexOfDifference(was, is) - 60);
        return StringUtils.mid(was, from, 160) + " became " + StringUtils.mid(is, from, 160);
    }
}
