/**
 * Sends mail through an SMTP server, if one is set. It knows no feature.
 *
 * <p>A feature adds an {@link dev.gavel.site.platform.mail.OutgoingMail} to the {@link
 * dev.gavel.site.platform.mail.MailOutbox} in its own transaction. That says only what kind of mail goes to whom. The
 * text is made at each attempt by the kind's {@link dev.gavel.site.platform.mail.MailWriter} bean, so the database never
 * holds a link, and mail that is no longer wanted is dropped.
 *
 * <p>Each web node has one {@code MailDispatcher}. It sleeps until a notification comes or a mail is due, claims one
 * mail with a lease, and holds no database connection while {@code SmtpServer} delivers it. A mail that the server has
 * taken is deleted. If the node dies just before that, the mail goes a second time when the lease ends.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.platform.mail;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
