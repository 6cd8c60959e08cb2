package dev.gavel.site.contest.affiliation;

import java.util.Collection;
import java.util.List;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The categories that a contest's files have described. Entrants may have others too. */
@Component
public class Categories {
    private final JdbcClient jdbc;

    Categories(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public List<Category> of(long contestId) {
        return jdbc.sql("""
                        select external_id as id, name, icpc_id, hidden from contest_category
                        where contest_id = ? order by external_id""")
                .param(contestId)
                .query(new SimplePropertyRowMapper<>(Category.class))
                .list();
    }

    /** Adds them, or changes those with their ids. No two of a contest may end up with one name. */
    public void save(long contestId, Collection<Category> categories) {
        jdbc.sql("""
                        insert into contest_category (contest_id, external_id, name, icpc_id, hidden)
                        select ?, * from unnest(?::text[], ?::text[], ?::text[], ?::boolean[])
                        on conflict (contest_id, external_id) do update
                        set (name, icpc_id, hidden) = (excluded.name, excluded.icpc_id, excluded.hidden)""")
                .param(contestId)
                .param(categories.stream().map(Category::id).toArray(String[]::new))
                .param(categories.stream().map(Category::name).toArray(String[]::new))
                .param(categories.stream().map(Category::icpcId).toArray(String[]::new))
                .param(categories.stream().map(Category::hidden).toArray(Boolean[]::new))
                .update();
    }
}
