package dev.gavel.site.account;

import static java.util.stream.Collectors.toMap;

import dev.gavel.site.platform.web.RefusedException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Thousands of accounts in one statement. Only an admin makes accounts or gives out passwords. */
@Component
public class BulkAccounts {
    private static final int NAMES_PER_ENTRY = 100;

    private final JdbcClient db;
    private final AuditLog audit;
    private final Clock clock;

    BulkAccounts(JdbcClient db, AuditLog audit, Clock clock) {
        this.db = db;
        this.audit = audit;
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
                        INSERT INTO account (username, password_hash, created_at)
                        SELECT name, hash, ? FROM unnest(?, ?) AS given (name, hash) ORDER BY lower(name)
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

    /** Every name, so that a search of the log finds it, in entries that are neither thousands nor pages long. */
    void log(Viewer admin, String action, Collection<String> usernames) {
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

    static void requireAdmin(Viewer viewer) {
        if (!viewer.isAdmin()) {
            throw RefusedException.forbidden("Only an admin can make accounts or set passwords.");
        }
    }
}
