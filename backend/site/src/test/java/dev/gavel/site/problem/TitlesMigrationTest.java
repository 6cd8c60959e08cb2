package dev.gavel.site.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.platform.database.DatabaseLogin;
import dev.gavel.site.platform.database.TestDatabase;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

@Tag("integration")
class TitlesMigrationTest {
    @Test
    void problemsFromSchema26GetTheirTitlesThoughAStatementHasANul() {
        DatabaseLogin site = TestDatabase.create();
        JdbcClient db = JdbcClient.create(site.dataSource());
        Flyway.configure().dataSource(site.dataSource()).target("26").load().migrate();
        db.sql("""
                with problems as (
                    insert into problem (slug, title, version_id, created_at)
                    values ('both', 'Tree', 1, now()), ('none', 'None', 2, now()))
                insert into problem_version (id, problem_id, number, plan, presentation, solutions, created_at)
                values (1, 1, 1, '{}', ?::json, '[]', now()), (2, 2, 1, '{}', '{"statements": []}', '[]', now())""").param("""
                        {"listing": {"title": "Tree"}, "statements": [
                          {"language": "en", "title": "Tree", "markdown": "a\\u0000b \\\\\\u0000"},
                          {"language": "ru", "title": "Ёлка \\\\u0000", "markdown": ""},
                          {"language": "sv", "title": "", "markdown": ""}]}""").update();

        Flyway.configure().dataSource(site.dataSource()).load().migrate();

        var titles = db.sql("select titles from problem order by id")
                .query((row, _) -> ProblemTitles.read(row))
                .list();
        assertThat(titles.getFirst().entries()).containsExactly("en ", "ru Ёлка \\u0000", "sv ");
        assertThat(titles.getLast()).isEqualTo(ProblemTitles.NONE);
    }
}
