package dev.gavel.site.submission;

import dev.gavel.grading.result.Judgement;
import dev.gavel.grading.result.ScriptReport;
import dev.gavel.site.account.PersonalData;
import dev.gavel.site.judge.JobQueue;
import dev.gavel.site.platform.live.Notifications;
import java.util.List;
import java.util.stream.Gatherers;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Erases a person's sources, and all that a compiler, a program or a script made of them. Verdicts, scores, times and
 * the groups' results stay. A submission that has no verdict can never get one, and is deleted.
 */
@Component
@Order(PersonalData.SUBMISSIONS)
class SubmissionEraser implements PersonalData {

    private record Result(long judgingId, String json) {}

    private static final int BATCH = 1000;
    private static final String JUDGINGS =
            "select j.id from judging j join submission s on s.id = submission_id where account_id = :account";

    private final JdbcClient jdbc;
    private final JobQueue queue;
    private final Judgings judgings;
    private final Notifications notifications;

    SubmissionEraser(JdbcClient jdbc, JobQueue queue, Judgings judgings, Notifications notifications) {
        this.jdbc = jdbc;
        this.queue = queue;
        this.judgings = judgings;
        this.notifications = notifications;
    }

    @Override
    public void erase(Erasure erasure) {
        long account = erasure.accountId();
        deleteTrials(account);
        // Before the jobs are looked for: it waits for a rejudge that is taking these in, and later ones skip them.
        update(
                "delete from submission_source using submission s where s.id = submission_id and account_id = :account",
                account);
        queue.withdraw(SubmissionJob.KIND, ids(JUDGINGS, account));
        endUnfinished(account);
        update("delete from test_result where judging_id in (" + JUDGINGS + ")", account);
        ids(JUDGINGS, account).stream().gather(Gatherers.windowFixed(BATCH)).forEach(this::stripResults);
    }

    /** Their own, and the copies of their sources with which authors have tried report scripts. */
    private void deleteTrials(long account) {
        List<Long> trialJudgings = ids("""
                select j.id from judging j join trial t on t.id = trial_id
                where t.account_id = :account or report_script is not null and exists (
                    select from submission s join submission_source f on f.submission_id = s.id
                    where s.account_id = :account and s.problem_id = t.problem_id and f.contents = t.contents)""", account);
        queue.withdraw(TrialJob.KIND, trialJudgings);
        jdbc.sql("delete from trial where id in (select trial_id from judging where id = any(?))")
                .param(trialJudgings.toArray(Long[]::new))
                .update();
    }

    private void endUnfinished(long account) {
        List<Long> watched = ids(JUDGINGS + " and j.id = s.judging_id and stage <> 'DONE'", account);
        update("""
                delete from judging j using submission s
                where s.id = submission_id and account_id = :account and rejudge_id is not null and replaced_id is null""", account);
        update("delete from submission where account_id = :account and coalesce(verdict, 'JE') = 'JE'", account);
        // What is left has the jury's verdict, or was overtaken by a rejudge.
        ids(JUDGINGS + " and stage <> 'DONE'", account).forEach(id -> judgings.finish(id, Judgement.judgeError("")));
        watched.forEach(id -> notifications.publish(Judgings.topic(id)));
    }

    private void stripResults(List<Long> judgingIds) {
        List<Result> results = jdbc.sql("select id, result from judging where id = any(?)")
                .param(judgingIds.toArray(Long[]::new))
                .query((row, _) -> new Result(
                        row.getLong("id"),
                        stripped(Judgement.fromJson(row.getString("result"))).toJson()))
                .list();
        jdbc.sql("""
                        update judging j set result = new.result::json, progress_report = null
                        from unnest(?::bigint[], ?::text[]) new (id, result)
                        where j.id = new.id and (j.result::text <> new.result or progress_report is not null)""")
                .param(results.stream().mapToLong(Result::judgingId).toArray())
                .param(results.stream().map(Result::json).toArray(String[]::new))
                .update();
    }

    private static Judgement stripped(Judgement it) {
        // Boards must still know that the score was a script's, and is not the sum of the groups'.
        ScriptReport report = it.graded() ? new ScriptReport("{}", true) : null;
        return new Judgement(
                it.verdict(), it.score(), it.maxScore(), "", List.of(), it.groups(), "", report, List.of());
    }

    private List<Long> ids(String query, long account) {
        return jdbc.sql(query)
                .param("account", account)
                .query((row, _) -> row.getLong(1))
                .list();
    }

    private void update(String statement, long account) {
        jdbc.sql(statement).param("account", account).update();
    }
}
