package dev.gavel.site.account.privacy;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.PersonalData;
import dev.gavel.site.account.Usernames;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.dao.PessimisticLockingFailureException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Erases an account, wholly or not at all. Doing it again changes nothing. */
@Component
class AccountEraser {

    /**
     * What an admin should know before they erase an account.
     *
     * @param unjudged submissions with no verdict, which would be deleted
     * @param owned problems, contests and groups, which would be left to admins
     * @param unfinishedContests the titles of those that the person has entered and that are not over
     */
    record Consequences(long submissions, long unjudged, long owned, List<String> unfinishedContests) {}

    private static final int TRIES = 3;

    private final Accounts accounts;
    private final AccountDetails details;
    private final AuditLogEraser auditEraser;
    private final List<PersonalData> features;
    private final AuditLog audit;
    private final JdbcClient db;
    private final TransactionOperations transactions;
    private final Clock clock;

    AccountEraser(
            Accounts accounts,
            AccountDetails details,
            AuditLogEraser auditEraser,
            List<PersonalData> features,
            AuditLog audit,
            JdbcClient db,
            TransactionOperations transactions,
            Clock clock) {
        this.accounts = accounts;
        this.details = details;
        this.auditEraser = auditEraser;
        this.features = features;
        this.audit = audit;
        this.db = db;
        this.transactions = transactions;
        this.clock = clock;
    }

    /** Returns the placeholder's username. */
    String erase(Viewer admin, long accountId) {
        if (admin.id() == accountId) {
            throw RefusedException.conflict("You cannot erase your own account. Ask another admin.");
        }
        for (int attempt = 1; ; attempt++) {
            try {
                return transactions.execute(_ -> eraseNow(admin, accountId));
            } catch (PessimisticLockingFailureException _) {
                // It touches so many tables that no order of locks suits every other transaction.
                if (attempt == TRIES) {
                    throw RefusedException.conflict("Others are changing this account's contests. Try again.");
                }
            }
        }
    }

    private String eraseNow(Viewer admin, long accountId) {
        Account account = accounts.lockForErasure(accountId);
        ErasedPerson person = ErasedPerson.read(db, account, placeholderOf(accountId));
        auditEraser.erase(person);
        features.forEach(feature -> feature.erase(person));
        if (!accounts.isErased(accountId)) {
            details.erase(accountId);
            accounts.makePlaceholder(accountId, person.placeholder());
            audit.record(null, admin, "Erased an account", person.placeholder());
        }
        return person.placeholder();
    }

    /** The same before and after the erasure. */
    private String placeholderOf(long id) {
        // An account of an earlier release may have such a name.
        return Stream.iterate(1, attempt -> attempt + 1)
                .map(attempt -> Usernames.ERASED_PREFIX + id + (attempt == 1 ? "" : "-" + attempt))
                .filter(name ->
                        accounts.find(name).filter(holder -> holder.id() != id).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    Consequences consequences(long accountId) {
        return db.sql("""
                        select count(*) as submissions, count(*) filter (where coalesce(verdict, 'JE') = 'JE') as unjudged,
                            (select count(*) from problem where owner_id = :account)
                                + (select count(*) from contest where owner_id = :account)
                                + (select count(*) from user_group where owner_id = :account) as owned,
                            array(select title from entrant_member m join entrant e on e.id = m.entrant_id
                                join contest c on c.id = e.contest_id
                                where m.account_id = :account and e.kind = 'REAL'
                                    and ends_at + make_interval(secs => extra_seconds) > :now
                                order by ends_at) as contests
                        from submission where account_id = :account""")
                .param("account", accountId)
                .param("now", OffsetDateTime.now(clock))
                .query((row, _) -> new Consequences(
                        row.getLong("submissions"), row.getLong("unjudged"), row.getLong("owned"), List.of((String[])
                                row.getArray("contests").getArray())))
                .single();
    }
}
