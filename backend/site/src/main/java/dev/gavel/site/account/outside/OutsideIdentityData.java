package dev.gavel.site.account.outside;

import dev.gavel.site.account.PersonalData;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Who a person is at providers. After an erasure, signing in there makes a new account. */
@Component
class OutsideIdentityData implements PersonalData {

    private final JdbcClient db;

    OutsideIdentityData(JdbcClient db) {
        this.db = db;
    }

    @Override
    public void export(Archive archive) {
        archive.rows("account/identities.json", """
                select issuer, subject, label, linked_at from outside_identity where account_id = :account
                order by linked_at""");
    }

    @Override
    public void erase(Erasure erasure) {
        db.sql("""
                        with gone as (delete from outside_identity where account_id = ? returning issuer, subject)
                        delete from pending_identity where (issuer, subject) in (select * from gone)""").param(erasure.accountId()).update();
    }
}
