package dev.gavel.site.contest.clics;

import dev.gavel.site.contest.ContestRun;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The results of single tests, which the API calls runs. They are for the jury's view alone. */
@Component
class TestRuns {
    /**
     * Of a run on which some test has ended.
     *
     * @param slowest in seconds; null until it is judged
     */
    record Summary(@Nullable BigDecimal slowest) {}

    private final JdbcClient jdbc;

    TestRuns(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** How many tests have a result, for each run that has some and no verdict yet. */
    Map<Long, Integer> countsOfPending(long contestId) {
        Map<Long, Integer> counts = new TreeMap<>();
        jdbc.sql("""
                        select r.id, count(*) as tests
                        from contest_run r join submission s on s.id = r.submission_id join test_result using (judging_id)
                        where r.contest_id = ? and r.verdict is null group by r.id""").param(contestId).query(row -> {
            counts.put(row.getLong("id"), row.getInt("tests"));
        });
        return counts;
    }

    Map<Long, Summary> summaries(List<ContestRun> runs) {
        Map<Long, Summary> summaries = new HashMap<>();
        jdbc.sql("""
                        select r.id, round(j.cpu_micros / 1e6, 3) as slowest
                        from contest_run r join submission s on s.id = r.submission_id join judging j on j.id = s.judging_id
                        where r.id = any(?)
                            and (j.cpu_micros is not null or exists (select from test_result where judging_id = j.id))""").param(runs.stream().mapToLong(ContestRun::id).toArray()).query(row -> {
            summaries.put(row.getLong("id"), new Summary(row.getBigDecimal("slowest")));
        });
        return summaries;
    }

    /** When a test ended is not stored, so each has the latest time that its judgement has. */
    List<ClicsObjects.TestRun> of(List<ClicsObjects.Judgement> judgements) {
        if (judgements.isEmpty()) return List.of();
        return jdbc.sql("""
                        select place, t.number, test.verdict, round(extract(epoch from test.cpu), 3) as seconds
                        from unnest(?::bigint[]) with ordinality given (id, place) join contest_run r using (id)
                            join submission s on s.id = r.submission_id join test_result t using (judging_id),
                            json_to_record(t.result) as test (verdict text, cpu interval)
                        where test.verdict <> 'JE' order by place, t.number""")
                .param(judgements.stream()
                        .mapToLong(it -> Long.parseLong(it.id()))
                        .toArray())
                .query((row, _) -> {
                    ClicsObjects.Judgement judgement = judgements.get(row.getInt("place") - 1);
                    return new ClicsObjects.TestRun(
                            judgement.id() + "-" + row.getInt("number"),
                            judgement.id(),
                            row.getInt("number"),
                            row.getString("verdict"),
                            Objects.requireNonNullElse(judgement.endTime(), judgement.startTime()),
                            Objects.requireNonNullElse(judgement.endContestTime(), judgement.startContestTime()),
                            row.getBigDecimal("seconds"));
                })
                .list();
    }
}
