package dev.gavel.site.platform.mail;

import java.time.Duration;

/**
 * What a mail is for. An account has at most one mail of a kind in the outbox.
 *
 * @param name stored in the outbox, and shown to admins
 * @param priority lower numbers go first
 * @param lifetime how long the mail is worth sending, and how long its link then works
 */
public record MailKind(String name, int priority, Duration lifetime) {}
