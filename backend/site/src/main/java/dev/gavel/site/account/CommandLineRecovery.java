package dev.gavel.site.account;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Recovers an account while the site may be down. It uses plain SQL, since starting Hibernate would take seconds. */
public final class CommandLineRecovery {
    /** The new password, and whether two-step sign-in was on until now. */
    public record Recovered(String password, boolean hadSecondStep) {}

    private final TransactionTemplate transactions;
    private final AuditLog audit;
    private final BulkAccounts accounts;
    private final PasswordPolicy passwords;
    private final SecondSteps secondSteps;

    public CommandLineRecovery(DataSource database, Clock clock) {
        JdbcClient db = JdbcClient.create(database);
        this.transactions = new TransactionTemplate(new JdbcTransactionManager(database));
        this.audit = new AuditLog(db, clock);
        this.accounts = new BulkAccounts(db, audit, _ -> {}, clock);
        this.passwords = new PasswordPolicy(db, "");
        this.secondSteps = new SecondSteps(db, audit, clock);
    }

    /** Letter case does not matter. */
    public Optional<Account> find(String username) {
        return accounts.find(List.of(username.strip())).values().stream().findAny();
    }

    /**
     * Gives it a random password, which opens it even while passwords are off. Its sessions, API tokens, reset link and
     * second step end.
     */
    public Recovered resetPassword(Account account) {
        var password = HashedPassword.chosen(
                RandomSecrets.generate().replaceAll("[-_]", "").substring(0, 20));
        return transactions.execute(_ -> {
            audit.recordOwn(account.id(), "Was given a new password on the server's command line", "");
            accounts.replacePasswords(Map.of(account.username(), password), Role.values());
            passwords.exemptPresentPassword(account.id());
            return new Recovered(password.text(), secondSteps.removeOnCommandLine(account.id()));
        });
    }
}
