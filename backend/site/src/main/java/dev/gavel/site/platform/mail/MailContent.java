package dev.gavel.site.platform.mail;

/**
 * What a mail says, as plain text.
 *
 * @param senderName shown beside the site's address, unless {@code GAVEL_MAIL_FROM} has a name
 * @param language a language tag
 */
public record MailContent(String senderName, String language, String subject, String body) {}
