package dev.gavel.site.access;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.problem.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * A contest with something behind each kind of address. {@link ScenarioBuilder} builds it.
 *
 * @param user the name of {@link RouteCaller#ENTRANT}
 * @param runs the team's last ones, the first of them on the hidden problem; none before the start
 * @param secrets texts that are stored in it, and who may read each
 * @param details the names, addresses and external ids of its people, and who may read each
 */
record AccessScenario(
        Kind kind,
        Contest contest,
        Problem hidden,
        Problem published,
        String user,
        long userId,
        Entrant team,
        List<ContestRun> runs,
        long question,
        long printJob,
        long group,
        long draft,
        long list,
        long news,
        Map<String, ViewerKind> secrets,
        Map<String, Set<RouteCaller>> details) {
    enum Kind {
        COMING,
        /** Running, in its last hour. */
        FROZEN,
        /** Over but still frozen, and scored by subtasks. */
        ENDED,
        /** Running, with no spectators. */
        PRIVATE,
        /** With personal windows, of which only the team's is open. */
        WINDOW,
        HOMEWORK
    }

    /** For what a scenario has none of. Only the route's site-wide role is then put to the test. */
    private static final List<?> NOTHING = List.of(0);

    /** What a path variable stands for, by the end of the pattern that leads to it. The longest decides. */
    private Map<String, List<?>> values() {
        List<?> runIds = ofRuns(ContestRun::id);
        return Map.ofEntries(
                Map.entry("/contests/{slug}", List.of(contest.slug())),
                Map.entry("/problems/{slug}", List.of(hidden.slug(), published.slug())),
                Map.entry("/problems/{label}", List.of("A", "B")),
                Map.entry("/users/{name}", List.of(user)),
                Map.entry("/submissions/{id}", ofRuns(ContestRun::submissionId)),
                Map.entry("/history/{number}", List.of(1)),
                Map.entry("/files/{number}", List.of(1)),
                Map.entry("/samples/{number}.{part}", List.of("1.in")),
                Map.entry("/statements/{language}", List.of("en")),
                Map.entry("/statements/{language}/{path}", List.of("figure.svg")),
                Map.entry("/attachments/{path}", List.of("tool.txt")),
                Map.entry("/drafts/{id}", List.of(draft)),
                Map.entry("/files/{sha256}", NOTHING),
                Map.entry("/statement/{part}", List.of("STATEMENT")),
                Map.entry("/statement/{part}/{language}", List.of("en")),
                Map.entry("/statement/languages/{language}", List.of("en")),
                Map.entry("/{language}/files/{path}", List.of("figure.svg")),
                Map.entry("/editorial/{language}", List.of("en")),
                Map.entry("/editorial/{language}/{path}", List.of("solution.md")),
                Map.entry("/entrants/{id}", List.of(team.id())),
                Map.entry("/groups/{id}", List.of(group)),
                Map.entry("/jury/clarifications/{id}", List.of(question)),
                Map.entry("/printouts/{id}", List.of(printJob)),
                Map.entry("/jury/runs/{id}", runIds),
                Map.entry("/organizations/{id}", NOTHING),
                Map.entry("/organizations/{id}/{file}", NOTHING),
                Map.entry("/join/{secret}", NOTHING),
                Map.entry("/team/members/{id}", NOTHING),
                Map.entry("/settings/awards/{id}", NOTHING),
                Map.entry("/settings/problems/{id}", NOTHING),
                Map.entry("/settings/staff/{id}", NOTHING),
                Map.entry("/api/v4/contests/{slug}/{type}", List.of("problems", "judgements")),
                Map.entry("/api/v4/contests/{slug}/{type}/{id}", runIds.subList(0, 1)),
                Map.entry("/api/v4/contests/{slug}/submissions/{id}", runIds.subList(0, 1)),
                Map.entry("/team/submission/{id}", runIds.subList(0, 1)),
                Map.entry("/api/contests/{slug}/accounts/{id}", List.of(userId)),
                Map.entry("/api/contests/{slug}/runs/{id}", List.of(runIds.getFirst() + "-1")),
                Map.entry("/api/contests/{slug}/awards/{id}", List.of("winner", "first-to-solve-B")),
                Map.entry("/api/contests/{slug}/clarifications/{id}", List.of("q" + question)),
                Map.entry("/api/contests/{slug}/groups/{id}", NOTHING),
                Map.entry("/api/contests/{slug}/judgement-types/{id}", List.of("AC")),
                Map.entry("/api/contests/{slug}/judgements/{id}", runIds),
                Map.entry("/api/contests/{slug}/languages/{id}", List.of("c")),
                Map.entry("/api/contests/{slug}/organizations/{id}", NOTHING),
                Map.entry("/api/contests/{slug}/problems/{id}", List.of("A")),
                Map.entry("/api/contests/{slug}/submissions/{id}", runIds),
                Map.entry("/api/contests/{slug}/teams/{id}", List.of(team.id())),
                Map.entry("/lists/{id}", List.of(list)),
                Map.entry("/news/{id}", List.of(news)),
                Map.entry("/accent/{colour}.css", List.of("aa0000")),
                Map.entry("/icon/{colour}.svg", List.of("aa0000")),
                Map.entry("/logo/{file}", NOTHING),
                Map.entry("/admin/users/{id}", List.of(userId)),
                Map.entry("/confirm/{secret}", NOTHING),
                Map.entry("/identities/{id}", NOTHING),
                Map.entry("/oidc/{provider}", NOTHING),
                Map.entry("/calls/{id}", NOTHING),
                Map.entry("/imports/{id}", NOTHING),
                Map.entry("/rejudges/{id}", NOTHING),
                Map.entry("/ranks/{contest}", NOTHING),
                Map.entry("/reset/{secret}", NOTHING),
                Map.entry("/runs/{id}", NOTHING),
                Map.entry("/setup/{secret}", NOTHING),
                Map.entry("/tasks/{id}", NOTHING),
                Map.entry("/tokens/{id}", NOTHING));
    }

    /** Its paths in this scenario. The first has each variable's first value. */
    List<String> paths(Route route) {
        List<String> paths = List.of("");
        var pattern = new StringBuilder();
        for (String segment : route.pattern().substring(1).split("/", -1)) {
            pattern.append('/').append(segment);
            List<?> choices = segment.contains("{") ? valuesAt(pattern.toString(), route) : List.of(segment);
            List<String> longer = new ArrayList<>();
            for (String path : paths) choices.forEach(choice -> longer.add(path + "/" + choice));
            paths = longer;
        }
        return paths;
    }

    /** One of the route's paths with each of its queries. */
    List<String> addresses(Route route, String path) {
        return route.queries().stream()
                .map(query -> query.replace("{user}", user).replace("{problem}", published.slug()))
                .map(query -> query.replace("{group}", Long.toString(group)))
                .map(query -> query.isEmpty() ? path : path + "?" + query)
                .toList();
    }

    private List<?> valuesAt(String pattern, Route route) {
        // Only a wrong answer has one.
        if (route.pattern().contains("/counterexample") && !runs.isEmpty())
            return List.of(runs.get(1).submissionId());
        return values().entrySet().stream()
                .filter(entry -> pattern.endsWith(entry.getKey()))
                .max(Comparator.comparingInt(entry -> entry.getKey().length()))
                .orElseThrow(
                        () -> new AssertionError("Give the last variable of " + pattern + " a value in AccessScenario"))
                .getValue();
    }

    private List<?> ofRuns(Function<ContestRun, Long> id) {
        return runs.isEmpty() ? NOTHING : runs.stream().map(id).toList();
    }
}
