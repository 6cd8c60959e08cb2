package dev.gavel.site.submission.intake;

import dev.gavel.site.account.PersonalData;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A key is the person's own text, and comes with a hash of their source. */
@Component
class IdempotencyKeyEraser implements PersonalData {

    private final JdbcClient jdbc;

    IdempotencyKeyEraser(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void erase(Erasure erasure) {
        jdbc.sql("delete from submission_key where account_id = ?")
                .param(erasure.accountId())
                .update();
    }
}
