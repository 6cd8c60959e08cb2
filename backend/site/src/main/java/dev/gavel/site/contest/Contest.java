package dev.gavel.site.contest;

import dev.gavel.blob.Blob;
import dev.gavel.standings.BoardProblem;
import dev.gavel.standings.BoardSetup;
import dev.gavel.standings.Competitor;
import dev.gavel.standings.Competitor.Status;
import dev.gavel.standings.RankingRules;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A contest as it was when it was read.
 *
 * @param slug its name in addresses, which never changes
 * @param description Markdown
 * @param unfrozenAt null until the jury has made the frozen verdicts public
 * @param thawsAt when it is to be unfrozen, if the jury has set a time
 * @param pausedCountdown what was left of the countdown, if its schedule is paused and that is known
 * @param problemSetPdf all its statements in one file, if that was uploaded
 * @param longestExtra the most extra time that one of its real entrants has
 */
public record Contest(
        long id,
        String slug,
        String title,
        String description,
        long ownerId,
        ContestSchedule schedule,
        ContestScoring scoring,
        ContestPolicy policy,
        @Nullable Instant unfrozenAt,
        @Nullable Instant thawsAt,
        @Nullable Duration pausedCountdown,
        @Nullable Blob problemSetPdf,
        Duration longestExtra) {
    private static final Duration LONGEST_STORING = Duration.ofMinutes(1);

    /** What its managers choose. */
    public record Draft(
            String title, String description, ContestSchedule schedule, ContestScoring scoring, ContestPolicy policy) {
        public Draft withSchedule(ContestSchedule times) {
            return new Draft(title, description, times, scoring, policy);
        }
    }

    public enum Phase {
        COMING,
        RUNNING,
        OVER
    }

    public Draft draft() {
        return new Draft(title, description, schedule, scoring, policy);
    }

    public String path() {
        return "/contests/" + slug;
    }

    public Instant start() {
        return schedule.start();
    }

    public Instant end() {
        return schedule.end();
    }

    /** When the last entrant's extra time has run out too. */
    public Instant overAt() {
        return EntrantTime.ofNewcomer(schedule, longestExtra).end();
    }

    public ContestFormat format() {
        return scoring.format();
    }

    public Phase phase(Instant now) {
        if (now.isBefore(start())) return Phase.COMING;
        return now.isBefore(overAt()) ? Phase.RUNNING : Phase.OVER;
    }

    /**
     * Whether it has been over for long enough to store the submissions that were received in time. A backlog that lasts
     * longer shows as runs that are still to be judged.
     */
    public boolean hasAllRuns(Instant now) {
        return !now.isBefore(overAt().plus(LONGEST_STORING));
    }

    /** From the freeze until the jury lifts it, however long after the end that is. */
    public boolean frozen(Instant now) {
        Instant freeze = schedule.freeze();
        return freeze != null && !now.isBefore(freeze) && unfrozenAt == null;
    }

    /** Whether it is over and not frozen. */
    public boolean settled(Instant now) {
        return phase(now) == Phase.OVER && !frozen(now);
    }

    /** Whether the whole site may know its entrants' submissions. */
    public boolean resultsPublic(Instant now) {
        return settled(now) && policy.spectators() && format().sharesResults();
    }

    /** Whether its results are to change ratings. Those are public, so private results cannot. */
    public boolean rated() {
        return policy.rated() && policy.spectators() && format().has(ContestFormat.Setting.RATED);
    }

    /** Whether its owner lets solvers have small failing inputs of its problems while it lasts. */
    public boolean allowsCounterexamples() {
        return policy.counterexamples() && format().has(ContestFormat.Setting.COUNTEREXAMPLES);
    }

    /** For null, what someone would have on entering. */
    public EntrantTime timeOf(@Nullable Entrant entrant) {
        return entrant == null ? EntrantTime.ofNewcomer(schedule, Duration.ZERO) : EntrantTime.of(schedule, entrant);
    }

    public RankingRules rules() {
        return scoring.rules();
    }

    /** As the standings take it, with those of its problems that are not withdrawn. */
    public BoardSetup setup(List<ContestProblem> problems) {
        List<BoardProblem> tasks = problems.stream()
                .filter(problem -> !problem.withdrawn())
                .map(problem -> new BoardProblem(problem.id(), problem.label(), problem.points()))
                .toList();
        return new BoardSetup(rules(), tasks, schedule.freeze());
    }

    /** One of its entrants as the standings take them. */
    public Competitor forStandings(Entrant entrant) {
        EntrantTime time = timeOf(entrant);
        return new Competitor(
                entrant.id(),
                entrant.name(),
                entrant.affiliation(),
                entrant.category(),
                status(entrant),
                // Until a window is opened, no moment is in it.
                Objects.requireNonNullElse(time.start(), time.end()),
                time.end(),
                time.deadline());
    }

    private static Status status(Entrant entrant) {
        if (entrant.disqualified()) return Status.DISQUALIFIED;
        if (entrant.kind() == Entrant.Kind.VIRTUAL) return Status.VIRTUAL;
        return entrant.official() ? Status.OFFICIAL : Status.UNOFFICIAL;
    }
}
