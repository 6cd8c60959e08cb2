package dev.gavel.site.contest.clics.writing;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Starts, pauses and thaws a contest by the specification's rules. A request that changes nothing always succeeds. */
@Component
class ContestControl {
    /** So that every tool and every hall has heard of a change before the contest starts. */
    private static final Duration NOTICE = Duration.ofSeconds(30);

    private final Contests contests;
    private final AuditLog audit;
    private final JdbcClient jdbc;
    private final Clock clock;

    ContestControl(Contests contests, AuditLog audit, JdbcClient jdbc, Clock clock) {
        this.contests = contests;
        this.audit = audit;
        this.jdbc = jdbc;
        this.clock = clock;
    }

    @Transactional
    Contest startAt(ContestViewer juror, Instant start) {
        Contest contest = contests.lock(juror.contestId());
        if (contest.start().equals(start)) return contest;
        requireNotice(contest);
        if (start.isBefore(juror.now().plus(NOTICE)))
            throw RefusedException.forbidden("The new start must be at least 30 seconds away.");
        audit.record(juror, "Moved the start", "To " + start + ", through the API");
        return contests.reschedule(contest, times -> times.movedTo(start));
    }

    @Transactional
    Contest pause(ContestViewer juror, @Nullable Duration left) {
        Contest contest = contests.lock(juror.contestId());
        if (contest.schedule().paused() && Objects.equals(contest.pausedCountdown(), left)) return contest;
        requireNotice(contest);
        audit.record(juror, "Paused the countdown", "Through the API");
        return contests.pause(contest, left);
    }

    /** Thaws it at once if the moment has passed, and otherwise later. Null takes a time back. */
    @Transactional
    Contest thawAt(ContestViewer juror, @Nullable Instant moment) {
        Contest contest = contests.lock(juror.contestId());
        if (contest.schedule().freeze() == null) throw RefusedException.forbidden("The contest has no freeze.");
        if (contest.unfrozenAt() != null) throw RefusedException.forbidden("The scoreboard is thawed already.");
        if (Objects.equals(moment, contest.thawsAt())) return contest;
        if (moment != null && moment.isBefore(contest.overAt()))
            throw RefusedException.forbidden("The scoreboard cannot thaw before the contest is over for everyone.");
        if (moment != null && !moment.isAfter(juror.now())) {
            audit.record(juror, "Unfroze the scoreboard", "Through the API");
            return contests.setUnfrozen(contest, true);
        }
        audit.record(juror, "Set when to unfreeze", moment == null ? "Not by the clock" : moment.toString());
        return contests.setThawTime(contest, moment);
    }

    /** Any node may do this, any number of times. */
    @Scheduled(initialDelay = 5, fixedDelay = 2, timeUnit = TimeUnit.SECONDS)
    @Transactional
    void thawThoseDue() {
        List<Long> due = jdbc.sql("select id from contest where thaws_at <= ? for no key update skip locked")
                .param(SqlTimes.time(clock.instant()))
                .query((row, _) -> row.getLong(1))
                .list();
        for (long id : due) contests.setUnfrozen(contests.get(id), true);
    }

    private void requireNotice(Contest contest) {
        if (contest.start().isBefore(clock.instant().plus(NOTICE)))
            throw RefusedException.forbidden("The contest has started, or starts within 30 seconds.");
    }
}
