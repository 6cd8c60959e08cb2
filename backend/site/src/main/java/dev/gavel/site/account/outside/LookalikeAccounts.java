package dev.gavel.site.account.outside;

import java.text.Normalizer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds out whether someone who signs in for the first time may have an account already. That proves nothing. */
@Component
class LookalikeAccounts {
    private final JdbcClient db;

    LookalikeAccounts(JdbcClient db) {
        this.db = db;
    }

    /**
     * Any ordinary account with no identity yet may be theirs, since a class list and a provider often spell a person
     * differently, and two accounts cannot be merged. Any other must look like theirs. An address counts only if the
     * provider verified it, or anyone could try whether an address is known here.
     */
    boolean existFor(OutsidePerson person) {
        return db.sql("""
                        SELECT EXISTS (
                            SELECT FROM account a
                            WHERE ((lower(:email) IN (lower(email), lower(listed_email)) OR lower(external_id) = lower(:id))
                                   AND NOT EXISTS (SELECT FROM outside_identity WHERE account_id = a.id AND issuer = :issuer))
                               OR (((role = 'USER' AND NOT disabled)
                                    OR lower(name) = lower(:name) OR lower(username) = lower(:username))
                                   AND NOT EXISTS (SELECT FROM outside_identity WHERE account_id = a.id)))""")
                .param("email", person.emailVerified() ? person.email() : "")
                .param("id", person.externalId())
                .param("issuer", person.issuer())
                .param("name", Normalizer.normalize(person.name(), Normalizer.Form.NFC))
                .param("username", person.username())
                .query(Boolean.class)
                .single();
    }
}
