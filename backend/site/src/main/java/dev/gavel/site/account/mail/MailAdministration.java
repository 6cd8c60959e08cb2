package dev.gavel.site.account.mail;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.mail.MailContent;
import dev.gavel.site.platform.mail.MailKind;
import dev.gavel.site.platform.mail.MailOutbox;
import dev.gavel.site.platform.mail.MailSetup;
import dev.gavel.site.platform.mail.MailWriter;
import dev.gavel.site.platform.mail.OutgoingMail;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.Throttle;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** What admins do to the outbox, with its entries in the audit log. */
@Component
class MailAdministration implements MailWriter {
    private static final MailKind TEST = new MailKind("test", 0, Duration.ofMinutes(10));

    private final Throttle tests = new Throttle(20, Duration.ofHours(1), "You may send 20 test mails in an hour.");
    private final MailSetup setup;
    private final MailOutbox outbox;
    private final MailWording wording;
    private final AuditLog audit;

    MailAdministration(MailSetup setup, MailOutbox outbox, MailWording wording, AuditLog audit) {
        this.setup = setup;
        this.outbox = outbox;
        this.wording = wording;
        this.audit = audit;
    }

    @Transactional
    void sendTest(Viewer admin, String address) {
        requireMail();
        tests.take(admin.id());
        outbox.add(
                TEST,
                List.of(new OutgoingMail(
                        admin.id(), address, Messages.language().tag())));
        outbox.resume();
        audit.record(null, admin, "Sent a test mail", "");
    }

    /** With null, all mail. Returns how many. */
    @Transactional
    int retry(Viewer admin, @Nullable Long id) {
        requireMail();
        return logged(admin, "Retried mail", outbox.retry(id));
    }

    /** With null, all failed mail. Returns how many. */
    @Transactional
    int discard(Viewer admin, @Nullable Long id) {
        return logged(admin, "Discarded mail", outbox.discard(id));
    }

    @Override
    public MailKind kind() {
        return TEST;
    }

    @Override
    public Optional<MailContent> write(OutgoingMail mail) {
        return Optional.of(wording.of(mail, "mail.test.subject", "mail.test.body"));
    }

    private int logged(Viewer admin, String action, int count) {
        if (count > 0) audit.record(null, admin, action, count == 1 ? "1 mail" : count + " mails");
        return count;
    }

    private void requireMail() {
        if (!setup.isOn()) throw RefusedException.conflict("This site sends no mail.");
    }
}
