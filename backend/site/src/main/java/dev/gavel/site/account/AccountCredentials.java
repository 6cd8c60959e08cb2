package dev.gavel.site.account;

import org.jspecify.annotations.Nullable;

/** An account with what it takes to check a password or a session against it, all read at one moment. */
public record AccountCredentials(Account account, @Nullable String passwordHash, int epoch, SecondStep secondStep) {
    /** Whether the account signs in with a code too. The SQL function {@code two_step_state} works it out. */
    public enum SecondStep {
        OFF,
        ON,
        /** The site requires it of this account, which can do nothing but set it up. */
        MISSING
    }
}
