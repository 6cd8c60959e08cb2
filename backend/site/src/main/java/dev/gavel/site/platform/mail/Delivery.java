package dev.gavel.site.platform.mail;

/** How one talk with the SMTP server ended. A reason is for admins, and may quote the recipient's address. */
sealed interface Delivery {
    record Accepted() implements Delivery {}

    /** This mail will never be taken. */
    record Rejected(String reason) implements Delivery {}

    /** This mail may be taken later, and others now. */
    record Deferred(String reason) implements Delivery {}

    /** No mail can be sent until the server, or our settings for it, are put right. */
    record ServerUnusable(String reason) implements Delivery {}
}
