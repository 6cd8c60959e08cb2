package dev.gavel.site.platform.web;

import dev.gavel.site.platform.translation.Messages;
import java.time.Duration;

/** Becomes 429 with {@code Retry-After}. */
public final class ThrottledException extends RefusedException {
    private final long seconds;

    public ThrottledException(String refusal, Duration wait) {
        this(refusal, wait.toSeconds() + 1);
    }

    private ThrottledException(String refusal, long seconds) {
        super(Reason.TOO_MANY, withWait(refusal, seconds));
        this.seconds = seconds;
    }

    private static String withWait(String refusal, long seconds) {
        return seconds < 120
                ? Messages.text("throttle.seconds", refusal, seconds)
                : Messages.text("throttle.minutes", refusal, Math.ceilDiv(seconds, 60));
    }

    public long retryAfterSeconds() {
        return seconds;
    }
}
