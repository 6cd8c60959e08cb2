package dev.gavel.site.contest;

import dev.gavel.site.platform.branding.ColourNames;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemTitles;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The problems of contests. Show them only where {@link ContestViewer#seesProblems} allows it. */
@Component
public class ContestProblems {
    public static final BigDecimal USUAL_POINTS = BigDecimal.valueOf(100);

    private static final List<String> COLOURS = List.of(
            "#d93a3a", "#f08c1d", "#f2cf2e", "#3fa34d", "#22b8cf", "#2f62d9", "#8a4fd3", "#f17eb8", "#8b5a2b",
            "#a6d93a", "#0b7268", "#9aa3ad", "#1b2559");

    private static final RowMapper<ContestProblem> PROBLEM = (row, _) -> new ContestProblem(
            row.getLong("id"),
            row.getObject("problem_id", Long.class),
            row.getString("slug"),
            row.getString("title"),
            ProblemTitles.read(row),
            row.getString("external_id"),
            row.getString("label"),
            row.getString("colour"),
            Objects.requireNonNullElse(row.getString("colour_name"), ColourNames.nearest(row.getString("colour"))),
            row.getBigDecimal("points"),
            row.getBoolean("withdrawn"));

    private final JdbcClient jdbc;

    ContestProblems(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** A colour for the problem at this index, counted from 0. */
    public static String colour(int index) {
        return COLOURS.get(index % COLOURS.size());
    }

    /** A to Z, then AA and on, counted from 0. */
    public static String label(int index) {
        return (index < 26 ? "" : label(index / 26 - 1)) + (char) ('A' + index % 26);
    }

    /** Withdrawn ones too, by label: A, B, B1, B2, C, AA; or 1, 2, 10. */
    public List<ContestProblem> of(long contestId) {
        return jdbc.sql("""
                        select cp.id, problem_id, slug, coalesce(p.title, cp.title) as title, titles, label, colour,
                            points, withdrawn, external_id, colour_name
                        from contest_problem cp left join problem p on p.id = problem_id where contest_id = ?
                        order by length(substring(label from '^[A-Za-z]*')),
                            substring(label from '^[A-Za-z]*') collate "C",
                            substring(label from '[0-9]+')::int nulls first, label collate "C"
                        """).param(contestId).query(PROBLEM).list();
    }

    public Optional<ContestProblem> find(long contestId, String label) {
        return of(contestId).stream()
                .filter(problem -> problem.label().equalsIgnoreCase(label))
                .findFirst();
    }

    /**
     * Adds a problem under a free label, or under that of one whose results were imported.
     *
     * @param entrusted whether whoever adds it manages it; only then may the jury see its secret tests, and the contest
     *     publish it
     */
    public ContestProblem add(
            long contestId, Problem problem, String label, String colour, BigDecimal points, boolean entrusted) {
        int added = jdbc.sql("""
                        insert into contest_problem as old (contest_id, problem_id, label, colour, points, entrusted, to_publish)
                        values (?, ?, ?, ?, ?, ?, ?)
                        on conflict (contest_id, label) do update
                        set (problem_id, entrusted, to_publish, added_at)
                            = (excluded.problem_id, excluded.entrusted, excluded.to_publish, excluded.added_at)
                        where old.problem_id is null""")
                .params(contestId, problem.id(), label, colour, points, entrusted, entrusted && !problem.published())
                .update();
        if (added == 0) throw RefusedException.conflict("Another problem has the label " + label + ".");
        return find(contestId, label).orElseThrow();
    }

    /** Adds one of which only results are known, under a free label. */
    public ContestProblem addWithoutPackage(
            long contestId, String title, String label, String colour, BigDecimal points) {
        jdbc.sql("insert into contest_problem (contest_id, title, label, colour, points) values (?, ?, ?, ?, ?)")
                .params(contestId, title, label, colour, points)
                .update();
        return find(contestId, label).orElseThrow();
    }

    public void setWithdrawn(ContestProblem problem, boolean withdrawn) {
        jdbc.sql("update contest_problem set withdrawn = ? where id = ?")
                .params(withdrawn, problem.id())
                .update();
    }

    /** Stores labels, colours, points and {@link ContestProblem#knownAs what files call them}, in a transaction. */
    public void update(List<ContestProblem> changed) {
        // Out of each other's way first, so that two can swap labels.
        jdbc.sql("update contest_problem set label = '-' || id where id = any(?)")
                .param(changed.stream().mapToLong(ContestProblem::id).toArray())
                .update();
        for (ContestProblem problem : changed) {
            jdbc.sql("""
                            update contest_problem set (external_id, title, label, colour, colour_name, points)
                                = (?, case when problem_id is null then ? else title end, ?, ?, nullif(?, ?), ?)
                            where id = ?""")
                    .param(problem.externalId())
                    .param(problem.title())
                    .params(problem.label(), problem.colour())
                    .params(problem.colourName(), ColourNames.nearest(problem.colour()))
                    .params(problem.points(), problem.id())
                    .update();
        }
    }

    /** Keeps the limit that a list gives the problem with this external id, for a package that comes without the list. */
    public void noteListedTimeLimit(long contestId, String externalId, Duration limit) {
        jdbc.sql("""
                        update contest_problem set listed_time_limit_ms = :limit
                        where (contest_id, external_id) = (:contest, :id) and listed_time_limit_ms is distinct from :limit""")
                .param("limit", limit.toMillis())
                .param("contest", contestId)
                .param("id", externalId)
                .update();
    }

    /** Of the problem with this external id, or else this label. */
    public Optional<Duration> listedTimeLimit(long contestId, String name) {
        return jdbc.sql("""
                        select listed_time_limit_ms from contest_problem
                        where contest_id = :contest and lower(:name) in (lower(external_id), lower(label))
                        order by lower(external_id) = lower(:name) desc nulls last limit 1""")
                .param("contest", contestId)
                .param("name", name)
                .query(Long.class)
                .optional()
                .map(Duration::ofMillis);
    }

    public boolean removeIfUntried(ContestProblem problem) {
        return jdbc.sql(
                                "delete from contest_problem p where id = ? and not exists (select from contest_run where contest_problem_id = p.id)")
                        .param(problem.id())
                        .update()
                > 0;
    }

    public Optional<ContestProblem> find(long contestId, long problemId) {
        return jdbc.sql("""
                        select cp.id, problem_id, slug, p.title, titles, label, colour, points, withdrawn, external_id,
                            colour_name
                        from contest_problem cp join problem p on p.id = problem_id
                        where contest_id = ? and problem_id = ?""").params(contestId, problemId).query(PROBLEM).optional();
    }

    public boolean entrusted(ContestProblem problem) {
        return jdbc.sql("select entrusted from contest_problem where id = ?")
                .param(problem.id())
                .query(Boolean.class)
                .single();
    }
}
