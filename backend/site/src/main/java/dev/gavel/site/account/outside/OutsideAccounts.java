package dev.gavel.site.account.outside;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountCredentials;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.PersonalDetails;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.Usernames;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Gives a person whom a provider vouches for their account. Each method may throw {@link RefusedException}. */
@Component
public class OutsideAccounts {
    private static final int TRIES_FOR_A_USERNAME = 5;

    private final OutsideIdentities identities;
    private final LookalikeAccounts lookalikes;
    private final Accounts accounts;
    private final AccountDetails details;
    private final Usernames usernames;
    private final TransactionOperations transactions;

    OutsideAccounts(
            OutsideIdentities identities,
            LookalikeAccounts lookalikes,
            Accounts accounts,
            AccountDetails details,
            Usernames usernames,
            TransactionOperations transactions) {
        this.identities = identities;
        this.lookalikes = lookalikes;
        this.accounts = accounts;
        this.details = details;
        this.usernames = usernames;
        this.transactions = transactions;
    }

    /** The linked account, or a new one. Empty if they may have one already, and so must be asked. */
    public Optional<AccountCredentials> signIn(OutsidePerson person) {
        Optional<AccountCredentials> linked = identities.accountOf(person);
        if (linked.isPresent()) return Optional.of(open(linked.get(), person));
        requireAdmitted(person);
        return lookalikes.existFor(person) ? Optional.empty() : Optional.of(openOrCreate(person));
    }

    AccountCredentials openOrCreate(OutsidePerson person) {
        requireAdmitted(person);
        for (int tries = 1; ; tries++) {
            AccountCredentials account;
            try {
                account = transactions.execute(_ -> findOrCreate(person));
            } catch (RefusedException usernameTaken) {
                if (tries == TRIES_FOR_A_USERNAME) throw usernameTaken;
                continue;
            }
            AccountCredentials opened = open(account, person);
            fillInDetails(opened.account().id(), person);
            return opened;
        }
    }

    private AccountCredentials findOrCreate(OutsidePerson person) {
        identities.lock(person);
        return identities.accountOf(person).orElseGet(() -> {
            String username = usernames.suggest(person.username(), person.email(), person.name(), person.externalId());
            Account made = accounts.create(username, null, Role.USER);
            identities.link(made.asViewer(), person);
            return accounts.credentials(made.id()).orElseThrow();
        });
    }

    /** For a viewer who has proved both the account and the identity. */
    public void join(Viewer viewer, OutsidePerson person) {
        requireAdmitted(person);
        transactions.executeWithoutResult(_ -> {
            identities.lock(person);
            identities.link(viewer, person);
        });
        fillInDetails(viewer.id(), person);
        followGroups(accounts.find(viewer.id()).orElseThrow(), person, false);
    }

    public void requireAdmitted(OutsidePerson person) {
        OutsideProvider provider = providerOf(person);
        if (!provider.rules().admits(person.groups())) {
            throw RefusedException.forbidden(Messages.text("outside.refused.not-admitted", provider.label()));
        }
    }

    OutsideProvider providerOf(OutsidePerson person) {
        return identities
                .provider(person.issuer())
                .orElseThrow(() -> RefusedException.gone(Messages.text("outside.refused.unknown")));
    }

    private AccountCredentials open(AccountCredentials linked, OutsidePerson person) {
        if (linked.account().disabled()) throw RefusedException.forbidden(Messages.text("sign-in.disabled"));
        // First, so that the open sessions and tokens of someone who is turned away lose their role too.
        followGroups(linked.account(), person, true);
        requireAdmitted(person);
        return linked;
    }

    private void followGroups(Account account, OutsidePerson person, boolean downwardsToo) {
        OutsideProvider provider = providerOf(person);
        Set<String> groups = provider.rules().admits(person.groups()) ? person.groups() : Set.of();
        Role role = provider.rules().role(account.role(), groups);
        if (role != account.role() && (downwardsToo || role.includes(account.role()))) {
            accounts.followOutsideRole(account.id(), role, provider.label());
        }
    }

    /** Replaces nothing that the account has. */
    private void fillInDetails(long id, OutsidePerson person) {
        PersonalDetails present = details.of(id);
        if (present.name() == null) unlessRefused(() -> details.setName(id, person.name()));
        if (present.externalId() == null) unlessRefused(() -> details.setExternalId(id, person.externalId()));
        // Together, or a mail would ask for an address to be confirmed just before it is.
        transactions.executeWithoutResult(_ -> {
            if (present.email() == null) unlessRefused(() -> details.setEmail(id, person.email()));
            if (person.emailVerified()) details.verifyEmail(id, person.email());
        });
    }

    private static void unlessRefused(Runnable change) {
        try {
            change.run();
        } catch (RefusedException _) {
            // A detail that is malformed, or another account's, must not keep its owner out.
        }
    }
}
