package dev.gavel.site.contest.settings;

import dev.gavel.grading.plan.TestPlan;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.problem.Problems;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Whether a problem can be solved and ranked under a contest's settings. */
@Component
public class ProblemCompatibility {

    private final Problems archive;
    private final ProblemVersions versions;

    ProblemCompatibility(Problems archive, ProblemVersions versions) {
        this.archive = archive;
        this.versions = versions;
    }

    /** A sentence for the contest's manager, if these rules cannot rank it. */
    Optional<String> objection(Problem problem, ContestFormat format) {
        return objection(problem.slug(), versions.currentOf(problem).plan(), format);
    }

    /** Likewise for a problem that is yet to be stored. */
    public static Optional<String> objection(String name, TestPlan plan, ContestFormat format) {
        if (!format.byPoints() || plan.scoring() != TestPlan.Scoring.MINIMIZE) return Optional.empty();
        return Optional.of("A lower score is better in " + name
                + ", so under rules that count points its worst answer would win. Only ICPC rules can take it.");
    }

    /** A sentence for the manager, if the problem and the contest have no language in common. */
    Optional<String> noLanguage(ContestProblem place, ContestPolicy policy) {
        Long id = place.problemId();
        if (id == null || policy.languages().isEmpty()) return Optional.empty();
        TestPlan plan = versions.currentOf(archive.get(id)).plan();
        return !plan.kind().takesProgram() || policy.languages().stream().anyMatch(plan::takes)
                ? Optional.empty()
                : Optional.of("Not open to any of the contest's languages, so entrants cannot submit.");
    }

    /** The first objection, among those that are not withdrawn. */
    public Optional<String> objection(List<ContestProblem> places, ContestFormat format) {
        return places.stream()
                .filter(place -> !place.withdrawn())
                .flatMap(place -> Optional.ofNullable(place.problemId()).stream())
                .flatMap(id -> objection(archive.get(id), format).stream())
                .findFirst();
    }
}
