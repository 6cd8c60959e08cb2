/**
 * What accounts do by mail: confirming an address, resetting a forgotten password, and invitations. It also has the
 * admins' page of the outbox. {@link dev.gavel.site.platform.mail} does the sending.
 *
 * <p>No page tells whether an address is known. A request does the same work for any address, and whatever depends on
 * the account is decided later by the kind's {@code MailWriter}, which tells only the mailbox.
 *
 * <p>Anyone can have a confirmation sent to any address, so that mail holds no text of a user's, not even a username.
 */
@NullMarked
package dev.gavel.site.account.mail;

import org.jspecify.annotations.NullMarked;
