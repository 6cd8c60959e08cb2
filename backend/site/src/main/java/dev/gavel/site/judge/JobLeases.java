package dev.gavel.site.judge;

import dev.gavel.site.platform.live.Notifications;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Every change of a job's state from its claim on. */
@Component
class JobLeases {
    static final int TRIES = 3;
    static final Duration LEASE = Duration.ofSeconds(10);

    private static final Logger log = LoggerFactory.getLogger(JobLeases.class);
    private static final int REASON_LENGTH = 2000;
    private static final String STILL_HELD =
            "id = :id and attempt = :attempt and node_id = :node and state = 'RUNNING'";
    private static final String CLAIM = "id as job_id, attempt, node_id as node, kind, subject_id, owner_id, priority";
    // What a crash of Postgres loses of a claim or of progress is simply done again.
    private static final String SKIP_DISK = "set_config('synchronous_commit', 'off', true)";
    // A judge that freezes inside a transaction would keep its locks, and hold up a whole contest.
    private static final String LIMIT_IDLING =
            "set_config('idle_in_transaction_session_timeout', '" + LEASE.toSeconds() + "s', true)";

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final Notifications notifications;
    private final JobHandlers handlers;

    JobLeases(JdbcClient jdbc, TransactionTemplate transaction, Notifications notifications, JobHandlers handlers) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.notifications = notifications;
        this.handlers = handlers;
    }

    /**
     * Takes no job of a class after {@code last}.
     *
     * @param resting owners whose contest jobs wait behind practice for now; see {@link EntrantFairShare}
     */
    Optional<JobClaim> claim(
            UUID node,
            Collection<String> kinds,
            Collection<String> languages,
            Collection<Long> resting,
            JobPriority last) {
        Optional<JobClaim> another = resting.isEmpty()
                ? Optional.empty()
                : claimFirst(node, kinds, languages, resting, JobPriority.PRACTICE);
        return another.or(() -> claimFirst(node, kinds, languages, List.of(), last));
    }

    private Optional<JobClaim> claimFirst(
            UUID node,
            Collection<String> kinds,
            Collection<String> languages,
            Collection<Long> resting,
            JobPriority last) {
        return jdbc.sql("""
                        update job set state = 'RUNNING', attempt = attempt + 1, node_id = :node,
                            due_at = now() + make_interval(secs => :lease)
                        where id = (
                            select id from job
                            where state = 'WAITING' and due_at <= now() and kind = any(:kinds)
                                and (language is null or language = any(:languages))
                                and priority <= :last and not (priority = :contest and owner_id = any(:resting))
                                and not exists (select from judge_node where id = :node and paused)
                            order by priority, turn, id limit 1 for update skip locked)
                        returning\s""" + CLAIM + ", " + SKIP_DISK)
                .param("node", node)
                .param("lease", LEASE.toSeconds())
                .param("last", last.rank())
                .param("contest", JobPriority.CONTEST.rank())
                .param("resting", resting.toArray(Long[]::new))
                .param("kinds", kinds.toArray(String[]::new))
                .param("languages", languages.toArray(String[]::new))
                .query(JobClaim.class)
                .optional();
    }

    void renew(JobClaim claim) {
        // A job whose row is locked is storing its result, and must not hold up the renewal of the others.
        held(claim, """
                        update job set due_at = now() + make_interval(secs => :lease)
                        where id = (select id from job where %s for update skip locked)""").param("lease", LEASE.toSeconds()).update();
    }

    void report(JobClaim claim, Runnable writes) {
        fenced(held(claim, "select " + SKIP_DISK + " || " + LIMIT_IDLING + " from job where %s for share"), writes);
    }

    void finish(JobClaim claim, Runnable writes) {
        fenced(held(claim, "delete from job where %s returning " + LIMIT_IDLING), writes);
    }

    /** Puts the job back at no cost to it. */
    void giveBack(JobClaim claim) {
        held(claim, "update job set state = 'WAITING', node_id = null, due_at = now() where %s")
                .update();
        notifications.publish(JobQueue.TOPIC);
    }

    /** Counts a failure: the job is retried in a second or two, or set aside. */
    void fail(JobClaim claim, String cause) {
        String reason =
                cause.substring(0, Math.min(cause.length(), REASON_LENGTH)).replace('\0', ' ');
        transaction.executeWithoutResult(_ -> {
            Optional<String> state = held(claim, """
                            update job set failures = failures + 1, reason = :reason, node_id = null,
                                state = case when failures + 1 < :tries then 'WAITING' else 'SET_ASIDE' end,
                                due_at = now() + make_interval(secs => case when failures + 1 < :tries
                                    then failures + 1 else 0 end)
                            where %s returning state,\s""" + LIMIT_IDLING)
                    .param("reason", reason)
                    .param("tries", TRIES)
                    .query((row, _) -> row.getString("state"))
                    .optional();
            if (state.equals(Optional.of("SET_ASIDE"))) {
                log.error("Set aside {} {} after {} tries: {}", claim.kind(), claim.subjectId(), TRIES, reason);
                handlers.of(claim.kind()).setAside(claim.subjectId(), reason);
            }
        });
    }

    /** Takes jobs from judges that have died or hang. */
    void expire() {
        transaction.executeWithoutResult(_ -> {
            String sql = "select " + CLAIM + ", " + LIMIT_IDLING
                    + " from job where state = 'RUNNING' and due_at < now() and kind = any(?)"
                    + " for update skip locked";
            List<JobClaim> expired = jdbc.sql(sql)
                    .param(handlers.kinds().toArray(String[]::new))
                    .query(new DataClassRowMapper<>(JobClaim.class))
                    .list();
            for (JobClaim claim : expired) {
                log.warn("The lease on {} {} has run out", claim.kind(), claim.subjectId());
                fail(claim, "The judge stopped answering while it ran this job.");
            }
        });
    }

    private void fenced(JdbcClient.StatementSpec fence, Runnable writes) {
        transaction.executeWithoutResult(_ -> {
            if (fence.query().singleColumn().isEmpty()) throw new JobAttempt.Superseded();
            writes.run();
        });
    }

    /** A statement whose {@code %s} stands for the condition that the claim still holds. */
    private JdbcClient.StatementSpec held(JobClaim claim, String sql) {
        return jdbc.sql(sql.replace("%s", STILL_HELD))
                .param("id", claim.jobId())
                .param("attempt", claim.attempt())
                .param("node", claim.node());
    }
}
