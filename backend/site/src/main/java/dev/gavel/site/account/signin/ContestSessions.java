package dev.gavel.site.account.signin;

import dev.gavel.site.account.AccountCredentials;
import dev.gavel.site.account.RequestAccounts;
import dev.gavel.site.account.Role;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.springframework.modulith.NamedInterface;
import org.springframework.stereotype.Component;

/** Begins sessions without a password, which the {@link RequestGate} must keep to one contest. */
@NamedInterface("gate")
@Component
public class ContestSessions {
    private final RequestAccounts accounts;
    private final BrowserSessions sessions;

    ContestSessions(RequestAccounts accounts, BrowserSessions sessions) {
        this.accounts = accounts;
        this.sessions = sessions;
    }

    /** Only a plain user without a second step may have one. */
    public boolean mayHave(long accountId) {
        return plainUser(accountId).isPresent();
    }

    /** Returns false, and does nothing, unless the account {@link #mayHave} one. */
    public boolean begin(long accountId, long contestId, HttpServletRequest request, HttpServletResponse response) {
        Optional<AccountCredentials> user = plainUser(accountId);
        user.ifPresent(it -> sessions.admitToContest(it, contestId, request, response));
        return user.isPresent();
    }

    private Optional<AccountCredentials> plainUser(long accountId) {
        return accounts.enabled(accountId)
                .filter(it -> it.account().role() == Role.USER && it.secondStep() == AccountCredentials.SecondStep.OFF);
    }
}
