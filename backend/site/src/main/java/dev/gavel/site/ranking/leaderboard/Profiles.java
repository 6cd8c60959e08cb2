package dev.gavel.site.ranking.leaderboard;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.summingLong;

import dev.gavel.grading.result.ResultName;
import dev.gavel.site.problem.ProblemTitles;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What one account has done on published problems. */
@Component
class Profiles {
    /** @param title in the reader's language */
    record Solved(String slug, String title, Instant solvedAt) {}

    /** One bar of a chart. */
    record Share<K>(K key, long count) {}

    /** @param solved oldest first */
    record Profile(
            List<Solved> solved,
            long submissions,
            ActivityCalendar calendar,
            List<Share<ResultName>> verdicts,
            List<Share<String>> languages) {
        /** For the chart's script: the second of each solve. */
        public String solveTimes() {
            return solved.stream()
                    .map(it -> "" + it.solvedAt().getEpochSecond())
                    .collect(joining(","));
        }
    }

    record Tally(LocalDate day, ResultName result, String language, long count) {}

    private final JdbcClient db;
    private final Clock clock;

    Profiles(JdbcClient db, Clock clock) {
        this.db = db;
        this.clock = clock;
    }

    Profile of(long accountId) {
        List<Solved> solved = db.sql("""
                        SELECT slug, title, titles, solved_at FROM solve JOIN problem ON id = problem_id
                        WHERE account_id = ? AND published ORDER BY solved_at, id""")
                .param(accountId)
                .query((row, _) -> new Solved(
                        row.getString("slug"),
                        ProblemTitles.read(row).forReader(row.getString("title")),
                        row.getObject("solved_at", OffsetDateTime.class).toInstant()))
                .list();
        List<Tally> tallies = db.sql("""
                        SELECT (submitted_at AT TIME ZONE 'UTC')::date AS day,
                            result_name(verdict, score, max_score) AS result,
                            language, count(*)
                        FROM submission
                        WHERE account_id = ? AND listed
                            AND problem_id NOT IN (SELECT id FROM problem WHERE NOT published)
                        GROUP BY 1, 2, 3""")
                .param(accountId)
                .query(new SimplePropertyRowMapper<>(Tally.class))
                .list();
        var calendar = ActivityCalendar.of(
                tallies.stream().collect(groupingBy(Tally::day, summingLong(Tally::count))),
                LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC));
        return new Profile(
                solved,
                tallies.stream().mapToLong(Tally::count).sum(),
                calendar,
                shares(
                        tallies.stream()
                                .filter(it -> it.result() != ResultName.PENDING)
                                .toList(),
                        Tally::result),
                shares(tallies, Tally::language));
    }

    private static <K extends Comparable<K>> List<Share<K>> shares(List<Tally> tallies, Function<Tally, K> key) {
        return tallies.stream().collect(groupingBy(key, summingLong(Tally::count))).entrySet().stream()
                .map(entry -> new Share<>(entry.getKey(), entry.getValue()))
                .sorted(Comparator.<Share<K>>comparingLong(Share::count)
                        .reversed()
                        .thenComparing(Share::key))
                .toList();
    }
}
