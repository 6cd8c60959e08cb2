package dev.gavel.site.account;

import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hibernate.exception.ConstraintViolationException;
import org.hibernate.exception.ConstraintViolationException.ConstraintKind;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionOperations;

/** The accounts, and the rules that they keep. Each change to one goes to the audit log. */
@Component
public class Accounts {
    // ASCII only: a name goes into addresses and HTTP Basic, and must not be able to pass for somebody else's.
    private static final Pattern USERNAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,31}");

    private final AccountRepository repository;
    private final ApiTokenRepository tokens;
    private final JdbcClient db;

    // Where a password is hashed, the transaction begins after that, so that no connection waits for it.
    private final TransactionOperations transactions;
    private final AuditLog audit;
    private final Clock clock;

    Accounts(
            AccountRepository repository,
            ApiTokenRepository tokens,
            JdbcClient db,
            TransactionOperations transactions,
            AuditLog audit,
            Clock clock) {
        this.repository = repository;
        this.tokens = tokens;
        this.db = db;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    public Optional<Account> find(long id) {
        return credentials(id).map(AccountCredentials::account);
    }

    /** Letter case does not matter. */
    public Optional<Account> find(String username) {
        return credentials(username).map(AccountCredentials::account);
    }

    /**
     * Makes an account, or throws {@link RefusedException}.
     *
     * @param password null for an account whose owner will choose one through a reset link
     */
    public Account create(String username, @Nullable String password, Role role) {
        return create(username, password, role, _ -> {});
    }

    public Account createBy(Viewer admin, String username, @Nullable String password, Role role) {
        return createBy(admin, username, password, role, _ -> {});
    }

    /** Runs {@code next} in the same transaction, so that no account is made if that is refused. */
    public Account createBy(
            Viewer admin, String username, @Nullable String password, Role role, Consumer<Account> next) {
        return create(username, password, role, made -> {
            db.sql("UPDATE account SET made_by_admin = true WHERE id = ?")
                    .param(made.id())
                    .update();
            audit.record(null, admin, "Created an account", made.username() + ": " + role.label());
            next.accept(made);
        });
    }

    Account createFirstAdmin(String username, String password) {
        return create(username, password, Role.ADMIN, made -> audit.recordOwn(made.id(), "Became the first admin", ""));
    }

    private Account create(String username, @Nullable String password, Role role, Consumer<Account> log) {
        String name = username.strip();
        objectionToNew(name).ifPresent(objection -> {
            throw RefusedException.invalidField("username", objection);
        });
        // Asked first so that a taken name costs no hash. The unique index settles a race.
        if (credentials(name).isPresent()) throw taken();
        String hash = password == null ? null : checkedHash(password);
        return transactions.execute(_ -> {
            Account made = insert(new AccountEntity(name, hash, role, clock.instant()));
            log.accept(made);
            return made;
        });
    }

    private Account insert(AccountEntity account) {
        try {
            return repository.save(account).toAccount();
        } catch (DataIntegrityViolationException e) {
            // Not by the index's name, which Hibernate finds only in an English message.
            if (e.getCause() instanceof ConstraintViolationException violation
                    && violation.getKind() == ConstraintKind.UNIQUE) {
                throw taken();
            }
            throw e;
        }
    }

    static boolean isUsername(String text) {
        return USERNAME.matcher(text).matches();
    }

    /** Why this cannot be a username, if it cannot. */
    public static Optional<String> objection(String username) {
        return isUsername(username) ? Optional.empty() : Optional.of(Messages.text("people.username.rule"));
    }

    /** Why a new account cannot have this username, if it cannot. Whether it is taken is not asked. */
    public static Optional<String> objectionToNew(String username) {
        return BulkAccounts.key(username).startsWith(Usernames.ERASED_PREFIX)
                ? Optional.of(Messages.text("people.username.reserved"))
                : objection(username);
    }

    public Optional<AccountCredentials> credentials(long id) {
        return repository.withId(id);
    }

    public Optional<AccountCredentials> credentials(String username) {
        String name = username.strip();
        if (!isUsername(name)) return Optional.empty();
        return repository.withName(name.toLowerCase(Locale.ROOT));
    }

    /** For its owner. Also ends every session, and cancels a reset link. */
    public AccountCredentials setPassword(long id, String password) {
        String hash = checkedHash(password);
        return transactions.execute(_ -> storeHash(id, hash, "Changed their password"));
    }

    private AccountCredentials storeHash(long id, String hash, String action) {
        audit.recordOwn(id, action, "");
        AccountEntity account = lock(id);
        account.changePassword(hash);
        repository.flush();
        db.sql("DELETE FROM reset_link WHERE account_id = ?").param(id).update();
        return account.toCredentials();
    }

    /** Sets a password for someone who lost theirs, perhaps to a thief, whose API tokens must go too. */
    AccountCredentials recover(long id, String password, String action) {
        String hash = checkedHash(password);
        return transactions.execute(_ -> {
            AccountCredentials changed = storeHash(id, hash, action);
            tokens.revokeAllOf(id);
            return changed;
        });
    }

    @Transactional
    public void setRole(Viewer admin, long id, Role role) {
        if (role != Role.ADMIN) keepAnAdminBesides(id);
        AccountEntity account = lock(id);
        Account before = account.toAccount();
        if (!account.changeRole(role)) return;
        repository.flush();
        audit.record(
                null,
                admin,
                "Changed a role",
                before.username() + ": " + before.role().label() + " → " + role.label());
    }

    /** Gives the role that an identity provider names, except that the last admin stays one. */
    @Transactional
    public Account followOutsideRole(long id, Role role, String providerName) {
        Account before = find(id).orElseThrow();
        if (before.role() == role || (role != Role.ADMIN && isLastAdmin(id))) return before;
        AccountEntity account = lock(id);
        if (account.changeRole(role)) {
            repository.flush();
            audit.recordOwn(id, "Got a role from " + providerName, before.role().label() + " → " + role.label());
        }
        return account.toAccount();
    }

    @Transactional
    public void setDisabled(Viewer admin, long id, boolean disabled) {
        if (disabled) keepAnAdminBesides(id);
        AccountEntity account = lock(id);
        boolean changed = disabled ? account.disable() : account.enable();
        if (!changed) return;
        repository.flush();
        audit.record(
                null,
                admin,
                disabled ? "Disabled an account" : "Enabled an account",
                account.toAccount().username());
    }

    /** The first step of an erasure. Waits for whoever is storing a row that refers to the account, and holds off others. */
    @Transactional(propagation = Propagation.MANDATORY)
    public Account lockForErasure(long id) {
        if (isLastAdmin(id)) throw RefusedException.conflict(Messages.text("people.last-admin"));
        return db.sql("SELECT * FROM account WHERE id = ? FOR UPDATE")
                .param(id)
                .query(BulkAccounts::read)
                .optional()
                .orElseThrow(() -> RefusedException.notFound("There is no such account."));
    }

    /** The last step of an erasure. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void makePlaceholder(long id, String username) {
        tokens.revokeAllOf(id);
        db.sql("""
                        UPDATE account SET username = ?, password_hash = NULL, role = 'USER', disabled = true,
                            session_epoch = session_epoch + 1, erased_at = ?
                        WHERE id = ?""").params(username, OffsetDateTime.now(clock), id).update();
    }

    public boolean isErased(long id) {
        return repository.isErased(id);
    }

    public boolean hasAdmin() {
        return repository.hasAdmin();
    }

    /** For admins: those with the text in their username, name, address or external id. */
    public Paged<Account> search(String text, @Nullable Role role, Paging paging) {
        String matching = """
                FROM account WHERE role = ANY (:roles) AND (:part = ''
                    OR strpos(lower(username COLLATE "C"), lower(:part COLLATE "C")) > 0
                    OR strpos(lower(concat_ws(' ', name, email, external_id)), lower(:part)) > 0)
                """;
        Stream<Role> roles = role == null ? Stream.of(Role.values()) : Stream.of(role);
        Map<String, Object> values = Map.of(
                "part",
                Cleaning.NAME.apply(text),
                "roles",
                roles.map(Role::name).toArray(String[]::new));
        return paging.of(
                db.sql("SELECT * " + matching + "ORDER BY lower(username COLLATE \"C\") LIMIT :size OFFSET :offset")
                        .params(values)
                        .param("size", paging.size())
                        .param("offset", paging.offset())
                        .query(BulkAccounts::read)
                        .list(),
                db.sql("SELECT count(*) " + matching)
                        .params(values)
                        .query(Long.class)
                        .single());
    }

    private AccountEntity lock(long id) {
        AccountEntity account = repository.findLockedById(id).orElseThrow();
        if (account.isErased()) throw erased();
        return account;
    }

    /** The row locks make two admins who remove each other at the same moment take turns. */
    private boolean isLastAdmin(long id) {
        List<AccountEntity> admins = repository.lockEnabledAdmins();
        return admins.size() == 1 && admins.getFirst().toAccount().id() == id;
    }

    private void keepAnAdminBesides(long id) {
        if (isLastAdmin(id)) {
            throw RefusedException.invalidField("role", Messages.text("people.last-admin"));
        }
    }

    static RefusedException erased() {
        return RefusedException.conflict(Messages.text("people.erased"));
    }

    private static RefusedException taken() {
        return RefusedException.invalidField("username", Messages.text("people.username.taken"));
    }

    private static String checkedHash(String password) {
        PasswordHasher.objection(password).ifPresent(objection -> {
            throw RefusedException.invalidField("password", objection);
        });
        return PasswordHasher.hash(password);
    }
}
