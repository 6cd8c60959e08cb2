package dev.gavel.site.account;

import static java.util.Objects.requireNonNull;

import dev.gavel.site.platform.web.RefusedException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The personal details of a whole class list, in a statement or two. */
@Component
public class BulkDetails {
    /** @param listedEmail the address that an admin gave, whatever the owner has chosen since */
    public record Known(
            Account account,
            PersonalDetails details,
            @Nullable String listedEmail,
            boolean erased) {
        /** Leaves out the address. */
        @Override
        public String toString() {
            return account.username();
        }
    }

    private final JdbcClient db;
    private final BulkAccounts accounts;
    private final ApplicationEventPublisher events;

    BulkDetails(JdbcClient db, BulkAccounts accounts, ApplicationEventPublisher events) {
        this.db = db;
        this.accounts = accounts;
        this.events = events;
    }

    /** The accounts that have one of these usernames or ids, or for which one of these addresses is verified or listed. */
    public List<Known> find(
            Collection<String> usernames, Collection<String> addresses, Collection<String> externalIds) {
        return db.sql("""
                        SELECT * FROM account WHERE id IN (
                            SELECT id FROM account WHERE lower(username COLLATE "C") = ANY (:usernames)
                            UNION SELECT id FROM account WHERE email_verified AND lower(email COLLATE "C") = ANY (:addresses)
                            UNION SELECT id FROM account WHERE lower(listed_email COLLATE "C") = ANY (:addresses)
                            UNION SELECT id FROM account WHERE lower(external_id) IN (SELECT lower(unnest(:ids::text[]))))
                        ORDER BY id""")
                .param("usernames", keys(usernames))
                .param("addresses", keys(addresses))
                .param("ids", externalIds.toArray(String[]::new))
                .query(BulkDetails::read)
                .list();
    }

    /**
     * Gives each account the details that it lacks. What it has stays, except for an unverified address that an admin
     * gave, so that a typing mistake in a list can be mended.
     *
     * @param listed by account id; the caller has checked the values
     */
    @Transactional
    public void complete(Viewer admin, Map<Long, PersonalDetails> listed) {
        BulkAccounts.requireAdmin(admin);
        List<Known> changed = new ArrayList<>();
        List<Long> readdressed = new ArrayList<>();
        for (Known before : lock(listed)) {
            long id = before.account().id();
            Known after = completed(before, requireNonNull(listed.get(id)));
            if (after.equals(before) || before.erased()) continue;
            changed.add(after);
            String address = before.details().email();
            if (address != null && !address.equals(after.details().email())) readdressed.add(id);
        }
        if (changed.isEmpty()) return;
        store(changed);
        readdressed.forEach(id -> events.publishEvent(new EmailAddressChanged(id)));
        accounts.log(
                admin,
                "Imported personal details",
                changed.stream().map(known -> known.account().username()).toList());
    }

    private static Known completed(Known stored, PersonalDetails listed) {
        PersonalDetails had = stored.details();
        boolean relisted = listed.email() != null && !AccountDetails.isSameEmail(listed.email(), stored.listedEmail());
        boolean ownersChoice = had.emailVerified() || !AccountDetails.isSameEmail(had.email(), stored.listedEmail());
        return new Known(
                stored.account(),
                new PersonalDetails(
                        had.name() != null ? had.name() : listed.name(),
                        relisted && !ownersChoice ? listed.email() : had.email(),
                        had.emailVerified(),
                        had.externalId() != null ? had.externalId() : listed.externalId(),
                        had.language()),
                relisted ? listed.email() : stored.listedEmail(),
                stored.erased());
    }

    private List<Known> lock(Map<Long, PersonalDetails> listed) {
        return db.sql("SELECT * FROM account WHERE id = ANY (?) ORDER BY id FOR NO KEY UPDATE")
                .param(listed.keySet().stream()
                        .filter(id -> !PersonalDetails.NONE.equals(listed.get(id)))
                        .mapToLong(id -> id)
                        .toArray())
                .query(BulkDetails::read)
                .list();
    }

    private void store(List<Known> changed) {
        try {
            db.sql("""
                            UPDATE account SET (name, email, listed_email, external_id)
                                = (given.name, given.email, given.listed_email, given.external_id)
                            FROM unnest(?::bigint[], ?::text[], ?::text[], ?::text[], ?::text[])
                                AS given (id, name, email, listed_email, external_id)
                            WHERE account.id = given.id""")
                    .param(changed.stream().mapToLong(it -> it.account().id()).toArray())
                    .param(changed.stream().map(it -> it.details().name()).toArray(String[]::new))
                    .param(changed.stream().map(it -> it.details().email()).toArray(String[]::new))
                    .param(changed.stream().map(Known::listedEmail).toArray(String[]::new))
                    .param(changed.stream().map(it -> it.details().externalId()).toArray(String[]::new))
                    .update();
        } catch (DuplicateKeyException _) {
            // Without the cause, whose message holds the id.
            throw RefusedException.invalid("One of these external ids has just been given to another account.");
        }
    }

    private static Known read(ResultSet row, int number) throws SQLException {
        return new Known(
                BulkAccounts.read(row, number),
                AccountDetails.read(row),
                row.getString("listed_email"),
                row.getObject("erased_at") != null);
    }

    private static String[] keys(Collection<String> texts) {
        return texts.stream().map(BulkAccounts::key).toArray(String[]::new);
    }
}
