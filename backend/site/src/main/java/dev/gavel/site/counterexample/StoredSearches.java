package dev.gavel.site.counterexample;

import dev.gavel.blob.Blob;
import dev.gavel.grading.result.Excerpt;
import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.site.platform.live.Notifications;
import dev.gavel.site.problem.Problem;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The tables of searches. It checks no rights. */
@Component
public class StoredSearches {
    private static final String UNDER_WAY = "state in ('WAITING', 'RUNNING')";
    private static final String OPEN_PROGRAM =
            "id = :id and search_id in (select id from input_search where " + UNDER_WAY + ")";

    private final JdbcClient jdbc;
    private final Notifications notifications;
    private final Clock clock;

    StoredSearches(JdbcClient jdbc, Notifications notifications, Clock clock) {
        this.jdbc = jdbc;
        this.notifications = notifications;
        this.clock = clock;
    }

    /** Published whenever a search of the submission changes. */
    static String topic(long submissionId) {
        return "search " + submissionId;
    }

    Optional<StoredSearch> find(long id) {
        return searches("id = ?", id).stream().findFirst();
    }

    Optional<StoredSearch> latestOf(long submissionId, SearchPurpose purpose) {
        return searches("submission_id = ? and purpose = ? order by id desc limit 1", submissionId, purpose.name())
                .stream()
                .findFirst();
    }

    public Optional<StoredSearch> latestForWeakTests(long problemId) {
        return searches("problem_id = ? and purpose = 'WEAK_TESTS' order by id desc limit 1", problemId).stream()
                .findFirst();
    }

    /** Those of the whole site, of which there are never many. */
    List<StoredSearch> underWay() {
        return searches(UNDER_WAY);
    }

    /** In the order in which they are searched. */
    public List<SearchedProgram> programsOf(StoredSearch search) {
        return jdbc.sql("select * from input_search_program where search_id = ? order by id")
                .param(search.id())
                .query(StoredSearches::readProgram)
                .list();
    }

    /** The inputs that searches of these purposes have found for a problem, the latest first. */
    List<Blob> earlierInputs(long problemId, List<SearchPurpose> purposes, long maxBytes, int limit) {
        return jdbc.sql("""
                        select sha256, size from (
                            select p.id, found #>> '{input,sha256}' as sha256, (found #>> '{input,size}')::bigint as size
                            from input_search s join input_search_program p on p.search_id = s.id
                            where problem_id = :problem and purpose = any(:purposes) and outcome = 'FOUND'
                            order by s.id desc limit 10 * :limit) recent
                        where size <= :bytes group by sha256, size order by max(id) desc limit :limit""")
                .param("problem", problemId)
                .param("purposes", purposes.stream().map(SearchPurpose::name).toArray(String[]::new))
                .param("bytes", maxBytes)
                .param("limit", limit)
                .query((row, _) -> new Blob(row.getString("sha256"), row.getLong("size")))
                .list();
    }

    /** The submissions on which a person has had a search as their solver. */
    List<Long> submissionsSearchedBy(long accountId) {
        return jdbc.sql(
                        "select distinct submission_id from input_search where account_id = ? and purpose = 'SOLVER' order by 1")
                .param(accountId)
                .query((row, _) -> row.getLong(1))
                .list();
    }

    /** Keeps others from adding a search until the transaction ends. */
    void lockForAdding() {
        jdbc.sql("select pg_advisory_xact_lock('input_search'::regclass::oid::bigint)")
                .query(_ -> {});
    }

    /** Of the searches that it replaces, only the last is kept, whose finds are then tried first. */
    long add(
            SearchPurpose purpose,
            long accountId,
            Problem problem,
            @Nullable Long submissionId,
            List<ProgramToSearch> programs) {
        jdbc.sql("""
                        delete from input_search where id in (
                            select id from input_search
                            where problem_id = ? and purpose = ? and submission_id is not distinct from ?::bigint
                            order by id desc offset 1)""").params(problem.id(), purpose.name()).param(submissionId).update();
        long id = jdbc.sql("""
                        insert into input_search (purpose, account_id, problem_id, problem_version_id, created_at, submission_id)
                        values (?, ?, ?, ?, ?, ?) returning id""")
                .params(purpose.name(), accountId, problem.id(), problem.versionId(), OffsetDateTime.now(clock))
                .param(submissionId)
                .query(Long.class)
                .single();
        for (ProgramToSearch program : programs) {
            List<String> failed = program.failedTests();
            jdbc.sql(
                            "insert into input_search_program (search_id, submission_id, solution, failed_tests) values (?, ?, ?, ?::text[])")
                    .param(id)
                    .param(program.submissionId())
                    .param(program.solution())
                    .param(failed == null ? null : failed.toArray(String[]::new))
                    .update();
        }
        return id;
    }

    /** Its job ends at its next report, and what it has found so far stays. */
    public void stop(StoredSearch search) {
        advance(search, StoredSearch.State.STOPPED);
    }

    /** Does nothing to one that has ended. */
    void advance(StoredSearch search, StoredSearch.State state) {
        jdbc.sql("update input_search set state = ? where id = ? and " + UNDER_WAY)
                .params(state.name(), search.id())
                .update();
        changed(search);
    }

    /** Returns false if the search has been stopped, or the program erased. */
    boolean store(StoredSearch search, SearchedProgram program) {
        SearchedProgram.Outcome outcome = program.outcome();
        FoundInput found = program.found();
        int stored = jdbc.sql("""
                        update input_search_program
                        set outcome = :outcome, tried = :tried, percent = :percent, found = :found::json, remarks = :remarks
                        where\s""" + OPEN_PROGRAM)
                .param("id", program.id())
                .param("outcome", outcome == null ? null : outcome.name())
                .param("tried", program.tried())
                .param("percent", program.percent())
                .param("found", found == null ? null : found.toJson())
                .param(
                        "remarks",
                        program.remarks().stream().map(Excerpt::storable).toArray(String[]::new))
                .update();
        changed(search);
        return stored > 0;
    }

    /** Those that the person asked for, and all that was found of their programs. */
    void erase(long accountId) {
        String own = "submission_id in (select id from submission where account_id = :account)";
        jdbc.sql("delete from input_search where account_id = :account or " + own)
                .param("account", accountId)
                .update();
        jdbc.sql("delete from input_search_program where " + own)
                .param("account", accountId)
                .update();
    }

    private void changed(StoredSearch search) {
        Long submissionId = search.submissionId();
        if (submissionId != null) notifications.publish(topic(submissionId));
    }

    private List<StoredSearch> searches(String condition, Object... parameters) {
        return jdbc.sql("select * from input_search where " + condition)
                .params(parameters)
                .query((row, _) -> new StoredSearch(
                        row.getLong("id"),
                        SearchPurpose.valueOf(row.getString("purpose")),
                        row.getLong("account_id"),
                        row.getLong("problem_id"),
                        row.getLong("problem_version_id"),
                        row.getObject("submission_id", Long.class),
                        StoredSearch.State.valueOf(row.getString("state")),
                        SqlTimes.instant(row, "created_at")))
                .list();
    }

    private static SearchedProgram readProgram(ResultSet row, int index) throws SQLException {
        var failed = row.getArray("failed_tests");
        String outcome = row.getString("outcome");
        String found = row.getString("found");
        return new SearchedProgram(
                row.getLong("id"),
                new ProgramToSearch(
                        row.getObject("submission_id", Long.class),
                        row.getString("solution"),
                        failed == null ? null : List.of((String[]) failed.getArray())),
                outcome == null ? null : SearchedProgram.Outcome.valueOf(outcome),
                row.getLong("tried"),
                row.getInt("percent"),
                found == null ? null : FoundInput.fromJson(found),
                List.of((String[]) row.getArray("remarks").getArray()));
    }
}
