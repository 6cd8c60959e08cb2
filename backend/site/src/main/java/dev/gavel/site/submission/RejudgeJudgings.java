package dev.gavel.site.submission;

import dev.gavel.site.judge.JobPriority;
import dev.gavel.site.judge.JobQueue;
import dev.gavel.site.judge.SetAsideJobs;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** The judgings of a rejudge. They are judged like any other, and count for nothing until they are adopted. */
@Component
@Transactional(propagation = Propagation.MANDATORY)
public class RejudgeJudgings {
    private final JdbcClient jdbc;
    private final JobQueue queue;
    private final SetAsideJobs setAside;

    RejudgeJudgings(JdbcClient jdbc, JobQueue queue, SetAsideJobs setAside) {
        this.jdbc = jdbc;
        this.queue = queue;
        this.setAside = setAside;
    }

    /** Queues one for each submission, on the current version of its problem and behind all live work. */
    public void add(long rejudgeId, long ownerId, List<Long> submissionIds) {
        Map<Long, String> languages = new HashMap<>();
        jdbc.sql("""
                        with added as (
                            insert into judging (submission_id, problem_version_id, rejudge_id)
                            select s.id, version_id, ? from submission s join problem p on p.id = problem_id
                                join submission_source f on f.submission_id = s.id
                            where s.id = any(?) order by s.id for key share of f returning id, submission_id)
                        select added.id, language from added join submission s on s.id = submission_id""").params(rejudgeId, submissionIds.toArray(Long[]::new)).query(row -> {
            languages.put(row.getLong(1), row.getString(2));
        });
        queue.enqueueAll(SubmissionJob.KIND, JobPriority.REJUDGE, ownerId, languages);
    }

    /** Gives those that ended in JE more tries. */
    public void retry(long rejudgeId) {
        ids("""
                select job.id from job join judging j on kind = 'submission' and j.id = subject_id
                where state = 'SET_ASIDE' and rejudge_id = ? order by job.id""", rejudgeId).forEach(setAside::requeue);
    }

    /** After this none of them changes any more. */
    public void stop(long rejudgeId) {
        queue.withdraw(SubmissionJob.KIND, ids("select id from judging where rejudge_id = ?", rejudgeId));
    }

    public void discard(long rejudgeId) {
        stop(rejudgeId);
        jdbc.sql("delete from judging where rejudge_id = ?").param(rejudgeId).update();
    }

    /** Makes them current, but for those that failed or that a newer judging has overtaken. {@link #stop} comes first. */
    public void adopt(long rejudgeId) {
        // Locks go in a worker's order: its job, the submission, the contest's revision, and then the tallies.
        setAside.dismiss(SubmissionJob.KIND, ids("""
                select old_judging_id from rejudged
                where rejudge_id = ? and effect = 'CHANGED' and old_verdict = 'JE'""", rejudgeId));
        jdbc.sql("""
                        select from submission where id in (select submission_id from judging where rejudge_id = ?)
                        order by id for no key update""").param(rejudgeId).query(_ -> {});
        jdbc.sql("""
                        update judging j set replaced_id = old_judging_id from rejudged r
                        where r.rejudge_id = ? and j.id = r.judging_id and effect in ('CHANGED', 'SAME')""").param(rejudgeId).update();
        jdbc.sql(Judgings.TAKE_SUMMARY + "and j.rejudge_id = ? and j.replaced_id is not null")
                .param(rejudgeId)
                .update();
    }

    private List<Long> ids(String sql, long rejudgeId) {
        return jdbc.sql(sql).param(rejudgeId).query((row, _) -> row.getLong(1)).list();
    }
}
