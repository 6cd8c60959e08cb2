package dev.gavel.site.account;

import dev.gavel.site.platform.database.SqlTimes;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads the account behind a session or a token. Every request does, so it is plain SQL, which costs less than JPA. */
@Component
public class RequestAccounts {
    private final JdbcClient jdbc;

    RequestAccounts(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Empty if the account is disabled. */
    public Optional<AccountCredentials> enabled(long id) {
        return jdbc.sql("""
                        select username, role, created_at, password_hash, session_epoch, two_step_state(id)
                        from account where id = ? and not disabled""")
                .param(id)
                .query((row, _) -> new AccountCredentials(
                        new Account(
                                id,
                                row.getString("username"),
                                Role.valueOf(row.getString("role")),
                                false,
                                SqlTimes.instant(row, "created_at")),
                        row.getString("password_hash"),
                        row.getInt("session_epoch"),
                        AccountCredentials.SecondStep.valueOf(row.getString("two_step_state"))))
                .optional();
    }
}
