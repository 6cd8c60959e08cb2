package dev.gavel.site.contest.clics;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestRun;
import dev.gavel.standings.BoardSetup;
import dev.gavel.standings.BoardVisibility;
import dev.gavel.standings.Competitor;
import dev.gavel.standings.ScoredRun;
import dev.gavel.standings.Standings;
import dev.gavel.standings.feed.RelativeTime;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs as the API's submissions and judgements. Both have the run's id, and a new verdict replaces the old. */
final class ClicsSubmissions {
    /** @param run as the view knows it */
    private record VisibleRun(Competitor entrant, String problem, ScoredRun run) {}

    private final ClicsView view;
    private final ClicsTeams teams;
    private final List<String> languages;
    private final Set<Long> runsWithoutSource;
    private final BoardSetup setup;
    private final BoardVisibility visibility;

    ClicsSubmissions(
            ClicsView view, ClicsTeams teams, List<ClicsObjects.Language> languages, Set<Long> runsWithoutSource) {
        this.runsWithoutSource = runsWithoutSource;
        this.view = view;
        this.teams = teams;
        this.languages = languages.stream().map(ClicsObjects.Language::id).toList();
        setup = view.contest().setup(view.problems());
        visibility = view.visibility();
    }

    Optional<ClicsObjects.Submission> submission(ContestRun run) {
        String language = ClicsViews.languageId(run.language());
        return known(run)
                .map(it -> new ClicsObjects.Submission(
                        Long.toString(run.id()),
                        languages.contains(language) ? language : ClicsViews.OTHER_LANGUAGE,
                        it.problem,
                        teams.id(run.entrantId()),
                        ClicsObjects.time(run.receivedAt()),
                        RelativeTime.format(it.entrant.timeOf(it.run)),
                        null,
                        files(run)));
    }

    /** What the tests took is null for the public, and if none has run. */
    Optional<ClicsObjects.Judgement> judgement(ContestRun run, TestRuns.@Nullable Summary tests) {
        VisibleRun it = known(run).orElse(null);
        if (it == null) return Optional.empty();
        String id = Long.toString(run.id());
        String start = ClicsObjects.time(run.receivedAt());
        String contestStart = RelativeTime.format(it.entrant.timeOf(it.run));
        if (it.run.result().pending()) {
            return tests == null || it.run.result().verdict() != null
                    ? Optional.empty()
                    : Optional.of(
                            new ClicsObjects.Judgement(id, id, null, null, start, contestStart, null, null, null));
        }
        Instant end = Objects.requireNonNullElse(run.judgedAt(), run.receivedAt());
        return Optional.of(new ClicsObjects.Judgement(
                id,
                id,
                type(it.run).name(),
                points(it),
                start,
                contestStart,
                ClicsObjects.time(end),
                RelativeTime.format(Duration.between(it.entrant.start(), end)),
                tests == null ? null : tests.slowest()));
    }

    private Optional<VisibleRun> known(ContestRun run) {
        Competitor entrant =
                teams.find(run.entrantId()).map(view.contest()::forStandings).orElse(null);
        String problem = view.problemId(run.problemId()).orElse(null);
        if (run.ignored() || entrant == null || problem == null) return Optional.empty();
        return Optional.ofNullable(visibility.known(setup, entrant, run.forStandings()))
                .map(known -> new VisibleRun(entrant, problem, known));
    }

    /** Where only solves count, part of the marks is a rejection. */
    private Verdict type(ScoredRun run) {
        Verdict verdict = Objects.requireNonNull(run.result().verdict());
        return verdict == Verdict.AC && !view.byPoints() && !run.result().solved() ? Verdict.WA : verdict;
    }

    /** What the run would earn were it the only one. */
    private @Nullable BigDecimal points(VisibleRun it) {
        if (!view.byPoints()) return null;
        return Standings.of(setup, List.of(it.entrant), List.of(it.run), visibility)
                .rows()
                .getFirst()
                .total()
                .points();
    }

    private List<ClicsObjects.File> files(ContestRun run) {
        if (!view.contestViewer().jury() || run.submissionId() == null || runsWithoutSource.contains(run.id())) {
            return List.of();
        }
        return List.of(zipOf(view.contest(), run));
    }

    static ClicsObjects.File zipOf(Contest contest, ContestRun run) {
        String href = "contests/" + contest.slug() + "/submissions/" + run.id() + "/files";
        return new ClicsObjects.File(href, "files.zip", "application/zip");
    }
}
