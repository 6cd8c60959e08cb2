package dev.gavel.site.contest;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.standings.RunScore;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** The stored runs of contests. */
@Component
public class ContestRuns {
    /** A run that has no submission. */
    public record Recorded(
            long entrantId,
            long problemId,
            String language,
            Instant receivedAt,
            @Nullable Verdict verdict,
            @Nullable BigDecimal score,
            @Nullable BigDecimal maxScore) {
        public Recorded(
                long entrantId, long problemId, String language, Instant receivedAt, @Nullable Verdict verdict) {
            this(entrantId, problemId, language, receivedAt, verdict, null, null);
        }
    }

    private static final int BATCH = 5000;
    private static final TypeReference<Map<String, BigDecimal>> SUBTASKS = new TypeReference<>() {};

    private final JdbcClient jdbc;

    ContestRuns(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Optional<ContestRun> find(long contestId, long id) {
        return jdbc.sql("select * from contest_run where contest_id = ? and id = ?")
                .params(contestId, id)
                .query(ContestRuns::read)
                .optional();
    }

    public Optional<ContestRun> ofSubmission(long submissionId) {
        return jdbc.sql("select * from contest_run where submission_id = ?")
                .param(submissionId)
                .query(ContestRuns::read)
                .optional();
    }

    /** The submission of a run, if the account is a member of its entrant. */
    public Optional<Long> submissionOfMember(long id, long accountId) {
        return jdbc.sql("""
                        select submission_id from contest_run join entrant_member using (entrant_id)
                        where id = ? and account_id = ? and submission_id is not null""").params(id, accountId).query(Long.class).optional();
    }

    /** In the order of receipt. */
    public List<ContestRun> ofEntrant(long entrantId) {
        return jdbc.sql("select * from contest_run where entrant_id = ? order by received_at, id")
                .param(entrantId)
                .query(ContestRuns::read)
                .list();
    }

    /** Streams those that changed after a {@link ContestRevision#number}, in no order; all of them after 0. */
    @Transactional(readOnly = true)
    public void changedSince(long contestId, long revision, Consumer<ContestRun> each) {
        jdbc.sql("select * from contest_run where contest_id = ? and revision > ?")
                .withFetchSize(BATCH)
                .params(contestId, revision)
                .query(row -> {
                    each.accept(read(row, 0));
                });
    }

    /** The runs that a rejudge would change, as they would then be. */
    public List<ContestRun> changedByRejudge(long contestId, long rejudgeId) {
        // Of two columns with one name, JDBC reads the first.
        return jdbc.sql("""
                        select fresh.*, run.*
                        from rejudged r join judging j on j.id = judging_id
                        join contest_run run on run.submission_id = r.submission_id,
                        lateral (select j.verdict, j.score, j.max_score, case when j.score is null then '{}'
                            else subtasks_of(j.result, j.score, j.max_score) end as subtasks) fresh
                        where r.rejudge_id = ? and r.contest_id = ?
                            and (effect = 'CHANGED' or effect = 'SAME' and fresh.subtasks <> run.subtasks)""")
                .params(rejudgeId, contestId)
                .query(ContestRuns::read)
                .list();
    }

    /** Names with contents, for the jury. None for a ghost's run, or a source that is private. */
    public List<Map.Entry<String, byte[]>> sourceFiles(long contestId, long id) {
        return jdbc.sql("""
                        select name, content
                        from contest_run r join submission s on s.id = submission_id and not private_source
                            join submission_source using (submission_id), unnest(names, contents) file (name, content)
                        where r.contest_id = ? and r.id = ?""")
                .params(contestId, id)
                .query((row, _) -> Map.entry(row.getString("name"), row.getBytes("content")))
                .list();
    }

    /** Adds ghosts' runs in one statement. Their ids rise in this order. */
    public void addRecorded(long contestId, List<Recorded> runs) {
        jdbc.sql("""
                        insert into contest_run
                            (contest_id, entrant_id, contest_problem_id, language, received_at, judged_at, verdict,
                             score, max_score)
                        select ?, entrant, problem, language, at, case when verdict is not null then at end, verdict,
                            score, max_score
                        from unnest(?::bigint[], ?::bigint[], ?::text[], ?::timestamptz[], ?::text[],
                                    ?::numeric[], ?::numeric[])
                            as run (entrant, problem, language, at, verdict, score, max_score)""")
                .param(contestId)
                .param(runs.stream().mapToLong(Recorded::entrantId).toArray())
                .param(runs.stream().mapToLong(Recorded::problemId).toArray())
                .param(runs.stream().map(Recorded::language).toArray(String[]::new))
                .param(runs.stream().map(run -> run.receivedAt().toString()).toArray(String[]::new))
                .param(runs.stream()
                        .map(run -> run.verdict() == null ? null : run.verdict().name())
                        .toArray(String[]::new))
                .param(runs.stream().map(Recorded::score).toArray(BigDecimal[]::new))
                .param(runs.stream().map(Recorded::maxScore).toArray(BigDecimal[]::new))
                .update();
    }

    @Transactional
    public void setIgnored(ContestRun run, boolean ignored) {
        takeRevision(run);
        jdbc.sql("update contest_run set ignored = ? where id = ?")
                .params(ignored, run.id())
                .update();
    }

    /** Null lets the judge's result count again. A trigger passes either on to the run's submission. */
    @Transactional
    public void setRuling(ContestRun run, ContestRun.@Nullable Ruling ruling) {
        // A judge locks the submission before the revision.
        jdbc.sql("select from submission where id = ? for no key update")
                .param(run.submissionId())
                .query(_ -> {});
        takeRevision(run);
        jdbc.sql("""
                        update contest_run
                        set (override_verdict, override_score, override_max_score, override_subtasks, override_reason)
                            = (?, ?, ?, ?::jsonb, ?)
                        where id = ?""")
                .param(ruling == null ? null : ruling.verdict().name())
                .param(ruling == null ? null : ruling.score())
                .param(ruling == null ? null : ruling.maxScore())
                .param(JsonMapper.shared().writeValueAsString(ruling == null ? Map.of() : ruling.subtasks()))
                .param(ruling == null ? "" : ruling.reason())
                .param(run.id())
                .update();
    }

    /** For a submission that has just been stored, in the same transaction. */
    public void add(Entrant entrant, ContestProblem problem, long submissionId) {
        jdbc.sql("""
                        insert into contest_run
                            (contest_id, entrant_id, contest_problem_id, submission_id, language, received_at)
                        select ?, ?, ?, id, language, submitted_at from submission where id = ?""")
                .params(entrant.contestId(), entrant.id(), problem.id(), submissionId)
                .update();
    }

    /** A judge locks the revision and then the run. The other order could deadlock with it. */
    private void takeRevision(ContestRun run) {
        jdbc.sql("select next_revision(contest_id) from contest_run where id = ?")
                .param(run.id())
                .query(_ -> {});
    }

    static ContestRun read(ResultSet row, int index) throws SQLException {
        String verdict = row.getString("verdict");
        String override = row.getString("override_verdict");
        return new ContestRun(
                row.getLong("id"),
                row.getLong("entrant_id"),
                row.getLong("contest_problem_id"),
                row.getObject("submission_id", Long.class),
                row.getString("language"),
                SqlTimes.instant(row, "received_at"),
                SqlTimes.optionalInstant(row, "judged_at"),
                new RunScore(
                        verdict == null ? null : Verdict.valueOf(verdict),
                        row.getBigDecimal("score"),
                        row.getBigDecimal("max_score"),
                        subtasks(row.getString("subtasks"))),
                row.getBoolean("ignored"),
                override == null
                        ? null
                        : new ContestRun.Ruling(
                                Verdict.valueOf(override),
                                row.getBigDecimal("override_score"),
                                row.getBigDecimal("override_max_score"),
                                subtasks(row.getString("override_subtasks")),
                                row.getString("override_reason")),
                row.getLong("revision"));
    }

    private static Map<String, BigDecimal> subtasks(String json) {
        return json.equals("{}") ? Map.of() : JsonMapper.shared().readValue(json, SUBTASKS);
    }
}
