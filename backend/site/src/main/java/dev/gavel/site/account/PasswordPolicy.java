package dev.gavel.site.account;

import java.util.Locale;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Whether the site's own passwords are in use. With {@code GAVEL_PASSWORDS=off} nobody can choose one, and only a
 * password that {@code gavel reset-password} printed opens an account. Templates know it as {@code passwords}.
 */
@Component
public class PasswordPolicy {
    private static final String DIGEST = "sha256(convert_to(password_hash, 'UTF8'))";

    private final JdbcClient db;
    private final boolean on;

    PasswordPolicy(JdbcClient db, @Value("${gavel.passwords:}") String setting) {
        this.db = db;
        this.on = isOn(setting);
    }

    /** Reads a value of {@code GAVEL_PASSWORDS}, which may be empty. */
    public static boolean isOn(String setting) {
        return switch (setting.strip().toLowerCase(Locale.ROOT)) {
            case "", "on" -> true;
            case "off" -> false;
            default -> throw new IllegalArgumentException("GAVEL_PASSWORDS must be on or off.");
        };
    }

    public boolean isOn() {
        return on;
    }

    /** Whether the account has a password that opens it. */
    public boolean opens(AccountCredentials account) {
        if (account.passwordHash() == null) return false;
        return on
                || db.sql("SELECT EXISTS (SELECT FROM recovery_password JOIN account ON id = account_id"
                                + " WHERE id = ? AND hash_digest = " + DIGEST + ")")
                        .param(account.account().id())
                        .query(Boolean.class)
                        .single();
    }

    /**
     * Whether the account has an outside identity and no password. Its owner must not be able to choose one unaided, or
     * it would outlast their removal from the provider.
     */
    public boolean isOutsideOnly(long accountId) {
        return db.sql("""
                        SELECT EXISTS (SELECT FROM account JOIN outside_identity ON account_id = id
                                       WHERE id = ? AND password_hash IS NULL)""").param(accountId).query(Boolean.class).single();
    }

    /** Lets the account's present password open it while passwords are off. */
    void exemptPresentPassword(long accountId) {
        db.sql("INSERT INTO recovery_password SELECT id, " + DIGEST + " FROM account WHERE id = ?"
                        + " ON CONFLICT (account_id) DO UPDATE SET hash_digest = excluded.hash_digest")
                .param(accountId)
                .update();
    }

    /** Ends that exemption. */
    public void endExemption(long accountId) {
        db.sql("DELETE FROM recovery_password WHERE account_id = ?")
                .param(accountId)
                .update();
    }
}
