package dev.gavel.site.contest.imports.plan;

import org.jspecify.annotations.Nullable;

/**
 * A password of a file, after the slow work on it.
 *
 * @param hash of the password; the account's own if that has this password already
 * @param comparedWith the account's hash at that time; empty if there was none
 */
public record CheckedPassword(String hash, String comparedWith) {
    /** Whether it tells if an account with this hash has the password. */
    boolean holdsFor(@Nullable String stored) {
        return stored == null || stored.equals(hash) || stored.equals(comparedWith);
    }
}
