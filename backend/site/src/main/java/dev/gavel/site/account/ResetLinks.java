package dev.gavel.site.account;

import dev.gavel.site.platform.web.PublicUrl;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/**
 * Links that let whoever holds one choose an account's password. An account has at most one from an admin, and any
 * number that were mailed. Using one ends them all.
 */
@Component
public class ResetLinks {
    private static final Duration LIFETIME = Duration.ofDays(2);

    public enum Origin {
        ADMIN,
        FORGOTTEN,
        INVITATION
    }

    public record Link(String url, Instant expiresAt) {}

    /**
     * A link that works now.
     *
     * @param sentTo null for an admin's link
     */
    public record ValidLink(
            Account account, Origin origin, @Nullable String sentTo) {
        public boolean isInvitation() {
            return origin == Origin.INVITATION;
        }
    }

    private final JdbcClient db;
    private final Accounts accounts;
    private final AccountDetails details;
    private final PasswordPolicy passwords;
    private final Invitations invitations;
    private final PublicUrl publicUrl;
    private final AuditLog audit;
    private final Clock clock;

    ResetLinks(
            JdbcClient db,
            Accounts accounts,
            AccountDetails details,
            PasswordPolicy passwords,
            Invitations invitations,
            PublicUrl publicUrl,
            AuditLog audit,
            Clock clock) {
        this.db = db;
        this.accounts = accounts;
        this.details = details;
        this.passwords = passwords;
        this.invitations = invitations;
        this.publicUrl = publicUrl;
        this.audit = audit;
        this.clock = clock;
    }

    @Transactional
    public Link issue(Viewer admin, Account account) {
        if (account.disabled()) throw RefusedException.conflict("A disabled account cannot use a reset link.");
        String secret = RandomSecrets.generate();
        OffsetDateTime expiry = OffsetDateTime.now(clock).plus(LIFETIME);
        db.sql("""
                        INSERT INTO reset_link (account_id, secret_hash, expires_at) VALUES (?, ?, ?)
                        ON CONFLICT (account_id) WHERE origin = 'ADMIN' DO UPDATE
                        SET secret_hash = excluded.secret_hash, expires_at = excluded.expires_at""").params(account.id(), RandomSecrets.hash(secret), expiry).update();
        audit.record(null, admin, "Issued a reset link", account.username());
        return new Link(url(secret), expiry.toInstant());
    }

    /** The URL of a link to put in a mail. Empty if the account's address is another by now. */
    public Optional<String> issueByMail(Origin origin, long accountId, String address, Duration lifetime) {
        String secret = RandomSecrets.generate();
        // The lock lets a change of address either prevent the link or find it to delete.
        int made = db.sql("""
                        INSERT INTO reset_link (account_id, sent_to, secret_hash, origin, expires_at)
                        SELECT id, email, ?, ?, ? FROM account WHERE id = ? AND lower(email COLLATE "C") = ? FOR SHARE""")
                .params(
                        RandomSecrets.hash(secret),
                        origin.name(),
                        OffsetDateTime.now(clock).plus(lifetime))
                .params(accountId, BulkAccounts.key(address))
                .update();
        return made > 0 ? Optional.of(url(secret)) : Optional.empty();
    }

    /** Looking does not use a link up, because chat programs and mail scanners open links. */
    public Optional<ValidLink> find(String secret) {
        return db.sql("""
                        SELECT account.*, origin, sent_to FROM reset_link JOIN account ON account.id = account_id
                        WHERE secret_hash = ? AND expires_at > ? AND NOT disabled
                            AND (sent_to IS NULL OR lower(sent_to COLLATE "C") = lower(email COLLATE "C"))""")
                .params(RandomSecrets.hash(secret), OffsetDateTime.now(clock))
                .query((row, number) -> new ValidLink(
                        BulkAccounts.read(row, number),
                        Origin.valueOf(row.getString("origin")),
                        row.getString("sent_to")))
                .optional()
                .filter(this::isStillAllowed);
    }

    /**
     * A password that is refused leaves the link as it was. While passwords are off, the link only vouches for its
     * holder, and the password is ignored.
     */
    @Transactional
    public Optional<AccountCredentials> redeem(String secret, String password) {
        // Two who hold links of one account take turns here, and the second finds that theirs has gone.
        db.sql("""
                        SELECT FROM account WHERE id = (SELECT account_id FROM reset_link WHERE secret_hash = ?)
                        FOR NO KEY UPDATE""").param(RandomSecrets.hash(secret)).query(_ -> {});
        return find(secret).map(link -> use(link, password));
    }

    public void cancelAll(long accountId) {
        db.sql("DELETE FROM reset_link WHERE account_id = ?").param(accountId).update();
    }

    @EventListener
    void cancelMailed(EmailAddressChanged change) {
        db.sql("DELETE FROM reset_link WHERE account_id = ? AND sent_to IS NOT NULL")
                .param(change.accountId())
                .update();
    }

    @Scheduled(initialDelay = 5, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void forgetExpired() {
        db.sql("DELETE FROM reset_link WHERE expires_at < ?")
                .param(OffsetDateTime.now(clock))
                .update();
    }

    private boolean isStillAllowed(ValidLink link) {
        long id = link.account().id();
        return switch (link.origin()) {
            case ADMIN -> true;
            case FORGOTTEN -> passwords.isOn() && !passwords.isOutsideOnly(id);
            case INVITATION -> invitations.suits(id);
        };
    }

    private AccountCredentials use(ValidLink link, String password) {
        long id = link.account().id();
        String means = switch (link.origin()) {
            case ADMIN -> "a reset link";
            case FORGOTTEN -> "a mailed link";
            case INVITATION -> "an invitation";
        };
        AccountCredentials credentials;
        if (passwords.isOn()) {
            credentials = accounts.recover(id, password, "Chose a password by " + means);
        } else {
            cancelAll(id);
            audit.recordOwn(id, "Signed in by " + means, "");
            credentials = accounts.credentials(id).orElseThrow();
        }
        // If a sibling has confirmed the same address, it stays unconfirmed here, and the invitation still works.
        if (link.sentTo() != null) details.verifyEmail(id, link.sentTo());
        return credentials;
    }

    private String url(String secret) {
        return publicUrl.resolve("/reset/" + secret);
    }
}
