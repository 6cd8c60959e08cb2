package dev.gavel.site.account;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.gavel.site.platform.web.RefusedException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Thousands of accounts in one statement. Only an admin makes accounts, or gives them passwords or details. */
@Component
public class BulkAccounts {
    /**
     * An account, with all by which a class list can find it.
     *
     * @param listedEmail the address that an admin gave, whatever the owner has chosen since
     * @param madeByAdmin by hand or by an import, so that its owner did not choose the username
     */
    public record Known(
            Account account,
            PersonalDetails details,
            @Nullable String listedEmail,
            boolean madeByAdmin,
            boolean erased) {
        /** Leaves out the address. */
        @Override
        public String toString() {
            return account.username();
        }
    }

    private static final int NAMES_PER_ENTRY = 100;

    private final JdbcClient db;
    private final AuditLog audit;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    BulkAccounts(JdbcClient db, AuditLog audit, ApplicationEventPublisher events, Clock clock) {
        this.db = db;
        this.audit = audit;
        this.events = events;
        this.clock = clock;
    }

    /** What two spellings of one username have in common. */
    public static String key(String username) {
        return username.toLowerCase(Locale.ROOT);
    }

    /** Those that exist, by {@link #key}. */
    public Map<String, Account> find(Collection<String> usernames) {
        String[] keys = usernames.stream()
                .filter(Accounts::isUsername)
                .map(BulkAccounts::key)
                .toArray(String[]::new);
        return db
                .sql("SELECT * FROM account WHERE lower(username COLLATE \"C\") = ANY (?)")
                .param(keys)
                .query(BulkAccounts::read)
                .list()
                .stream()
                .collect(toMap(account -> key(account.username()), account -> account));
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
                .query(BulkAccounts::readKnown)
                .list();
    }

    /**
     * Gives each account the details that it lacks. What it has stays, except for an unverified address that an admin
     * gave, so that a typing mistake in a list can be mended.
     *
     * @param listed by account id; the caller has checked the values
     */
    @Transactional
    public void completeDetails(Viewer admin, Map<Long, PersonalDetails> listed) {
        requireAdmin(admin);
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
        storeDetails(changed);
        readdressed.forEach(id -> events.publishEvent(new EmailAddressChanged(id)));
        log(
                admin,
                "Imported personal details",
                changed.stream().map(known -> known.account().username()).toList());
    }

    /** By {@link #key}, of those of these accounts that have a password. For an admin to check a list of passwords. */
    public Map<String, String> passwordHashes(Viewer admin, Collection<String> usernames) {
        requireAdmin(admin);
        Map<String, String> hashes = new HashMap<>();
        db.sql(
                        "SELECT username, password_hash FROM account WHERE lower(username COLLATE \"C\") = ANY (?) AND password_hash IS NOT NULL")
                .param(keys(usernames))
                .query(row -> {
                    hashes.put(key(row.getString("username")), row.getString("password_hash"));
                });
        return hashes;
    }

    /** Until the transaction ends, so that no two imports both find a person missing. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void awaitOtherImports() {
        db.sql("SELECT pg_advisory_xact_lock(hashtextextended('account import', 0))")
                .query(_ -> {});
    }

    /** Makes ordinary users, all or none. */
    @Transactional
    public void create(Viewer admin, Map<String, HashedPassword> passwords) {
        insert(admin, passwords.keySet(), hashes(passwords));
    }

    /** Likewise, for people who will be invited or sign in elsewhere. */
    @Transactional
    public void createWithoutPasswords(Viewer admin, Collection<String> usernames) {
        insert(admin, usernames, new String[0]);
    }

    /** @param hashes one for each, or none at all */
    private void insert(Viewer admin, Collection<String> usernames, String[] hashes) {
        if (usernames.isEmpty()) return;
        requireAdmin(admin);
        for (String username : usernames) {
            Accounts.objectionToNew(username).ifPresent(objection -> {
                throw RefusedException.invalidField("username", objection);
            });
        }
        // In one order, so that two imports of the same names queue up and do not deadlock.
        int made = db.sql("""
                        INSERT INTO account (username, password_hash, created_at, made_by_admin)
                        SELECT name, hash, ?, true FROM unnest(?, ?) AS given (name, hash) ORDER BY lower(name)
                        ON CONFLICT DO NOTHING""")
                .param(OffsetDateTime.now(clock))
                .param(usernames.toArray(String[]::new))
                .param(hashes)
                .update();
        if (made != usernames.size()) {
            throw RefusedException.invalidField("username", "One of these usernames has just been taken.");
        }
        log(admin, "Created accounts", usernames);
    }

    /** Replaces ordinary users' passwords, all or none. Their sessions, API tokens and reset links end. */
    @Transactional
    public void recover(Viewer admin, Map<String, HashedPassword> passwords) {
        if (passwords.isEmpty()) return;
        requireAdmin(admin);
        if (replacePasswords(passwords, Role.USER) != passwords.size()) {
            throw RefusedException.invalidField("username", "One of these accounts is not an ordinary user's.");
        }
        log(admin, "Gave out new passwords", passwords.keySet());
    }

    /** What {@link Accounts#recover} does, for those of these accounts that have one of the roles. Returns how many. */
    int replacePasswords(Map<String, HashedPassword> passwords, Role... roles) {
        return db.sql("""
                        WITH changed AS (
                            UPDATE account SET password_hash = hash, session_epoch = session_epoch + 1
                            FROM unnest(?, ?) AS given (key, hash)
                            WHERE lower(username COLLATE "C") = key AND role = ANY (?) AND erased_at IS NULL
                            RETURNING id),
                        links AS (DELETE FROM reset_link WHERE account_id IN (SELECT id FROM changed)),
                        tokens AS (DELETE FROM api_token WHERE account_id IN (SELECT id FROM changed))
                        SELECT count(*) FROM changed""")
                .param(passwords.keySet().stream().map(BulkAccounts::key).toArray(String[]::new))
                .param(hashes(passwords))
                .param(Stream.of(roles).map(Role::name).toArray(String[]::new))
                .query(Integer.class)
                .single();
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
                stored.madeByAdmin(),
                stored.erased());
    }

    private List<Known> lock(Map<Long, PersonalDetails> listed) {
        return db.sql("SELECT * FROM account WHERE id = ANY (?) ORDER BY id FOR NO KEY UPDATE")
                .param(listed.keySet().stream()
                        .filter(id -> !PersonalDetails.NONE.equals(listed.get(id)))
                        .mapToLong(id -> id)
                        .toArray())
                .query(BulkAccounts::readKnown)
                .list();
    }

    private void storeDetails(List<Known> changed) {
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

    private static Known readKnown(ResultSet row, int number) throws SQLException {
        return new Known(
                read(row, number),
                AccountDetails.read(row),
                row.getString("listed_email"),
                row.getBoolean("made_by_admin"),
                row.getObject("erased_at") != null);
    }

    private static String[] keys(Collection<String> texts) {
        return texts.stream().map(BulkAccounts::key).toArray(String[]::new);
    }

    /** Every name, so that a search of the log finds it, in entries that are neither thousands nor pages long. */
    private void log(Viewer admin, String action, Collection<String> usernames) {
        usernames.stream()
                .sorted()
                .gather(Gatherers.windowFixed(NAMES_PER_ENTRY))
                .forEach(names -> audit.record(null, admin, action, String.join(", ", names)));
    }

    /** For the few queries that are plain SQL. */
    static Account read(ResultSet row, int number) throws SQLException {
        return new Account(
                row.getLong("id"),
                row.getString("username"),
                Role.valueOf(row.getString("role")),
                row.getBoolean("disabled"),
                row.getObject("created_at", OffsetDateTime.class).toInstant());
    }

    private static String[] hashes(Map<String, HashedPassword> passwords) {
        return passwords.values().stream().map(HashedPassword::hash).toArray(String[]::new);
    }

    private static void requireAdmin(Viewer viewer) {
        if (!viewer.isAdmin()) {
            throw RefusedException.forbidden("Only an admin can make accounts or set passwords.");
        }
    }
}
