package dev.gavel.site.contest.imports.plan;

import static java.util.Objects.requireNonNull;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.BulkAccounts;
import dev.gavel.site.account.HashedPassword;
import dev.gavel.site.account.PersonalDetails;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.BulkEntrants;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestStaff;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.imports.files.ListedAccount;
import dev.gavel.site.contest.onsite.lockdown.AccountAddresses;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Stores the accounts of a plan, and gives them their places in the contest. Its teams are stored already. */
@Component
class AccountWriter {
    private final BulkAccounts accounts;
    private final Entrants entrants;
    private final BulkEntrants bulk;
    private final ContestStaff staff;
    private final AccountAddresses addresses;
    private final AuditLog audit;

    AccountWriter(
            BulkAccounts accounts,
            Entrants entrants,
            BulkEntrants bulk,
            ContestStaff staff,
            AccountAddresses addresses,
            AuditLog audit) {
        this.accounts = accounts;
        this.entrants = entrants;
        this.bulk = bulk;
        this.staff = staff;
        this.addresses = addresses;
        this.audit = audit;
    }

    /** Returns the passwords that it has generated. */
    List<ImportOutcome.Slip> write(long contestId, Viewer viewer, List<PlannedAccount> planned) {
        List<ImportOutcome.Slip> slips = saveAccounts(viewer, planned);
        Map<String, Account> stored =
                accounts.find(planned.stream().map(it -> it.listed().username()).toList());
        Map<Long, PersonalDetails> names = new HashMap<>();
        Map<Long, InetAddress> moved = new HashMap<>();
        Map<String, List<Long>> joining = new HashMap<>();
        for (PlannedAccount each : planned) {
            ListedAccount listed = each.listed();
            Account account = requireNonNull(stored.get(BulkAccounts.key(listed.username())));
            TeamPlanner.Team team = each.team();
            if (each.isNew() && !listed.name().isEmpty() && !listed.name().equals(listed.username()))
                names.put(account.id(), new PersonalDetails(listed.name(), null, false, null, null));
            if (each.moves()) moved.put(account.id(), requireNonNull(listed.address()));
            if (!each.joins()) continue;
            if (team != null) {
                joining.computeIfAbsent(requireNonNull(team.identity().externalId()), _ -> new ArrayList<>())
                        .add(account.id());
            } else {
                staff.appoint(contestId, account.id(), listed.role());
                audit.record(
                        contestId,
                        viewer,
                        listed.role() == ContestRole.JURY ? "Named a member of the jury" : "Named a runner",
                        account.username());
            }
        }
        if (!names.isEmpty()) accounts.completeDetails(viewer, names);
        if (!joining.isEmpty()) join(contestId, joining);
        if (!moved.isEmpty()) addresses.assign(contestId, moved);
        return slips;
    }

    private List<ImportOutcome.Slip> saveAccounts(Viewer viewer, List<PlannedAccount> planned) {
        Map<String, HashedPassword> created = new HashMap<>();
        Map<String, HashedPassword> replaced = new HashMap<>();
        List<String> withoutPassword = new ArrayList<>();
        List<ImportOutcome.Slip> slips = new ArrayList<>();
        for (PlannedAccount each : planned) {
            ListedAccount listed = each.listed();
            Supplier<HashedPassword> source = each.password();
            if (source == null) {
                if (each.isNew()) withoutPassword.add(listed.username());
                continue;
            }
            HashedPassword password = source.get();
            (each.isNew() ? created : replaced).put(listed.username(), password);
            if (!listed.password().isEmpty()) continue;
            TeamPlanner.Team team = each.team();
            slips.add(new ImportOutcome.Slip(
                    listed.username(),
                    password.text(),
                    listed.name(),
                    team == null ? "" : team.details().name(),
                    team == null ? "" : team.identity().seat()));
        }
        accounts.create(viewer, created);
        accounts.createWithoutPasswords(viewer, withoutPassword);
        accounts.recover(viewer, replaced);
        return slips;
    }

    private void join(long contestId, Map<String, List<Long>> accountsByTeam) {
        List<BulkEntrants.Entry> entries = new ArrayList<>();
        for (Entrant team : entrants.real(contestId)) {
            List<Long> joining = accountsByTeam.get(team.identity().externalId());
            if (joining != null) entries.add(new BulkEntrants.Entry(team.id(), team.details(), joining));
        }
        bulk.save(contestId, entries);
    }
}
