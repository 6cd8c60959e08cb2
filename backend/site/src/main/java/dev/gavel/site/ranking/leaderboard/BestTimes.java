package dev.gavel.site.ranking.leaderboard;

import dev.gavel.site.platform.translation.Quantities;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Each solver's fastest solution to a problem, by the CPU time of its slowest test; the earlier one wins a tie. */
@Component
class BestTimes {
    record BestTime(
            long rank,
            long accountId,
            String username,
            long submissionId,
            String language,
            long cpuMicros,
            long memoryBytes,
            Instant submittedAt) {
        public String time() {
            return Quantities.inMilliseconds(Duration.of(cpuMicros, ChronoUnit.MICROS));
        }

        public String memory() {
            return Quantities.inMebibytes(memoryBytes);
        }
    }

    private static final String SOLVES = """
            FROM solve WHERE problem_id = :problem AND cpu_micros IS NOT NULL
                AND EXISTS (SELECT FROM problem WHERE id = :problem AND published)
                AND account_id NOT IN (SELECT id FROM account WHERE disabled)
            """;
    private static final String RANKED =
            "SELECT row_number() OVER (ORDER BY cpu_micros, submission_id) AS rank, account_id, submission_id "
                    + SOLVES;
    private static final String DETAILS = """
            SELECT rank, best.account_id, username, submission_id, submission.language, submitted_at,
                cpu_micros, coalesce(memory_bytes, 0) AS memory_bytes
            FROM best JOIN account ON account.id = best.account_id JOIN submission ON submission.id = submission_id
            """;

    private final JdbcClient db;

    BestTimes(JdbcClient db) {
        this.db = db;
    }

    Paged<BestTime> page(long problemId, Paging paging) {
        List<BestTime> rows = db.sql("WITH best AS (" + RANKED
                        + "ORDER BY cpu_micros, submission_id LIMIT :size OFFSET :offset) " + DETAILS + "ORDER BY rank")
                .param("problem", problemId)
                .param("size", paging.size())
                .param("offset", paging.offset())
                .query(new SimplePropertyRowMapper<>(BestTime.class))
                .list();
        long total = db.sql("SELECT count(*) " + SOLVES)
                .param("problem", problemId)
                .query(Long.class)
                .single();
        return paging.of(rows, total);
    }

    Optional<BestTime> of(long problemId, long accountId) {
        return db.sql("WITH best AS (" + RANKED + ") " + DETAILS + "WHERE best.account_id = :account")
                .param("problem", problemId)
                .param("account", accountId)
                .query(new SimplePropertyRowMapper<>(BestTime.class))
                .optional();
    }
}
