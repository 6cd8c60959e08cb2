package dev.gavel.cli;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.CommandLineRecovery;
import dev.gavel.site.platform.database.Database;
import dev.gavel.site.platform.database.DatabaseException;
import java.io.PrintWriter;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.springframework.dao.DataAccessException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The way back in for whoever has the server's files but no password. */
@Command(
        name = "reset-password",
        description = "Give an account a new random password, and end its sessions and API tokens.",
        footer = "%nIt also turns off the account's two-step sign-in. The password works even while GAVEL_PASSWORDS is"
                + " off, at /login?recovery=1.")
final class ResetPasswordCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "USER", description = "The account's username.")
    String username;

    @Mixin
    DataOption data;

    @Override
    public Integer call() {
        PrintWriter err = spec.commandLine().getErr();
        try (Database database = data.join()) {
            var recovery = new CommandLineRecovery(database.login().dataSource(), Clock.systemUTC());
            Optional<Account> found = recovery.find(username);
            if (found.isEmpty()) {
                err.println("There is no account called " + username + ".");
                return 1;
            }
            Account account = found.get();
            CommandLineRecovery.Recovered recovered = recovery.resetPassword(account);
            spec.commandLine().getOut().println("New password for " + account.username() + ": " + recovered.password());
            if (recovered.hadSecondStep())
                err.println("Two-step sign-in is turned off for " + account.username() + ".");
            if (System.getenv().getOrDefault("GAVEL_PASSWORDS", "").strip().equalsIgnoreCase("off")) {
                err.println("Passwords are off, so sign in with it at /login?recovery=1.");
            }
            if (account.disabled())
                err.println("The account is disabled: an admin must enable it before it can sign in.");
            return 0;
        } catch (DatabaseException e) {
            err.println(e.getMessage());
        } catch (DataAccessException e) {
            err.println("Cannot use the accounts in this database: "
                    + e.getMostSpecificCause().getMessage());
        }
        return 1;
    }
}
