package dev.gavel.site.account;

import dev.gavel.site.platform.database.SqlTimes;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Stores the accounts' second steps, and logs each change in the caller's transaction. The rules are in {@code
 * account.twostep}. It is plain SQL, so that the command line can use it too.
 */
@Component
public class SecondSteps {
    private static final int RECOVERY_CODES = 10;

    /**
     * An account's second step.
     *
     * @param lastStep the time step of the last code that was accepted
     * @param wrongCodes since the last right one
     */
    public record Enrolment(
            String appKey,
            long lastStep,
            int recoveryCodesLeft,
            int wrongCodes,
            @Nullable Instant lastWrongAt,
            Instant enabledAt) {
        /** Leaves out the key. */
        @Override
        public String toString() {
            return "Enrolment";
        }
    }

    private final JdbcClient db;
    private final AuditLog audit;
    private final Clock clock;

    SecondSteps(JdbcClient db, AuditLog audit, Clock clock) {
        this.db = db;
        this.audit = audit;
        this.clock = clock;
    }

    public Optional<Enrolment> of(long accountId) {
        return read(accountId, "");
    }

    /** Makes all who offer a code for this account take turns, on every node. */
    public Optional<Enrolment> lock(long accountId) {
        return read(accountId, " for update");
    }

    private Optional<Enrolment> read(long accountId, String lock) {
        return db.sql("select *, cardinality(recovery_hashes) as codes_left from two_step where account_id = ?" + lock)
                .param(accountId)
                .query((row, _) -> new Enrolment(
                        row.getString("app_key"),
                        row.getLong("last_step"),
                        row.getInt("codes_left"),
                        row.getInt("wrong_codes"),
                        SqlTimes.optionalInstant(row, "last_wrong_at"),
                        SqlTimes.instant(row, "enabled_at")))
                .optional();
    }

    /**
     * Turns it on, raises the account's epoch by one, and returns the recovery codes. Empty if the account has left
     * that epoch, as it has if it was turned on meanwhile.
     */
    public Optional<List<String>> enrol(long accountId, int epoch, String appKey, long step) {
        List<String> codes = newRecoveryCodes();
        int made = db.sql("""
                        with raised as (
                            update account set session_epoch = session_epoch + 1
                            where id = :id and session_epoch = :epoch
                              and not exists (select from two_step where account_id = :id)
                            returning id)
                        insert into two_step (account_id, app_key, last_step, recovery_hashes, enabled_at)
                        select id, :key, :step, :hashes, :now from raised""")
                .param("id", accountId)
                .param("epoch", epoch)
                .param("key", appKey)
                .param("step", step)
                .param("hashes", hashes(accountId, codes))
                .param("now", OffsetDateTime.now(clock))
                .update();
        if (made == 0) return Optional.empty();
        audit.recordOwn(accountId, "Turned on two-step sign-in", "");
        return Optional.of(codes);
    }

    public void useStep(long accountId, long step) {
        db.sql("update two_step set last_step = ?, wrong_codes = 0, last_wrong_at = null where account_id = ?")
                .params(step, accountId)
                .update();
    }

    /** Returns whether it was one of those that are left. The code is in lower case. */
    public boolean useRecoveryCode(long accountId, String code) {
        int used = db.sql("""
                        update two_step
                        set recovery_hashes = array_remove(recovery_hashes, :hash), wrong_codes = 0, last_wrong_at = null
                        where account_id = :id and :hash = any (recovery_hashes)""")
                .param("id", accountId)
                .param("hash", hash(accountId, code))
                .update();
        if (used > 0) audit.recordOwn(accountId, "Used a recovery code", "");
        return used > 0;
    }

    /** The last free guess, after which the account has to wait, also goes to the audit log. */
    public void countWrongCode(long accountId, boolean lastFree) {
        db.sql("update two_step set wrong_codes = wrong_codes + 1, last_wrong_at = ? where account_id = ?")
                .params(OffsetDateTime.now(clock), accountId)
                .update();
        if (lastFree) audit.recordOwn(accountId, "Reached the limit on wrong two-step codes", "");
    }

    /** The earlier ones stop working. */
    public List<String> renewRecoveryCodes(long accountId) {
        List<String> codes = newRecoveryCodes();
        db.sql("update two_step set recovery_hashes = ? where account_id = ?")
                .param(hashes(accountId, codes))
                .param(accountId)
                .update();
        audit.recordOwn(accountId, "Renewed their recovery codes", "");
        return codes;
    }

    /** For its owner. */
    public void turnOff(long accountId) {
        if (delete(accountId)) audit.recordOwn(accountId, "Turned off two-step sign-in", "");
    }

    /** Also ends the account's sessions, since one may be on the phone that was lost. */
    public void removeBy(Viewer admin, Account account) {
        // The account's row first, in the order in which every other change locks the two.
        db.sql("""
                        update account set session_epoch = session_epoch + 1
                        where id = :id and exists (select from two_step where account_id = :id)""").param("id", account.id()).update();
        if (delete(account.id())) audit.record(null, admin, "Removed a second step", account.username());
    }

    /** Returns whether the account had one. */
    boolean removeOnCommandLine(long accountId) {
        boolean had = delete(accountId);
        if (had) audit.recordOwn(accountId, "Had their second step removed on the server's command line", "");
        return had;
    }

    /** Logs nothing. Returns whether the account had one. */
    public boolean delete(long accountId) {
        return db.sql("delete from two_step where account_id = ?")
                        .param(accountId)
                        .update()
                > 0;
    }

    private static List<String> newRecoveryCodes() {
        return Stream.generate(RandomSecrets::password).limit(RECOVERY_CODES).toList();
    }

    private static String[] hashes(long accountId, List<String> codes) {
        return codes.stream().map(code -> hash(accountId, code)).toArray(String[]::new);
    }

    /** A code has 59 random bits, which do the work of a slow hash. */
    private static String hash(long accountId, String code) {
        return RandomSecrets.hash(accountId + " " + code.replace("-", ""));
    }
}
