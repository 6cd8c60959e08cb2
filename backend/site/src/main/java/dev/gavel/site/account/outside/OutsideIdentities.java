package dev.gavel.site.account.outside;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountCredentials;
import dev.gavel.site.account.AccountSessions;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.PasswordPolicy;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.account.outside.settings.OidcSettings;
import dev.gavel.site.account.outside.settings.OutsideSettings;
import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Which identity is linked to which account. Templates know it as {@code outsideSignIn}, if there is any provider. */
@Component
public class OutsideIdentities {
    /** A linked identity. It is usable while its provider is among the settings. */
    public record Identity(String issuer, String providerLabel, boolean usable, String label, Instant linkedAt) {}

    private final JdbcClient db;
    private final Accounts accounts;
    private final PasswordPolicy passwords;
    private final AccountSessions sessions;
    private final AuditLog audit;
    private final Clock clock;
    private final OutsideSettings settings;
    private final List<OutsideProvider> providers;

    OutsideIdentities(
            JdbcClient db,
            Accounts accounts,
            PasswordPolicy passwords,
            AccountSessions sessions,
            AuditLog audit,
            Clock clock,
            OutsideSettings settings) {
        this.db = db;
        this.accounts = accounts;
        this.passwords = passwords;
        this.sessions = sessions;
        this.audit = audit;
        this.clock = clock;
        this.settings = settings;
        this.providers = OutsideProvider.all(settings);
    }

    public OutsideSettings settings() {
        return settings;
    }

    /** For the sign-in page. Someone who is joining an identity cannot open the other account through its issuer. */
    public List<OidcSettings> buttonsBut(@Nullable String issuer) {
        return settings.providers().stream()
                .filter(it -> !it.issuer().equals(issuer))
                .toList();
    }

    List<OutsideProvider> providers() {
        return providers;
    }

    Optional<OutsideProvider> provider(String issuer) {
        return providers.stream().filter(it -> it.issuer().equals(issuer)).findAny();
    }

    private String labelOf(String issuer) {
        return provider(issuer).map(OutsideProvider::label).orElse(issuer);
    }

    public List<Identity> of(long accountId) {
        return db.sql("SELECT issuer, label, linked_at FROM outside_identity WHERE account_id = ? ORDER BY linked_at")
                .param(accountId)
                .query((row, _) -> {
                    String issuer = row.getString("issuer");
                    return new Identity(
                            issuer,
                            labelOf(issuer),
                            provider(issuer).isPresent(),
                            row.getString("label"),
                            SqlTimes.instant(row, "linked_at"));
                })
                .list();
    }

    /** Whether an identity opens the account. */
    public boolean hasUsable(long accountId) {
        return of(accountId).stream().anyMatch(Identity::usable);
    }

    Optional<AccountCredentials> accountOf(OutsidePerson person) {
        return db.sql("SELECT account_id FROM outside_identity WHERE issuer = ? AND subject = ?")
                .params(person.issuer(), person.subject())
                .query(Long.class)
                .optional()
                .flatMap(accounts::credentials);
    }

    /** Until the transaction ends, nobody else decides where this identity belongs. */
    void lock(OutsidePerson person) {
        db.sql("SELECT 1 FROM pg_advisory_xact_lock(hashtextextended(?, 0))")
                .param("outside identity " + person.fingerprint())
                .query(Integer.class)
                .single();
    }

    /** Does nothing if the two are linked already. */
    void link(Viewer owner, OutsidePerson person) {
        String label = labelOf(person.issuer());
        int added = db.sql("INSERT INTO outside_identity VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING")
                .params(person.issuer(), person.subject(), owner.id(), person.label(), OffsetDateTime.now(clock))
                .update();
        if (added > 0) {
            audit.recordOwn(owner.id(), "Linked an outside identity", label);
            return;
        }
        AccountCredentials holder = accountOf(person)
                .orElseThrow(() -> RefusedException.conflict(Messages.text("outside.refused.has-one", label)));
        if (holder.account().id() != owner.id()) {
            throw RefusedException.conflict(Messages.text("outside.refused.taken", label));
        }
    }

    /** Refuses to remove the owner's last way in. */
    @Transactional
    public void unlinkOwn(Viewer owner, String issuer) {
        // Two tabs that each remove one of two identities take turns here.
        db.sql("SELECT id FROM account WHERE id = ? FOR NO KEY UPDATE")
                .param(owner.id())
                .query(Long.class)
                .single();
        if (!delete(owner.id(), issuer)) return;
        if (provider(issuer).isPresent() && !hasUsable(owner.id()) && !hasPassword(owner)) {
            throw RefusedException.conflict(Messages.text("outside.refused.last-way"));
        }
        audit.recordOwn(owner.id(), "Unlinked an outside identity", labelOf(issuer));
    }

    boolean hasPassword(Viewer owner) {
        return accounts.credentials(owner.id()).filter(passwords::opens).isPresent();
    }

    /**
     * An admin may remove the last way in, since it may be a thief's. That ends the account's sessions, from which it
     * could be linked again. A reset link lets the owner back.
     */
    @Transactional
    public void unlinkBy(Viewer admin, Account account, String issuer) {
        if (account.id() == admin.id()) {
            unlinkOwn(admin, issuer);
        } else if (delete(account.id(), issuer)) {
            sessions.deleteAll(account.id());
            audit.record(null, admin, "Unlinked an outside identity", account.username() + ": " + labelOf(issuer));
        }
    }

    private boolean delete(long accountId, String issuer) {
        return db.sql("DELETE FROM outside_identity WHERE account_id = ? AND issuer = ?")
                        .params(accountId, issuer.replace("\0", ""))
                        .update()
                > 0;
    }
}
