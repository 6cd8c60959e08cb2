package dev.gavel.site.platform.mail;

import java.time.Duration;

/** A wait that doubles with each failure in a row, up to a limit. */
record MailBackoff(Duration first, Duration longest) {
    static final MailBackoff SERVER = new MailBackoff(Duration.ofSeconds(5), Duration.ofMinutes(5));
    static final MailBackoff ONE_MAIL = new MailBackoff(Duration.ofMinutes(1), Duration.ofHours(1));

    Duration after(int failures) {
        Duration doubled = first.multipliedBy(1L << Math.clamp(failures - 1L, 0, 20));
        return doubled.compareTo(longest) < 0 ? doubled : longest;
    }
}
