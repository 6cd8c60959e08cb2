package dev.gavel.packaging;

import dev.gavel.blob.Bundle;
import dev.gavel.grading.plan.JurySolution;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.grading.plan.TimeRule;
import dev.gavel.statement.StatementSource;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A problem as its package gives it. Every blob that it names is in the store that it was read into.
 *
 * @param slug lower-case letters, digits and single hyphens, at most 64
 * @param titles by language code, where the package names the problem in several
 * @param statements by language code; there may be none
 * @param source the contest or book that it comes from; like the next three, empty if the package does not say
 * @param sourceUrl an http or https address
 * @param attachments files for contestants to download
 * @param starters as in the editor at first, by language id; {@link TestPlan#ANY_LANGUAGE} serves the others
 * @param timeLimitGiven if not, the plan's time limit is a placeholder, and {@link #timeRule} says how to derive it
 * @param warnings for the author: what was passed over or guessed
 */
public record ProblemPackage(
        String slug,
        String title,
        Map<String, String> titles,
        Map<String, StatementSource> statements,
        List<Sample> samples,
        List<String> tags,
        @Nullable Difficulty difficulty,
        String source,
        String sourceUrl,
        String author,
        String license,
        Bundle attachments,
        Map<String, String> starters,
        TestPlan plan,
        boolean timeLimitGiven,
        List<JurySolution> solutions,
        AuthoringMaterials materials,
        List<String> warnings) {

    /** Starts the warning of a package that has been given a time limit for want of any other. */
    public static final String NO_TIME_LIMIT =
            "The package has no time limit and no accepted solution to derive one from";

    public ProblemPackage {
        statements = Collections.unmodifiableMap(new TreeMap<>(statements));
        titles = Map.copyOf(titles);
        starters = Map.copyOf(starters);
        samples = List.copyOf(samples);
        tags = List.copyOf(tags);
        solutions = List.copyOf(solutions);
        warnings = List.copyOf(warnings);
    }

    /** The English statement, or else the first. */
    public Optional<StatementSource> statement() {
        return StatementFiles.preferred(statements);
    }

    /** With this time limit, unless it states one of its own. */
    public ProblemPackage orTimeLimit(Duration limit) {
        List<String> others =
                warnings.stream().filter(it -> !it.startsWith(NO_TIME_LIMIT)).toList();
        if (timeLimitGiven && others.equals(warnings)) return this;
        return new ProblemPackage(
                slug,
                title,
                titles,
                statements,
                samples,
                tags,
                difficulty,
                source,
                sourceUrl,
                author,
                license,
                attachments,
                starters,
                plan.withTimeLimit(limit),
                true,
                solutions,
                materials,
                others);
    }

    public TimeRule timeRule() {
        return materials.timeRule();
    }
}
