package dev.gavel.site.account;

import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.gavel.site.platform.mail.MailKind;
import dev.gavel.site.platform.mail.MailOutbox;
import dev.gavel.site.platform.mail.MailSetup;
import dev.gavel.site.platform.mail.OutgoingMail;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Mail that tells people of the accounts that an admin made for them, with a link that lets them in. */
@Component
public class Invitations {
    public static final MailKind KIND = new MailKind("invitation", 3, Duration.ofDays(7));

    private static final int NAMES_PER_ENTRY = 100;

    private record Invitee(long id, String username, String address) {}

    private final JdbcClient db;
    private final MailSetup mail;
    private final MailOutbox outbox;
    private final PasswordPolicy passwords;
    private final AuditLog audit;

    Invitations(JdbcClient db, MailSetup mail, MailOutbox outbox, PasswordPolicy passwords, AuditLog audit) {
        this.db = db;
        this.mail = mail;
        this.outbox = outbox;
        this.passwords = passwords;
        this.audit = audit;
    }

    public boolean isPossible() {
        return mail.isOn();
    }

    /**
     * Whether the account is enabled, has an address, and has no way in yet. The address of an account that is in use
     * may be its owner's typing mistake, and an invitation would hand the account to a stranger.
     */
    public boolean suits(long accountId) {
        return !suitable(List.of(accountId)).isEmpty();
    }

    /** Invites those of the accounts that it {@link #suits}, in the caller's transaction, and returns their ids. */
    @Transactional
    public Set<Long> invite(Viewer admin, Collection<Long> accountIds) {
        if (!admin.isAdmin()) throw RefusedException.forbidden("Only an admin can invite people.");
        if (!isPossible()) throw RefusedException.conflict("This site sends no mail.");
        List<Invitee> invitees = suitable(accountIds);
        String language = Messages.language().tag();
        outbox.add(
                KIND,
                invitees.stream()
                        .map(it -> new OutgoingMail(it.id(), it.address(), language))
                        .toList());
        invitees.stream()
                .map(Invitee::username)
                .sorted()
                .gather(Gatherers.windowFixed(NAMES_PER_ENTRY))
                .forEach(names -> audit.record(null, admin, "Invited by mail", String.join(", ", names)));
        return invitees.stream().map(Invitee::id).collect(toUnmodifiableSet());
    }

    /** While passwords are off, having one is no way in; the address must then be confirmed or an admin's. */
    private List<Invitee> suitable(Collection<Long> accountIds) {
        return db.sql("""
                        SELECT id, username, email FROM account
                        WHERE id = ANY (?) AND NOT disabled AND email IS NOT NULL
                            AND NOT EXISTS (SELECT FROM outside_identity WHERE account_id = account.id)
                            AND (password_hash IS NULL OR (NOT ? AND (email_verified OR email = listed_email)))""")
                .param(accountIds.toArray(Long[]::new))
                .param(passwords.isOn())
                .query((row, _) -> new Invitee(row.getLong("id"), row.getString("username"), row.getString("email")))
                .list();
    }
}
