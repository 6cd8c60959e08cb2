package dev.gavel.site.judge;

import dev.gavel.site.platform.live.Notifications;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The jobs that wait for staff. */
@Component
public class SetAsideJobs {
    record Entry(long id, String kind, long subjectId, String page, String reason, Instant since) {}

    /** @param age the seconds for which the oldest waiting job has been due; background jobs are meant to wait, and do not count */
    record Counts(long waiting, long running, long setAside, long age) {}

    private record Subject(String kind, long subjectId) {}

    private final JdbcClient jdbc;
    private final JobHandlers handlers;
    private final Notifications notifications;

    SetAsideJobs(JdbcClient jdbc, JobHandlers handlers, Notifications notifications) {
        this.jdbc = jdbc;
        this.handlers = handlers;
        this.notifications = notifications;
    }

    Counts counts() {
        return jdbc.sql("""
                        select count(*) filter (where state = 'WAITING') as waiting,
                            count(*) filter (where state = 'RUNNING') as running,
                            count(*) filter (where state = 'SET_ASIDE') as set_aside,
                            greatest(0, extract(epoch from
                                now() - min(due_at) filter (where state = 'WAITING' and priority < ?)))::bigint as age
                        from job""")
                .param(JobPriority.BACKGROUND.rank())
                .query(Counts.class)
                .single();
    }

    List<Entry> newest(long offset, int limit) {
        return jdbc.sql("""
                        select * from job where state = 'SET_ASIDE' and kind = any(?)
                        order by id desc offset ? limit ?""")
                .params(handlers.kinds().toArray(String[]::new), offset, limit)
                .query((row, _) -> {
                    String kind = row.getString("kind");
                    long subject = row.getLong("subject_id");
                    return new Entry(
                            row.getLong("id"),
                            kind,
                            subject,
                            handlers.of(kind).page(subject),
                            row.getString("reason"),
                            row.getObject("due_at", OffsetDateTime.class).toInstant());
                })
                .list();
    }

    /** Removes these subjects' jobs, as far as they are set aside. */
    public void dismiss(String kind, List<Long> subjectIds) {
        jdbc.sql("delete from job where state = 'SET_ASIDE' and kind = ? and subject_id = any(?)")
                .params(kind, subjectIds.toArray(Long[]::new))
                .update();
    }

    /** Gives that job, or with null every one, three more tries. Returns how many there were. */
    @Transactional
    public int requeue(@Nullable Long id) {
        List<Subject> requeued = jdbc.sql("""
                        update job set state = 'WAITING', failures = 0, reason = '', due_at = now()
                        where state = 'SET_ASIDE' and kind = any(?) and id = coalesce(?::bigint, id)
                        returning kind, subject_id""")
                .param(handlers.kinds().toArray(String[]::new))
                .param(id)
                .query((row, _) -> new Subject(row.getString(1), row.getLong(2)))
                .list();
        requeued.forEach(job -> handlers.of(job.kind()).requeued(job.subjectId()));
        notifications.publish(JobQueue.TOPIC);
        return requeued.size();
    }
}
