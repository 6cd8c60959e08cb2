package dev.gavel.site.account.mail;

import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.EmailAddressChanged;
import dev.gavel.site.account.PersonalDetails;
import dev.gavel.site.account.RandomSecrets;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.mail.MailKind;
import dev.gavel.site.platform.mail.MailOutbox;
import dev.gavel.site.platform.mail.MailSetup;
import dev.gavel.site.platform.mail.OutgoingMail;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.PublicUrl;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.ThrottledException;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/**
 * Links that prove an account's owner to read a mailbox. One works only in that account's session, or a click by the
 * mailbox's real owner would give their address to whoever typed it.
 */
@Component
class AddressConfirmations {
    static final MailKind KIND = new MailKind("confirmation", 2, Duration.ofHours(24));

    record Pending(long accountId, String address) {}

    private final JdbcClient db;
    private final AccountDetails details;
    private final MailSetup setup;
    private final MailQuota quota;
    private final MailOutbox outbox;
    private final PublicUrl publicUrl;
    private final Clock clock;

    AddressConfirmations(
            JdbcClient db,
            AccountDetails details,
            MailSetup setup,
            MailQuota quota,
            MailOutbox outbox,
            PublicUrl publicUrl,
            Clock clock) {
        this.db = db;
        this.details = details;
        this.setup = setup;
        this.quota = quota;
        this.outbox = outbox;
        this.publicUrl = publicUrl;
        this.clock = clock;
    }

    /** Over the limit, the address still changes, and its owner can ask for the link later. */
    @EventListener
    void addressChanged(EmailAddressChanged change) {
        long id = change.accountId();
        // The quota before the outbox, which is the order in which sendAgain locks them.
        Optional<String> toConfirm = Optional.ofNullable(
                        setup.isOn() ? details.of(id).email() : null)
                .filter(_ -> quota.waitOfAccount(KIND, id).isEmpty());
        outbox.discardAllOf(id);
        cancelAll(id);
        toConfirm.ifPresent(address -> queue(id, address));
    }

    /** Returns the address. */
    @Transactional
    String sendAgain(Viewer owner) {
        if (!setup.isOn()) throw RefusedException.conflict(Messages.text("mail.off"));
        PersonalDetails current = details.of(owner.id());
        String address = current.email();
        if (address == null || current.emailVerified()) {
            throw RefusedException.conflict(Messages.text("mail.confirm.nothing"));
        }
        quota.waitOfAccount(KIND, owner.id()).ifPresent(wait -> {
            throw new ThrottledException(Messages.text("mail.confirm.too-many", MailQuota.PER_HOUR), wait);
        });
        queue(owner.id(), address);
        return address;
    }

    /** The URL of a link to put in a mail. Empty if the account's address is another by now. */
    Optional<String> issue(long accountId, String address) {
        String secret = RandomSecrets.generate();
        // The lock lets a change of address either prevent the link or find it to delete.
        int made = db.sql("""
                        insert into email_confirmation (account_id, address, secret_hash, expires_at)
                        select id, email, ?, ? from account
                        where id = ? and lower(email collate "C") = lower(? collate "C") for share""")
                .params(RandomSecrets.hash(secret), OffsetDateTime.now(clock).plus(KIND.lifetime()), accountId, address)
                .update();
        return made > 0 ? Optional.of(publicUrl.resolve("/confirm/" + secret)) : Optional.empty();
    }

    /** Changes nothing. Throws {@link RefusedException} for a link that does not work. */
    Pending find(String secret) {
        return db.sql("""
                        select account_id, address from email_confirmation join account on account.id = account_id
                        where secret_hash = ? and expires_at > ? and not disabled and not email_verified
                            and lower(address collate "C") = lower(email collate "C")""")
                .params(RandomSecrets.hash(secret), OffsetDateTime.now(clock))
                .query((row, _) -> new Pending(row.getLong("account_id"), row.getString("address")))
                .optional()
                .orElseThrow(() -> RefusedException.gone(Messages.text("mail.confirm.gone")));
    }

    @Transactional
    void confirm(Viewer viewer, String secret) {
        Pending pending = find(secret);
        if (pending.accountId() != viewer.id()) {
            throw RefusedException.forbidden(Messages.text("mail.confirm.other-account", viewer.username()));
        }
        // Whoever has the link reads the mailbox, and so may be told.
        if (!details.verifyEmail(viewer.id(), pending.address())) {
            throw RefusedException.conflict(Messages.text("mail.confirm.taken"));
        }
        cancelAll(viewer.id());
    }

    @Scheduled(initialDelay = 5, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void forgetExpired() {
        if (!setup.isOn()) return;
        db.sql("delete from email_confirmation where expires_at < ?")
                .param(OffsetDateTime.now(clock))
                .update();
    }

    /** The address's limit is silent, since it would tell that another account is asking for the same address. */
    private void queue(long accountId, String address) {
        var mail = new OutgoingMail(accountId, address, Messages.language().tag());
        outbox.add(KIND, quota.allowsAddress(KIND, address) ? List.of(mail) : List.of());
    }

    private void cancelAll(long accountId) {
        db.sql("delete from email_confirmation where account_id = ?")
                .param(accountId)
                .update();
    }
}
