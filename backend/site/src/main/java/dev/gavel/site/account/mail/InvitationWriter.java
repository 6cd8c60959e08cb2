package dev.gavel.site.account.mail;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.Invitations;
import dev.gavel.site.account.PasswordPolicy;
import dev.gavel.site.account.ResetLinks;
import dev.gavel.site.platform.mail.MailContent;
import dev.gavel.site.platform.mail.MailKind;
import dev.gavel.site.platform.mail.MailWriter;
import dev.gavel.site.platform.mail.OutgoingMail;
import java.time.Duration;
import java.util.Optional;
import org.springframework.stereotype.Component;

@Component
class InvitationWriter implements MailWriter {
    private final Accounts accounts;
    private final Invitations invitations;
    private final ResetLinks links;
    private final PasswordPolicy passwords;
    private final MailWording wording;

    InvitationWriter(
            Accounts accounts,
            Invitations invitations,
            ResetLinks links,
            PasswordPolicy passwords,
            MailWording wording) {
        this.accounts = accounts;
        this.invitations = invitations;
        this.links = links;
        this.passwords = passwords;
        this.wording = wording;
    }

    @Override
    public MailKind kind() {
        return Invitations.KIND;
    }

    @Override
    public Optional<MailContent> write(OutgoingMail mail) {
        if (!invitations.suits(mail.accountId())) return Optional.empty();
        Account account = accounts.find(mail.accountId()).orElseThrow();
        Duration lifetime = kind().lifetime();
        String body = passwords.isOn() ? "mail.invitation.body" : "mail.invitation.body-without-password";
        return links.issueByMail(ResetLinks.Origin.INVITATION, account.id(), mail.recipient(), lifetime)
                .map(link ->
                        wording.of(mail, "mail.invitation.subject", body, account.username(), link, lifetime.toDays()));
    }
}
