package dev.gavel.site.account;

import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.Throttle;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Whether visitors may make their own accounts. Templates know it as {@code registration}. */
@Component
public class Registration {
    /** The values of {@code GAVEL_REGISTRATION}. */
    enum Setting {
        OPEN,
        CLOSED
    }

    private final JdbcClient db;
    private final Accounts accounts;
    private final AuditLog audit;
    private final PasswordPolicy passwords;
    private final Setting setting;
    private final Throttle byAddress;

    Registration(
            JdbcClient db,
            Accounts accounts,
            AuditLog audit,
            PasswordPolicy passwords,
            @Value("${gavel.registration:open}") Setting setting,
            @Value("${gavel.registrations-per-hour:500}") int perHour) {
        if (perHour < 1) throw new IllegalArgumentException("GAVEL_REGISTRATIONS_PER_HOUR must be at least 1.");
        this.byAddress = new Throttle(perHour, Duration.ofHours(1), () -> Messages.text("register.too-many", perHour));
        this.accounts = accounts;
        this.audit = audit;
        this.db = db;
        this.passwords = passwords;
        this.setting = setting;
    }

    public boolean isOpen() {
        return !isClosedBySetting()
                && db.sql("SELECT registration_open FROM account_policy")
                        .query(Boolean.class)
                        .single();
    }

    public boolean isClosedBySetting() {
        return closingSetting() != null;
    }

    /** The name of the setting that keeps it closed, if one does. */
    public @Nullable String closingSetting() {
        if (setting == Setting.CLOSED) return "GAVEL_REGISTRATION";
        return passwords.isOn() ? null : "GAVEL_PASSWORDS";
    }

    /** Only accounts that get made count towards the limit, so a hall's typing mistakes cost it nothing. */
    public Account register(String username, String password, String network) {
        if (username.strip().equalsIgnoreCase(FirstAdmin.USERNAME)) {
            throw RefusedException.invalidField("username", Messages.text("register.reserved"));
        }
        byAddress.take(network);
        try {
            return accounts.create(username, password, Role.USER);
        } catch (RefusedException e) {
            byAddress.giveBack(network);
            throw e;
        }
    }

    @Transactional
    public void setOpen(Viewer admin, boolean open) {
        if (open && isClosedBySetting()) throw RefusedException.invalid(closingSetting() + " keeps it closed.");
        int changed = db.sql("UPDATE account_policy SET registration_open = ? WHERE registration_open <> ?")
                .params(open, open)
                .update();
        if (changed > 0) audit.record(null, admin, open ? "Opened registration" : "Closed registration", "");
    }

    /** For a site that {@code GAVEL_PRIVATE} has just made private, where no admin acts. */
    public void close() {
        db.sql("UPDATE account_policy SET registration_open = false").update();
    }
}
