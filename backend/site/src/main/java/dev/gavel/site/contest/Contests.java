package dev.gavel.site.contest;

import dev.gavel.blob.Blob;
import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.EmptyResultDataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The stored contests. To find one for a user, ask {@link ContestAccess}; for lists, {@link ContestQueries}. */
@Component
public class Contests {
    private final ContestRepository repository;
    private final EntrantRepository entrants;
    private final JdbcClient jdbc;
    private final RunSynchroniser synchroniser;
    private final ResultsPublisher resultsPublisher;
    private final Clock clock;

    Contests(
            ContestRepository repository,
            EntrantRepository entrants,
            JdbcClient jdbc,
            RunSynchroniser synchroniser,
            ResultsPublisher resultsPublisher,
            Clock clock) {
        this.repository = repository;
        this.entrants = entrants;
        this.jdbc = jdbc;
        this.synchroniser = synchroniser;
        this.resultsPublisher = resultsPublisher;
        this.clock = clock;
    }

    /** Published with every new {@link ContestRevision}. */
    public static String topic(long id) {
        return "contest " + id;
    }

    /** Published when its settings, its problems or an entrant's time change, and never for a verdict. */
    public static String setupTopic(long id) {
        return "contest setup " + id;
    }

    /** Throws {@link EmptyResultDataAccessException} if it has been deleted. */
    public Contest get(long id) {
        return repository.withId(id).orElseThrow(Contests::deleted);
    }

    public Optional<Contest> find(String slug) {
        return Problem.isSlug(slug) ? repository.withSlug(slug) : Optional.empty();
    }

    public ContestRevision revision(long id) {
        return jdbc.sql("select revision as number, reshaped from contest_revision where contest_id = ?")
                .param(id)
                .query(ContestRevision.class)
                .single();
    }

    /** Makes nothing if the slug, which must pass {@link Problem#isSlug}, is taken. */
    @Transactional
    public Optional<Contest> create(String slug, long ownerId, Contest.Draft draft) {
        // Two who want one slug take turns, because a unique violation would abort the caller's transaction.
        jdbc.sql("select pg_advisory_xact_lock('contest'::regclass::oid::int, hashtext(?))")
                .param(slug)
                .query(_ -> {});
        if (repository.withSlug(slug).isPresent()) return Optional.empty();
        return Optional.of(
                get(repository.save(new ContestEntity(slug, ownerId, draft)).id()));
    }

    /**
     * Refuses with 409 times that would lose a run, and a freeze that would show a hidden verdict. What was sent in time
     * that entrants gain becomes their runs.
     */
    @Transactional
    public Contest update(Contest contest, Contest.Draft draft) {
        ContestEntity entity = lockRow(contest.id());
        Contest before = lockRuns(contest.id());
        ContestSchedule schedule = draft.schedule();
        requireRunsAllow(before, schedule);
        entity.revise(draft);
        repository.flush();
        if (!schedule.equals(before.schedule())
                || !draft.policy().languages().equals(before.policy().languages())) {
            follow(before.schedule(), get(contest.id()));
        }
        return changed(contest.id());
    }

    /** {@link #update} of the times alone, as they are now. */
    @Transactional
    public Contest reschedule(Contest contest, UnaryOperator<ContestSchedule> change) {
        Contest now = lock(contest.id());
        return update(now, now.draft().withSchedule(change.apply(now.schedule())));
    }

    /**
     * Takes its start away, until {@link #reschedule} gives it one. Refuses with 409 once it has started.
     *
     * @param left what its countdown shows meanwhile; null if nothing
     */
    @Transactional
    public Contest pause(Contest contest, @Nullable Duration left) {
        if (lock(contest.id()).phase(clock.instant()) != Contest.Phase.COMING)
            throw RefusedException.conflict("The contest has started already.");
        reschedule(contest, ContestSchedule::toPaused);
        lockRow(contest.id()).notePause(left);
        repository.flush();
        return get(contest.id());
    }

    /** Null removes it. */
    @Transactional
    public void setProblemSetPdf(Contest contest, @Nullable Blob pdf) {
        lockRow(contest.id()).offerProblemSet(pdf);
        repository.flush();
    }

    /** Notes when it is to be unfrozen; null for not by the clock. A time before its end is dropped. */
    @Transactional
    public Contest setThawTime(Contest contest, @Nullable Instant moment) {
        lockRow(contest.id()).thawAt(moment);
        repository.flush();
        return changed(contest.id());
    }

    /** Makes the frozen verdicts public, or hides them again. Refuses with 409 to show them before it is over. */
    @Transactional
    public Contest setUnfrozen(Contest contest, boolean unfrozen) {
        Instant now = clock.instant();
        ContestEntity entity = lockRow(contest.id());
        if (unfrozen) entity.unfreeze(now, lockRuns(contest.id()).longestExtra());
        else entity.freezeAgain();
        repository.flush();
        return changed(contest.id());
    }

    /** Refuses with 409 one that has submissions, since those are kept for ever. */
    @Transactional
    public void delete(Contest contest) {
        if (repository.deleteIfWithoutSubmissions(contest.id()) == 0)
            throw RefusedException.conflict(
                    "A contest that has submissions cannot be deleted. Shut out spectators to hide it.");
    }

    /** Keeps others from changing the contest, its entrants and its runs until the transaction ends. */
    public Contest lock(long id) {
        lockRow(id);
        return lockRuns(id);
    }

    /** Likewise, for a transaction that leaves the contest's own row alone. */
    Contest lockRuns(long id) {
        jdbc.sql("select from contest_revision where contest_id = ? for update")
                .param(id)
                .query(_ -> {});
        return get(id);
    }

    /** Follows a change of its settings or of anyone's time. One that goes on after all must be unfrozen anew. */
    Contest changed(long id) {
        Contest contest = get(id);
        if (contest.unfrozenAt() != null && contest.phase(clock.instant()) != Contest.Phase.OVER) {
            lockRow(id).freezeAgain();
            repository.flush();
            contest = get(id);
        }
        if (contest.thawsAt() != null && contest.thawsAt().isBefore(contest.overAt())) {
            // It would thaw at the very end, before any ceremony.
            lockRow(id).thawAt(null);
            repository.flush();
            contest = get(id);
        }
        resultsPublisher.takeBack(contest);
        return contest;
    }

    private ContestEntity lockRow(long id) {
        return repository.findLockedById(id).orElseThrow(Contests::deleted);
    }

    private static EmptyResultDataAccessException deleted() {
        return new EmptyResultDataAccessException("The contest has been deleted.", 1);
    }

    /** Brings entrants and runs in line with new settings. */
    private void follow(ContestSchedule before, Contest contest) {
        Duration shift = Duration.between(before.start(), contest.start());
        List<Entrant> all = entrants.changedSince(contest.id(), -1);
        // Ghosts' runs move with the start, so only the length matters to them.
        ContestSchedule unmoved = contest.schedule().movedTo(before.start());
        synchroniser.requireKept(all.stream()
                .map(it -> new RunSynchroniser.Change(
                        it,
                        EntrantTime.of(before, it),
                        EntrantTime.of(it.kind() == Entrant.Kind.GHOST ? unmoved : contest.schedule(), it)))
                .toList());
        if (!shift.isZero()) {
            jdbc.sql("""
                            update contest_run
                            set received_at = received_at + (:to - :from), judged_at = judged_at + (:to - :from)
                            where entrant_id in (select id from entrant where contest_id = :id and kind = 'GHOST')""")
                    .param("to", SqlTimes.time(contest.start()))
                    .param("from", SqlTimes.time(before.start()))
                    .param("id", contest.id())
                    .update();
        }
        synchroniser.takeIn(contest, all);
        if (contest.phase(clock.instant()) == Contest.Phase.COMING) {
            // They choose their start anew.
            entrants.forgetStarts(contest.id());
        }
    }

    private void requireRunsAllow(Contest before, ContestSchedule after) {
        if (after.start().isAfter(before.start()) && hasRuns(before, before.start(), after.start())) {
            throw RefusedException.conflict("The start cannot move past submissions that have been received.");
        }
        if ((after.window() == null) != (before.schedule().window() == null) && hasRuns(before, before.start(), null)) {
            throw RefusedException.conflict(
                    "Personal windows cannot be turned on or off once submissions have been received.");
        }
        Instant freeze = before.schedule().freeze();
        if (freeze != null && before.frozen(clock.instant()) && hasRuns(before, freeze, after.freeze())) {
            throw RefusedException.conflict("The freeze cannot move so as to show submissions that it hides.");
        }
    }

    private boolean hasRuns(Contest contest, Instant from, @Nullable Instant until) {
        return jdbc.sql("""
                        select exists (select from contest_run r join entrant e on e.id = r.entrant_id
                            where r.contest_id = ? and kind = 'REAL'
                                and received_at >= ? and received_at < coalesce(?::timestamptz, 'infinity'))""")
                .params(contest.id(), SqlTimes.time(from))
                .param(SqlTimes.optionalTime(until))
                .query(Boolean.class)
                .single();
    }
}
