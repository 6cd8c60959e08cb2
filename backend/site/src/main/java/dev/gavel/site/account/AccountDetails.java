package dev.gavel.site.account;

import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.RefusedException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/**
 * Reads and changes {@link PersonalDetails}. It does not ask who may see them. A null or blank value removes a detail,
 * and a wrong one throws {@link RefusedException} for the field {@code name}, {@code email} or {@code externalId}. The
 * audit log learns which detail changed, and never its value.
 */
@Component
public class AccountDetails {
    private static final String COLUMNS = "name, email, email_verified, external_id, page_language";

    private final JdbcClient db;
    private final AuditLog audit;
    private final ApplicationEventPublisher events;

    AccountDetails(JdbcClient db, AuditLog audit, ApplicationEventPublisher events) {
        this.db = db;
        this.audit = audit;
        this.events = events;
    }

    /** {@link PersonalDetails#NONE} if there is no such account. */
    public PersonalDetails of(long accountId) {
        return of(List.of(accountId)).getOrDefault(accountId, PersonalDetails.NONE);
    }

    /** By account id, in one statement. */
    public Map<Long, PersonalDetails> of(Collection<Long> accountIds) {
        Map<Long, PersonalDetails> found = new HashMap<>();
        db.sql("SELECT id, " + COLUMNS + " FROM account WHERE id = ANY (?)")
                .param(accountIds.toArray(Long[]::new))
                .query(row -> {
                    found.put(row.getLong("id"), read(row));
                });
        return found;
    }

    /** The address that an admin or a class list gave, which stays when the owner chooses another. */
    public Optional<String> listedEmail(long accountId) {
        return db.sql("SELECT listed_email FROM account WHERE id = ? AND listed_email IS NOT NULL")
                .param(accountId)
                .query(String.class)
                .optional();
    }

    /** Letter case does not matter. The account may be disabled. */
    public Optional<Account> findByVerifiedEmail(String address) {
        if (!PersonalDetails.isEmail(address.strip())) return Optional.empty();
        return db.sql("SELECT * FROM account WHERE email_verified AND lower(email COLLATE \"C\") = ?")
                .param(BulkAccounts.key(address.strip()))
                .query(BulkAccounts::read)
                .optional();
    }

    @Transactional(noRollbackFor = RefusedException.class)
    public void setName(long accountId, @Nullable String name) {
        if (storeName(accountId, checkedName(name))) audit.recordOwn(accountId, "Changed their name", "");
    }

    /** The new address is unverified. Returns whether it is another than before, letter case aside. */
    @Transactional(noRollbackFor = RefusedException.class)
    public boolean setEmail(long accountId, @Nullable String address) {
        boolean changed = storeEmail(accountId, checkedEmail(address));
        if (changed) audit.recordOwn(accountId, "Changed their email address", "");
        return changed;
    }

    /**
     * Notes that the owner has proved to read this mailbox. False, and nothing changes, if the account's address is
     * another by now, or if another account has verified this one.
     */
    @Transactional(noRollbackFor = RefusedException.class)
    public boolean verifyEmail(long accountId, String address) {
        PersonalDetails current = lock(accountId);
        if (!isSameEmail(current.email(), address.strip())) return false;
        if (current.emailVerified()) return true;
        takeTurns("verified email " + address.strip());
        if (findByVerifiedEmail(address).isPresent()) return false;
        db.sql("UPDATE account SET email_verified = true WHERE id = ?")
                .param(accountId)
                .update();
        audit.recordOwn(accountId, "Confirmed their email address", "");
        return true;
    }

    /** For what an identity provider says. Refuses an id that another account has. */
    @Transactional(noRollbackFor = RefusedException.class)
    public void setExternalId(long accountId, @Nullable String externalId) {
        if (storeExternalId(accountId, checkedExternalId(externalId))) {
            audit.recordOwn(accountId, "Got another external id", "");
        }
    }

    /** Null leaves the choice to the browser. */
    public void setLanguage(long accountId, @Nullable String tag) {
        db.sql("UPDATE account SET page_language = ? WHERE id = ? AND erased_at IS NULL")
                .param(tag)
                .param(accountId)
                .update();
    }

    /** Sets all three, or none. */
    @Transactional
    public void editBy(Viewer admin, Account account, String name, String address, String externalId) {
        List<String> changed = new ArrayList<>();
        if (storeName(account.id(), checkedName(name))) changed.add("name");
        if (storeExternalId(account.id(), checkedExternalId(externalId))) changed.add("external id");
        if (storeEmail(account.id(), checkedEmail(address))) {
            db.sql("UPDATE account SET listed_email = email WHERE id = ?")
                    .param(account.id())
                    .update();
            changed.add("email address");
        }
        if (changed.isEmpty()) return;
        audit.record(null, admin, "Changed personal details", account.username() + ": " + String.join(", ", changed));
    }

    /** Removes every detail. */
    @Transactional
    public void erase(long accountId) {
        boolean hadEmail = of(accountId).email() != null;
        db.sql("""
                        UPDATE account SET name = NULL, email = NULL, email_verified = false, listed_email = NULL,
                            external_id = NULL, page_language = NULL
                        WHERE id = ?""").param(accountId).update();
        if (hadEmail) events.publishEvent(new EmailAddressChanged(accountId));
    }

    /** Whether two addresses, either of which may be absent, name one mailbox. */
    public static boolean isSameEmail(@Nullable String one, @Nullable String other) {
        if (one == null || other == null) return one == null && other == null;
        return PersonalDetails.isEmail(one) && PersonalDetails.isEmail(other) && one.equalsIgnoreCase(other);
    }

    /** The name as it would be stored. */
    public static @Nullable String checkedName(@Nullable String typed) {
        String name = tidy(typed);
        if (name == null || name.length() <= PersonalDetails.MAX_LENGTH) return name;
        throw RefusedException.invalidField("name", Messages.text("people.name.too-long", PersonalDetails.MAX_LENGTH));
    }

    /** The address as it would be stored. */
    public static @Nullable String checkedEmail(@Nullable String typed) {
        String address = tidy(typed);
        if (address == null || PersonalDetails.isEmail(address)) return address;
        throw RefusedException.invalidField("email", Messages.text("people.email.invalid"));
    }

    /** The id as it would be stored. */
    public static @Nullable String checkedExternalId(@Nullable String typed) {
        String id = tidy(typed);
        if (id == null || id.length() <= PersonalDetails.MAX_LENGTH) return id;
        throw RefusedException.invalidField("externalId", "An external id has at most 100 characters.");
    }

    static PersonalDetails read(ResultSet row) throws SQLException {
        return new PersonalDetails(
                row.getString("name"),
                row.getString("email"),
                row.getBoolean("email_verified"),
                row.getString("external_id"),
                row.getString("page_language"));
    }

    private boolean storeName(long accountId, @Nullable String name) {
        if (Objects.equals(lock(accountId).name(), name)) return false;
        db.sql("UPDATE account SET name = ? WHERE id = ?")
                .param(name)
                .param(accountId)
                .update();
        return true;
    }

    private boolean storeEmail(long accountId, @Nullable String address) {
        String before = lock(accountId).email();
        if (Objects.equals(before, address)) return false;
        boolean same = isSameEmail(before, address);
        db.sql("UPDATE account SET email = ?, email_verified = email_verified AND ? WHERE id = ?")
                .param(address)
                .params(same, accountId)
                .update();
        if (!same) events.publishEvent(new EmailAddressChanged(accountId));
        return !same;
    }

    private boolean storeExternalId(long accountId, @Nullable String externalId) {
        if (Objects.equals(lock(accountId).externalId(), externalId)) return false;
        // Asked first, since a refusal by the index also ends the caller's transaction.
        boolean taken = db.sql("SELECT EXISTS (SELECT FROM account WHERE lower(external_id) = lower(?) AND id <> ?)")
                .param(externalId)
                .param(accountId)
                .query(Boolean.class)
                .single();
        if (taken) throw externalIdTaken();
        try {
            db.sql("UPDATE account SET external_id = ? WHERE id = ?")
                    .param(externalId)
                    .param(accountId)
                    .update();
        } catch (DuplicateKeyException _) {
            // Without the cause, whose message holds the id.
            throw externalIdTaken();
        }
        return true;
    }

    private PersonalDetails lock(long accountId) {
        return db.sql("SELECT " + COLUMNS + " FROM account WHERE id = ? AND erased_at IS NULL FOR NO KEY UPDATE")
                .param(accountId)
                .query((row, _) -> read(row))
                .optional()
                .orElseThrow(Accounts::erased);
    }

    /** Two who claim one thing at the same moment queue up here, and the second then sees the first's claim. */
    private void takeTurns(String claim) {
        db.sql("SELECT pg_advisory_xact_lock(hashtextextended(?, 0))")
                .param(BulkAccounts.key(claim))
                .query(_ -> {});
    }

    private static RefusedException externalIdTaken() {
        return RefusedException.invalidField("externalId", "Another account has that external id.");
    }

    private static @Nullable String tidy(@Nullable String typed) {
        String text = typed == null ? "" : Normalizer.normalize(Cleaning.NAME.apply(typed), Normalizer.Form.NFC);
        return text.isEmpty() ? null : text;
    }
}
