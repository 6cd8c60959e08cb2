package dev.gavel.site.account.mail;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.PasswordPolicy;
import dev.gavel.site.account.ResetLinks;
import dev.gavel.site.platform.mail.MailContent;
import dev.gavel.site.platform.mail.MailKind;
import dev.gavel.site.platform.mail.MailOutbox;
import dev.gavel.site.platform.mail.MailSetup;
import dev.gavel.site.platform.mail.MailWriter;
import dev.gavel.site.platform.mail.OutgoingMail;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.PublicUrl;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.Throttle;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Mails a reset link to a verified address, without telling whoever asks whether it is one. */
@Component
class ForgottenPasswords implements MailWriter {
    // No shorter than the quota's hour: whoever uses up someone's quota has thereby sent them links that still work.
    static final MailKind KIND = new MailKind("password reset", 1, Duration.ofHours(1));
    static final int PER_NETWORK_AND_HOUR = 300;
    private static final long NOBODY = -1;

    private final Throttle byNetwork =
            new Throttle(PER_NETWORK_AND_HOUR, Duration.ofHours(1), () -> Messages.text("mail.forgot.too-many"));
    private final MailSetup setup;
    private final PasswordPolicy passwords;
    private final AccountDetails details;
    private final MailQuota quota;
    private final MailOutbox outbox;
    private final ResetLinks links;
    private final MailWording wording;
    private final PublicUrl publicUrl;
    private final TransactionOperations transactions;

    ForgottenPasswords(
            MailSetup setup,
            PasswordPolicy passwords,
            AccountDetails details,
            MailQuota quota,
            MailOutbox outbox,
            ResetLinks links,
            MailWording wording,
            PublicUrl publicUrl,
            TransactionOperations transactions) {
        this.setup = setup;
        this.passwords = passwords;
        this.details = details;
        this.quota = quota;
        this.outbox = outbox;
        this.links = links;
        this.wording = wording;
        this.publicUrl = publicUrl;
        this.transactions = transactions;
    }

    boolean isOffered() {
        return setup.isOn() && passwords.isOn();
    }

    /** Runs the same statements whatever the address, and refuses for no reason that depends on it. */
    void request(String address, String network) {
        if (!isOffered()) throw RefusedException.conflict(Messages.text("mail.off"));
        byNetwork.take(network);
        String language = Messages.language().tag();
        transactions.executeWithoutResult(_ -> {
            boolean allowed = quota.allowsAddress(KIND, address);
            Optional<Account> found = details.findByVerifiedEmail(address);
            // Not as it was typed: to some servers, an address in other letter case is another mailbox.
            String stored = Objects.requireNonNullElse(
                    details.of(found.map(Account::id).orElse(NOBODY)).email(), "");
            outbox.add(
                    KIND,
                    found.stream()
                            .filter(owner -> allowed && !owner.disabled())
                            .map(owner -> new OutgoingMail(owner.id(), stored, language))
                            .toList());
        });
    }

    @Override
    public MailKind kind() {
        return KIND;
    }

    @Override
    public Optional<MailContent> write(OutgoingMail mail) {
        return details.findByVerifiedEmail(mail.recipient())
                .filter(owner -> owner.id() == mail.accountId() && !owner.disabled() && passwords.isOn())
                .flatMap(owner -> write(mail, owner));
    }

    private Optional<MailContent> write(OutgoingMail mail, Account owner) {
        if (passwords.isOutsideOnly(owner.id())) {
            return Optional.of(wording.of(
                    mail, "mail.outside.subject", "mail.outside.body", owner.username(), publicUrl.resolve("/login")));
        }
        long minutes = KIND.lifetime().toMinutes();
        return links.issueByMail(ResetLinks.Origin.FORGOTTEN, owner.id(), mail.recipient(), KIND.lifetime())
                .map(link ->
                        wording.of(mail, "mail.reset.subject", "mail.reset.body", owner.username(), link, minutes));
    }
}
