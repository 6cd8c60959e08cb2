package dev.gavel.site.contest.jury;

import dev.gavel.grading.result.ResultName;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** All that was sent to a contest, the newest first, with nothing frozen. */
@Component
class JurySubmissionList {
    /**
     * Empty text matches everything.
     *
     * @param offBoard whether to list the staff's and the upsolvers' submissions in place of the runs
     * @param who part of a name
     * @param state a {@link ResultName}, IGNORED or OVERRIDDEN
     */
    record Filter(boolean offBoard, String who, String problem, String state) {
        public boolean any() {
            return !(who + problem + state).isEmpty();
        }
    }

    /** {@code runId} is null off the board, and {@code submissionId} for a ghost. */
    record Line(
            @Nullable Long runId,
            @Nullable Long submissionId,
            String who,
            String kind,
            long problemId,
            String language,
            Instant receivedAt,
            ResultName result,
            @Nullable BigDecimal score,
            boolean ignored,
            boolean overridden) {}

    private static final String RUNS = """
            select r.id as place, r.id as run_id, submission_id, e.name as who, e.kind, p.id as problem_id, p.label, language,
                received_at, case when override_verdict is null then result_name(verdict, score, max_score)
                    else result_name(override_verdict, override_score, override_max_score) end as result,
                trim_scale(round(case when override_verdict is null then score else override_score end, 6)) as score,
                ignored, override_verdict is not null as overridden
            from contest_run r join entrant e on e.id = entrant_id join contest_problem p on p.id = contest_problem_id
            where r.contest_id = :contest""";

    private static final String OFF_BOARD = """
            select s.id as place, null::bigint as run_id, s.id as submission_id, username as who,
                case when by_staff then 'STAFF' else 'PRACTICE' end as kind, p.id as problem_id, label, s.language,
                submitted_at as received_at, result_name(verdict, score, max_score) as result,
                trim_scale(round(score, 6)) as score, false as ignored, false as overridden
            from submission s join account a on a.id = account_id
                join contest_problem p on (p.contest_id, p.problem_id) = (s.contest_id, s.problem_id)
            where s.contest_id = :contest and not exists (select from contest_run where submission_id = s.id)""";

    private static final String MATCHING = """
            where strpos(lower(who), lower(:who)) > 0 and :problem in ('', label) and case :state
                when '' then true
                when 'PENDING' then result in ('PENDING', 'JE')
                when 'IGNORED' then ignored
                when 'OVERRIDDEN' then overridden
                else result = :state end
            order by place desc offset :offset limit :limit""";

    private static final RowMapper<Line> ROWS = new SimplePropertyRowMapper<>(Line.class);

    private final JdbcClient jdbc;

    JurySubmissionList(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Paged<Line> page(Contest contest, Filter filter, Paging paging) {
        return paging.ofUncounted(
                jdbc.sql("select * from (" + (filter.offBoard ? OFF_BOARD : RUNS) + ") line " + MATCHING)
                        .param("contest", contest.id())
                        .param("who", filter.who)
                        .param("problem", filter.problem)
                        .param("state", filter.state)
                        .param("offset", paging.offset())
                        .param("limit", paging.size() + 1)
                        .query(ROWS)
                        .list());
    }
}
