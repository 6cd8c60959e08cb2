package dev.gavel.site.contest.imports.plan;

import static java.util.Objects.requireNonNullElse;

import dev.gavel.site.account.BulkAccounts;
import dev.gavel.site.account.HashedPassword;
import dev.gavel.site.account.PasswordHasher;
import dev.gavel.site.account.PasswordPolicy;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.imports.files.ListedAccount;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Hashes a file's passwords, and compares them with those of the accounts that exist. Each costs as much as a sign-in. */
@Component
public class FilePasswords {
    /** What a spell of work has added, by {@link BulkAccounts#key}, and how many of all passwords are left after it. */
    public record Progress(Map<String, CheckedPassword> added, int left, int total) {}

    /** As many as the site hashes at once, so a sign-in waits for one of ours at most. */
    private static final int AT_ONCE = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

    private final BulkAccounts accounts;
    private final PasswordPolicy policy;

    FilePasswords(BulkAccounts accounts, PasswordPolicy policy) {
        this.accounts = accounts;
        this.policy = policy;
    }

    /** Anyone else could use an import to try passwords on other people's accounts. */
    boolean areUsedBy(Viewer viewer) {
        return viewer.isAdmin() && policy.isOn();
    }

    /** Works on those that are not done, for about as long as it is given. */
    public Progress check(Viewer viewer, List<ListedAccount> listed, Map<String, CheckedPassword> done, Duration time) {
        if (!areUsedBy(viewer)) return new Progress(Map.of(), 0, 0);
        List<ListedAccount> all = withPasswords(listed);
        Map<String, String> stored = accounts.passwordHashes(
                viewer, all.stream().map(ListedAccount::username).toList());
        List<ListedAccount> open = all.stream()
                .filter(account -> {
                    CheckedPassword earlier = done.get(key(account));
                    return earlier == null || !earlier.holdsFor(stored.get(key(account)));
                })
                .toList();
        Map<String, CheckedPassword> added = new HashMap<>();
        long until = System.nanoTime() + time.toNanos();
        open.stream()
                .takeWhile(_ -> added.isEmpty() || System.nanoTime() - until < 0)
                .gather(Gatherers.mapConcurrent(
                        AT_ONCE, it -> Map.entry(key(it), check(it.password(), stored.get(key(it))))))
                .forEach(checked -> added.put(checked.getKey(), checked.getValue()));
        return new Progress(added, open.size() - added.size(), all.size());
    }

    private static String key(ListedAccount account) {
        return BulkAccounts.key(account.username());
    }

    /** Whether each has been worked on. Its account may have changed since. */
    public boolean wereChecked(Viewer viewer, ImportSource source) {
        return !areUsedBy(viewer)
                || withPasswords(source.description().accounts()).stream()
                        .allMatch(account -> source.passwords().containsKey(key(account)));
    }

    private static List<ListedAccount> withPasswords(List<ListedAccount> listed) {
        return listed.stream()
                .filter(it -> !it.password().isEmpty()
                        && HashedPassword.objection(it.password()).isEmpty())
                .toList();
    }

    private static CheckedPassword check(String password, @Nullable String stored) {
        if (stored != null && PasswordHasher.matches(password, stored)) return new CheckedPassword(stored, stored);
        return new CheckedPassword(HashedPassword.chosen(password).hash(), requireNonNullElse(stored, ""));
    }
}
