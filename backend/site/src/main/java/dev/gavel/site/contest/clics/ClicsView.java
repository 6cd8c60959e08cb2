package dev.gavel.site.contest.clics;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.scoreboard.Scoreboards;
import dev.gavel.standings.BoardVisibility;
import dev.gavel.standings.feed.RelativeTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A contest at one moment, for its jury or for an onlooker.
 *
 * @param problems those that count; none while they are secret
 */
record ClicsView(ContestViewer contestViewer, List<ContestProblem> problems) {
    /** Everyone but the jury shares one view: that of someone who may watch and takes no part. */
    static ContestViewer shared(ContestViewer contestViewer) {
        return contestViewer.jury()
                ? contestViewer
                : new ContestViewer(
                        contestViewer.contest(), null, ContestRole.VISITOR, null, true, contestViewer.now());
    }

    static ClicsObjects.Contest describe(Contest contest) {
        Instant freeze = contest.schedule().freeze();
        boolean byPoints = contest.rules().byPoints();
        Duration countdown = contest.pausedCountdown();
        Instant thaw = contest.thawsAt();
        return new ClicsObjects.Contest(
                contest.slug(),
                contest.title(),
                contest.title(),
                contest.schedule().paused() ? null : ClicsObjects.time(contest.start()),
                countdown == null ? null : RelativeTime.format(countdown),
                RelativeTime.format(contest.schedule().length()),
                freeze == null || freeze.isAfter(contest.end())
                        ? null
                        : RelativeTime.format(Duration.between(freeze, contest.end())),
                thaw == null ? null : ClicsObjects.time(thaw),
                byPoints ? "score" : "pass-fail",
                byPoints ? null : contest.scoring().penaltyMinutes());
    }

    Contest contest() {
        return contestViewer.contest();
    }

    BoardVisibility visibility() {
        return Scoreboards.visibility(contestViewer);
    }

    boolean byPoints() {
        return contest().rules().byPoints();
    }

    Optional<String> problemId(@Nullable Long id) {
        return problems.stream()
                .filter(problem -> id != null && problem.id() == id)
                .map(this::problemId)
                .findFirst();
    }

    /** An imported problem keeps its id. Any other goes by its label, unless an imported problem has that. */
    String problemId(ContestProblem problem) {
        String imported = problem.externalId();
        if (imported != null) return imported;
        boolean taken = problems.stream().anyMatch(other -> problem.label().equals(other.externalId()));
        return taken ? "problem-" + problem.label() : problem.label();
    }

    /** While the countdown is paused, it stands still. */
    String contestTime(Instant moment) {
        return RelativeTime.format(
                contest().schedule().paused()
                        ? Objects.requireNonNullElse(contest().pausedCountdown(), Duration.ZERO)
                                .negated()
                        : Duration.between(contest().start(), moment));
    }

    /** The part of the state that follows from the clock and the settings. */
    ClicsObjects.State state() {
        Contest contest = contest();
        String frozen = passed(contest.schedule().freeze());
        String thawed = frozen == null ? null : passed(contest.unfrozenAt());
        return new ClicsObjects.State(passed(contest.start()), frozen, passed(contest.overAt()), thawed, null, null);
    }

    /** A judge error is not among them: such a run has no judgement yet. */
    List<ClicsObjects.JudgementType> judgementTypes() {
        return Stream.of(Verdict.values())
                .filter(verdict -> verdict != Verdict.JE)
                .map(verdict -> new ClicsObjects.JudgementType(
                        verdict.name(),
                        verdict.title(),
                        byPoints() ? null : verdict != Verdict.AC && verdict != Verdict.CE,
                        verdict == Verdict.AC))
                .toList();
    }

    private @Nullable String passed(@Nullable Instant moment) {
        return moment == null || moment.isAfter(contestViewer.now()) ? null : ClicsObjects.time(moment);
    }
}
