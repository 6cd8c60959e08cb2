package dev.gavel.site.contest.imports.plan;

import static java.util.Objects.requireNonNull;

import dev.gavel.site.account.BulkAccounts;
import dev.gavel.site.account.HashedPassword;
import dev.gavel.site.account.Role;
import dev.gavel.site.contest.imports.files.ListedAccount;
import dev.gavel.site.platform.web.RefusedException;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether an account that exists is the one that a file means, and which accounts get a password.
 *
 * <p>A username proves nothing: team001 may be last year's, or a stranger may have registered it. An account is the right
 * one if it has the file's password. With no password to compare, it is if an admin made it, and it is in a team of the
 * same id and name in another contest. Any other is in doubt until the importer settles it.
 */
final class AccountTrust {
    record Membership(long accountId, @Nullable String teamId, String teamName) {}

    private final ImportPlan plan;
    private final boolean withPasswords;
    private final Map<String, String> hashes;
    private final Set<Membership> memberships;

    /** @param hashes of the accounts that exist, by {@link BulkAccounts#key} */
    AccountTrust(ImportPlan plan, boolean withPasswords, Map<String, String> hashes, Set<Membership> memberships) {
        this.plan = plan;
        this.withPasswords = withPasswords;
        this.hashes = hashes;
        this.memberships = memberships;
        if (withPasswords) return;
        if (plan.viewer.isAdmin()) plan.remarks.note("Passwords are turned off on this site, so no account gets one.");
        else plan.remarks.note("Only an admin can set passwords, so those of the files are not used.");
    }

    @Nullable
    Supplier<HashedPassword> passwordOfNew(ListedAccount listed) {
        if (!withPasswords) return null;
        if (listed.password().isEmpty())
            plan.remarks.note("Accounts that have no password in the file, and get a generated one", listed.username());
        else HashedPassword.objection(listed.password()).ifPresent(why -> plan.remarks.error(listed.place(), why));
        return password(listed);
    }

    /** Null unless its password is to be replaced. An account that {@code joins} the contest may be put in doubt. */
    @Nullable
    Supplier<HashedPassword> passwordOfExisting(
            ListedAccount listed, BulkAccounts.Known known, TeamPlanner.@Nullable Team team, boolean joins) {
        String username = known.account().username();
        boolean compared = withPasswords && !listed.password().isEmpty();
        CheckedPassword checked = plan.source.passwords().get(BulkAccounts.key(username));
        String stored = hashes.get(BulkAccounts.key(username));
        if (checked != null && checked.hash().equals(stored)) return null;
        // Another import has set its password since the comparison.
        if (checked != null && !checked.holdsFor(stored)) {
            if (joins || plan.choices.replacePasswords())
                throw RefusedException.conflict("The account " + username + " has changed just now. Try again.");
            return null;
        }
        boolean seenElsewhere = known.madeByAdmin()
                && team != null
                && memberships.contains(new Membership(
                        known.account().id(),
                        team.identity().externalId(),
                        team.details().name()));
        if (joins && (compared || !seenElsewhere)) plan.doubted.add(username);
        // Whoever registered an account may get back in by their address, whatever its password becomes.
        boolean replaceable = withPasswords
                && known.madeByAdmin()
                && known.account().role() == Role.USER
                && (!compared || checked != null);
        if (replaceable) plan.replaceable.add(username);
        if (replaceable && plan.choices.replacePasswords()) return password(listed);
        if (compared)
            plan.remarks.note(
                    "Accounts whose password is not the one in the file, and stays unless it is replaced", username);
        return null;
    }

    private Supplier<HashedPassword> password(ListedAccount listed) {
        if (listed.password().isEmpty()) return HashedPassword::random;
        return () ->
                HashedPassword.ofHash(requireNonNull(plan.source.passwords().get(BulkAccounts.key(listed.username())))
                        .hash());
    }
}
