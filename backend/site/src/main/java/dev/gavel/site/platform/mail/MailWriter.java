package dev.gavel.site.platform.mail;

import java.util.Optional;

/** A feature's bean that makes the text of one kind of mail. */
public interface MailWriter {
    MailKind kind();

    /** Called before each attempt, outside any request or transaction. Empty if the mail is no longer wanted. */
    Optional<MailContent> write(OutgoingMail mail);
}
