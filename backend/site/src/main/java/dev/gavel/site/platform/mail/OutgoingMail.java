package dev.gavel.site.platform.mail;

/**
 * Whom a mail goes to.
 *
 * @param language the tag of the language of the request that caused it
 */
public record OutgoingMail(long accountId, String recipient, String language) {}
