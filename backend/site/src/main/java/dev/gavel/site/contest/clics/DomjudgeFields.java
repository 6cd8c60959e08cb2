package dev.gavel.site.contest.clics;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestProblem;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import tools.jackson.databind.node.ObjectNode;

/** What DOMjudge's clients need in an object besides the specification's properties. */
final class DomjudgeFields {
    /** DOMjudge has neither verdict, and BAPCtools stops at one that it does not know. */
    private static final Map<String, String> VERDICTS = Map.of("MLE", "RTE", "PE", "WA");

    private DomjudgeFields() {}

    static ObjectNode contest(Contest contest) {
        ObjectNode described = ClicsObjects.JSON.valueToTree(ClicsView.describe(contest));
        return described.put("shortname", contest.slug());
    }

    /** Turns the JSON of one of the endpoint's objects into DOMjudge's. */
    static UnaryOperator<String> of(ClicsEndpoint endpoint, List<ContestProblem> problems) {
        return switch (endpoint) {
            case PROBLEMS -> changing(problem -> addNames(problem, problems));
            case JUDGEMENTS ->
                changing(judgement -> {
                    judgement.put("valid", judgement.has("judgement_type_id"));
                    if (!judgement.has("max_run_time")) judgement.putNull("max_run_time");
                    simplifyVerdict(judgement);
                });
            case RUNS -> changing(DomjudgeFields::simplifyVerdict);
            default -> UnaryOperator.identity();
        };
    }

    /** BAPCtools finds a problem by the name of its folder, which is its short name here if it was not imported with an id. */
    private static void addNames(ObjectNode problem, List<ContestProblem> problems) {
        String label = problem.path("label").asString();
        String id = problem.path("id").asString();
        problem.put("short_name", label);
        problem.put(
                "externalid",
                problems.stream()
                        .filter(it -> it.label().equals(label) && it.externalId() == null)
                        .map(it -> Objects.requireNonNullElse(it.slug(), id))
                        .findFirst()
                        .orElse(id));
    }

    private static void simplifyVerdict(ObjectNode result) {
        String simpler = VERDICTS.get(result.path("judgement_type_id").asString(""));
        if (simpler != null) result.put("judgement_type_id", simpler);
    }

    private static UnaryOperator<String> changing(Consumer<ObjectNode> change) {
        return json -> {
            ObjectNode object = ClicsObjects.JSON.readValue(json, ObjectNode.class);
            change.accept(object);
            return object.toString();
        };
    }
}
