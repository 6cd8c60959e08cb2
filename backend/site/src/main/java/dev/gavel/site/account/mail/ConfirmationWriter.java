package dev.gavel.site.account.mail;

import dev.gavel.site.account.AccountCredentials;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.PasswordPolicy;
import dev.gavel.site.account.PersonalDetails;
import dev.gavel.site.platform.mail.MailContent;
import dev.gavel.site.platform.mail.MailKind;
import dev.gavel.site.platform.mail.MailWriter;
import dev.gavel.site.platform.mail.OutgoingMail;
import dev.gavel.site.platform.web.PublicUrl;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

@Component
class ConfirmationWriter implements MailWriter {
    private final JdbcClient db;
    private final Accounts accounts;
    private final AccountDetails details;
    private final PasswordPolicy passwords;
    private final AddressConfirmations confirmations;
    private final MailWording wording;
    private final PublicUrl publicUrl;

    ConfirmationWriter(
            JdbcClient db,
            Accounts accounts,
            AccountDetails details,
            PasswordPolicy passwords,
            AddressConfirmations confirmations,
            MailWording wording,
            PublicUrl publicUrl) {
        this.db = db;
        this.accounts = accounts;
        this.details = details;
        this.passwords = passwords;
        this.confirmations = confirmations;
        this.wording = wording;
        this.publicUrl = publicUrl;
    }

    @Override
    public MailKind kind() {
        return AddressConfirmations.KIND;
    }

    @Override
    public Optional<MailContent> write(OutgoingMail mail) {
        PersonalDetails current = details.of(mail.accountId());
        boolean wanted = !current.emailVerified()
                && AccountDetails.isSameEmail(current.email(), mail.recipient())
                && accounts.credentials(mail.accountId())
                        .filter(this::canSignIn)
                        .isPresent();
        if (!wanted) return Optional.empty();
        if (details.findByVerifiedEmail(mail.recipient()).isPresent()) {
            return Optional.of(wording.of(mail, "mail.taken.subject", "mail.taken.body", publicUrl.resolve("/login")));
        }
        long hours = kind().lifetime().toHours();
        return confirmations
                .issue(mail.accountId(), mail.recipient())
                .map(link -> wording.of(mail, "mail.confirm.subject", "mail.confirm.body", link, hours));
    }

    /** The link needs a session. For an account that has no way in yet, an invitation confirms the address. */
    private boolean canSignIn(AccountCredentials credentials) {
        return !credentials.account().disabled()
                && (passwords.opens(credentials)
                        || hasOutsideIdentity(credentials.account().id()));
    }

    private boolean hasOutsideIdentity(long accountId) {
        return db.sql("select exists (select from outside_identity where account_id = ?)")
                .param(accountId)
                .query(Boolean.class)
                .single();
    }
}
