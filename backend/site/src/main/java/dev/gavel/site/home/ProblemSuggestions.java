package dev.gavel.site.home;

import dev.gavel.packaging.Difficulty;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.problem.ProblemTitles;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Problems to try next. */
@Component
class ProblemSuggestions {
    record Suggestion(String slug, String title, @Nullable Difficulty difficulty) {}

    private final JdbcClient jdbc;

    ProblemSuggestions(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Of equally easy ones, those that are solved most often. */
    List<Suggestion> easiestUnsolved(@Nullable Viewer viewer, int limit) {
        return jdbc.sql("""
                        select slug, title, titles, difficulty from problem left join problem_tally on problem_id = id
                        where published and id not in (select problem_id from solve where account_id = ?)
                        order by array_position('{EASY,MEDIUM,HARD}', difficulty), coalesce(solved, 0) desc, id limit ?""")
                .param(viewer == null ? null : viewer.id())
                .param(limit)
                .query(ProblemSuggestions::suggestion)
                .list();
    }

    private static Suggestion suggestion(ResultSet row, int number) throws SQLException {
        String difficulty = row.getString("difficulty");
        return new Suggestion(
                row.getString("slug"),
                ProblemTitles.read(row).forReader(row.getString("title")),
                difficulty == null ? null : Difficulty.valueOf(difficulty));
    }
}
