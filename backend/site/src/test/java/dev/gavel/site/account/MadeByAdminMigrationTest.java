package dev.gavel.site.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.platform.database.DatabaseLogin;
import dev.gavel.site.platform.database.TestDatabase;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

@Tag("integration")
class MadeByAdminMigrationTest {
    @Test
    void theAuditLogOfSchema26TellsWhichAccountsAnAdminMade() {
        DatabaseLogin site = TestDatabase.create();
        JdbcClient db = JdbcClient.create(site.dataSource());
        Flyway.configure().dataSource(site.dataSource()).target("26").load().migrate();
        db.sql("""
                insert into account (username) values ('boss'), ('Ann'), ('bo'), ('cy'), ('Author'), ('di');
                insert into audit_entry (account_id, at, action, detail) values
                    (1, now(), 'Created an account', 'Ann: Author'),
                    (1, now(), 'Created accounts', 'bo, cy'),
                    (1, now(), 'Issued a reset link', 'di')""").update();

        Flyway.configure().dataSource(site.dataSource()).load().migrate();

        assertThat(db.sql("select username from account where made_by_admin")
                        .query(String.class)
                        .list())
                .containsExactlyInAnyOrder("Ann", "bo", "cy");
    }
}
