package dev.gavel.site.submission;

import dev.gavel.grading.result.Verdict;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemTitles;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored submissions. To find one for a user, ask {@link SubmissionAccess}. */
@Component
public class Submissions {
    /** The ids of a new submission or trial, and of its judging. */
    public record Stored(long id, long judgingId) {}

    /** What a judging of a submission works on. */
    record Work(long submissionId, long versionId, SubmittedProgram program) {}

    static final String SELECT = """
            select s.*, a.username, a.erased_at is not null as erased, p.slug, p.title, p.titles
            from submission s join account a on a.id = s.account_id join problem p on p.id = s.problem_id
            """;

    private final JdbcClient jdbc;

    Submissions(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Stored add(
            long accountId,
            Problem problem,
            SubmittedProgram program,
            Instant receivedAt,
            ContestSubmissionPolicy.Placement place) {
        return jdbc.sql("""
                        with s as (
                            insert into submission
                                (account_id, problem_id, language, submitted_at, contest_id, listed, by_staff, judging_id)
                            values (?, ?, ?, ?, ?, ?, ?, nextval('judging_id_seq')) returning id, judging_id),
                        source as (insert into submission_source select id, ?, ? from s),
                        j as (insert into judging (id, submission_id, problem_version_id) select judging_id, id, ? from s)
                        select * from s""")
                .params(accountId, problem.id(), program.language(), receivedAt.atOffset(ZoneOffset.UTC))
                .param(place.contestId())
                .params(place.listed(), place.byStaff())
                .param(program.names())
                .param(program.contents())
                .param(problem.versionId())
                .query(Stored.class)
                .single();
    }

    Optional<Submission> find(long id) {
        return jdbc.sql(SELECT + "where s.id = ?")
                .param(id)
                .query(Submissions::read)
                .optional();
    }

    public SubmittedProgram programOf(Submission submission) {
        return findProgram(submission.id())
                .orElseThrow(() -> RefusedException.gone(Messages.text("submission.source.erased")));
    }

    /** Nothing if it has been erased. */
    public Optional<SubmittedProgram> findProgram(long id) {
        return jdbc.sql(
                        "select language, names, contents from submission join submission_source on submission_id = id where id = ?")
                .param(id)
                .query((row, _) -> SubmittedProgram.read(row))
                .optional();
    }

    Work workOf(long judgingId) {
        return jdbc.sql("""
                        select s.id, j.problem_version_id, s.language, f.names, f.contents
                        from judging j join submission s on s.id = j.submission_id
                            join submission_source f on f.submission_id = s.id
                        where j.id = ?""")
                .param(judgingId)
                .query((row, _) ->
                        new Work(row.getLong("id"), row.getLong("problem_version_id"), SubmittedProgram.read(row)))
                .single();
    }

    static Submission read(ResultSet row, int index) throws SQLException {
        String verdict = row.getString("verdict");
        Long cpu = row.getObject("cpu_micros", Long.class);
        return new Submission(
                row.getLong("id"),
                row.getLong("account_id"),
                row.getString("username"),
                row.getLong("problem_id"),
                row.getString("slug"),
                row.getString("title"),
                ProblemTitles.read(row),
                row.getString("language"),
                row.getObject("submitted_at", OffsetDateTime.class).toInstant(),
                row.getLong("judging_id"),
                verdict == null ? null : Verdict.valueOf(verdict),
                row.getBoolean("solved"),
                row.getBigDecimal("score"),
                row.getBigDecimal("max_score"),
                cpu == null ? null : Duration.of(cpu, ChronoUnit.MICROS),
                row.getObject("memory_bytes", Long.class),
                row.getObject("contest_id", Long.class),
                row.getBoolean("listed"),
                row.getBoolean("private_source"),
                row.getBoolean("overridden"),
                row.getBoolean("erased"));
    }
}
