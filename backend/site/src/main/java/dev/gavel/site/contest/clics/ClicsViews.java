package dev.gavel.site.contest.clics;

import dev.gavel.grading.plan.TestPlan;
import dev.gavel.language.Language;
import dev.gavel.language.Languages;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.problem.Problems;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.springframework.stereotype.Component;

/** Opens views, and adds what a contest has from the rest of the site: its problems' limits and its languages. */
@Component
class ClicsViews {
    /** For ghosts, and for a language that the contest no longer takes. */
    static final String OTHER_LANGUAGE = "other";

    private final ContestProblems contestProblems;
    private final Problems problems;
    private final ProblemVersions versions;
    private final Languages languages;

    ClicsViews(ContestProblems contestProblems, Problems problems, ProblemVersions versions, Languages languages) {
        this.contestProblems = contestProblems;
        this.problems = problems;
        this.versions = versions;
        this.languages = languages;
    }

    /** All of ours but one are the specification's too. */
    static String languageId(String ours) {
        return ours.equals("python") ? "python3" : ours;
    }

    ClicsView open(ContestViewer reader) {
        return openOwn(ClicsView.shared(reader));
    }

    /** With the problems that this very reader may know. */
    ClicsView openOwn(ContestViewer reader) {
        List<ContestProblem> all = reader.seesProblems() ? contestProblems.of(reader.contestId()) : List.of();
        return new ClicsView(
                reader, all.stream().filter(problem -> !problem.withdrawn()).toList());
    }

    /**
     * Clients choose a language by the first extension that matches, in any order and any letter case. So each extension
     * goes to one language, and one that is left with none gets its id.
     */
    List<ClicsObjects.Language> languages(ClicsView view) {
        List<String> allowed = view.contest().policy().languages();
        Set<String> taken = new HashSet<>();
        List<ClicsObjects.Language> offered = new ArrayList<>();
        for (Language it : languages.all()) {
            if (!allowed.isEmpty() && !allowed.contains(it.id())) continue;
            String id = languageId(it.id());
            List<String> own = Stream.concat(
                            it.extensions().stream(),
                            Stream.of(FilenameUtils.getExtension(it.recipe().fileName())))
                    .filter(extension -> extension.matches("[^A-Z]+"))
                    .filter(taken::add)
                    .toList();
            offered.add(new ClicsObjects.Language(id, it.name(), false, own.isEmpty() ? List.of(id) : own));
        }
        offered.add(new ClicsObjects.Language(OTHER_LANGUAGE, "Other", false, List.of(OTHER_LANGUAGE)));
        return offered;
    }

    List<ClicsObjects.Problem> problems(ClicsView view) {
        return IntStream.range(0, view.problems().size())
                .mapToObj(ordinal -> problem(view, ordinal))
                .toList();
    }

    private ClicsObjects.Problem problem(ClicsView view, int ordinal) {
        ContestProblem problem = view.problems().get(ordinal);
        Long id = problem.problemId();
        TestPlan plan = id == null ? null : versions.currentOf(problems.get(id)).plan();
        return new ClicsObjects.Problem(
                view.problemId(problem),
                problem.label(),
                problem.title(),
                ordinal,
                problem.colour(),
                problem.colourName(),
                plan == null ? null : BigDecimal.valueOf(plan.limits().time().toMillis(), 3),
                plan == null ? 0 : plan.tests().size(),
                view.byPoints() ? problem.points() : null);
    }
}
