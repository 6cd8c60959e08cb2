package dev.gavel.site.account;

import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

/**
 * For {@link Accounts}. Reads make records, which no persistence context keeps, so they are never stale; and they open
 * no transaction, so each is one statement.
 */
interface AccountRepository extends Repository<AccountEntity, Long> {
    String ACCOUNT = "new dev.gavel.site.account.Account(a.id, a.username, a.role, a.disabled, a.createdAt)";
    String CREDENTIALS = "select new dev.gavel.site.account.AccountCredentials(" + ACCOUNT
            + ", a.passwordHash, a.sessionEpoch, a.secondStep) from AccountEntity a ";

    /** The expression that the unique index holds. */
    String KEY = "lower(collate(a.username as `C`))";

    @Query(CREDENTIALS + "where a.id = :id")
    Optional<AccountCredentials> withId(long id);

    @Query(CREDENTIALS + "where " + KEY + " = :lowerCaseName")
    Optional<AccountCredentials> withName(String lowerCaseName);

    @Query("select count(*) > 0 from AccountEntity a where a.role = ADMIN")
    boolean hasAdmin();

    @Query("select count(*) > 0 from AccountEntity a where a.id = :id and a.erasedAt is not null")
    boolean isErased(long id);

    /** Takes {@code for no key update}, so rows that refer to the account can still be inserted. */
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<AccountEntity> findLockedById(long id);

    /** Likewise, in the order of their ids. */
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    @Query("select a from AccountEntity a where a.role = ADMIN and not a.disabled order by a.id")
    List<AccountEntity> lockEnabledAdmins();

    AccountEntity save(AccountEntity account);

    void flush();
}
