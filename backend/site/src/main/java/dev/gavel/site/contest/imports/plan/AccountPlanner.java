package dev.gavel.site.contest.imports.plan;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.BulkAccounts;
import dev.gavel.site.account.HashedPassword;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.Usernames;
import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.ContestStaff;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.imports.files.ListedAccount;
import dev.gavel.site.contest.imports.files.TeamNumbers;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Plans a contest's accounts, with their teams, roles and addresses. */
@Component
class AccountPlanner {
    /** What the contest has now, by account. */
    private record Stored(
            Map<Long, Entrant> entrants, Map<Long, ContestRole> roles, Map<Long, InetAddress> addresses) {}

    private final BulkAccounts accounts;
    private final FilePasswords passwords;
    private final ContestStaff staff;
    private final AccountWriter writer;
    private final JdbcClient jdbc;

    AccountPlanner(
            BulkAccounts accounts, FilePasswords passwords, ContestStaff staff, AccountWriter writer, JdbcClient jdbc) {
        this.accounts = accounts;
        this.passwords = passwords;
        this.staff = staff;
        this.writer = writer;
        this.jdbc = jdbc;
    }

    void plan(ImportPlan plan, List<Entrant> entrants, Map<String, TeamPlanner.Team> teams) {
        List<ListedAccount> all = plan.source.description().accounts();
        if (all.isEmpty()) return;
        List<String> usernames = all.stream().map(ListedAccount::username).toList();
        Map<String, BulkAccounts.Known> found = new HashMap<>();
        accounts.find(usernames, List.of(), List.of())
                .forEach(it -> found.put(BulkAccounts.key(it.account().username()), it));
        boolean withPasswords = passwords.areUsedBy(plan.viewer);
        var rules = new AccountTrust(
                plan,
                withPasswords,
                withPasswords ? accounts.passwordHashes(plan.viewer, usernames) : Map.of(),
                teamsElsewhere(found.values()));
        Stored stored = stored(plan, entrants);
        var numbers = new TeamNumbers(teams.keySet());
        ImportPlan.Tally tally = plan.tally("Accounts");
        List<PlannedAccount> planned = new ArrayList<>();
        for (ListedAccount listed : all) {
            BulkAccounts.Known known = found.get(BulkAccounts.key(listed.username()));
            TeamPlanner.Team team = team(plan, listed, teams, numbers);
            if (listed.role() == ContestRole.ENTRANT && team == null) continue;
            if (known == null && mayCreate(plan, listed)) {
                tally.add(listed.username(), listed.name(), null, facts(listed.role(), team, listed.address()));
                planned.add(new PlannedAccount(
                        listed, true, team, true, listed.address() != null, rules.passwordOfNew(listed)));
            } else if (known != null && mayJoin(plan, listed, known, team, stored)) {
                planned.add(planExisting(listed, known, team, stored, rules, tally));
            }
        }
        plan.then(contestId -> plan.slips.addAll(writer.write(contestId, plan.viewer, planned)));
    }

    private static PlannedAccount planExisting(
            ListedAccount listed,
            BulkAccounts.Known known,
            TeamPlanner.@Nullable Team team,
            Stored stored,
            AccountTrust rules,
            ImportPlan.Tally tally) {
        long id = known.account().id();
        ContestRole role = stored.entrants().containsKey(id)
                ? ContestRole.ENTRANT
                : stored.roles().get(id);
        boolean joins = role != listed.role();
        InetAddress had = stored.addresses().get(id);
        InetAddress address = listed.address() == null ? had : listed.address();
        Supplier<HashedPassword> password = rules.passwordOfExisting(listed, known, team, joins);
        tally.add(
                known.account().username(),
                listed.name(),
                facts(role, joins ? null : team, had).with("password", password == null ? "" : "its own"),
                facts(listed.role(), team, address).with("password", password == null ? "" : "replaced"));
        return new PlannedAccount(listed, false, team, joins, !Objects.equals(address, had), password);
    }

    private static TeamPlanner.@Nullable Team team(
            ImportPlan plan, ListedAccount listed, Map<String, TeamPlanner.Team> teams, TeamNumbers numbers) {
        if (listed.role() != ContestRole.ENTRANT) {
            if (!listed.teamId().isEmpty())
                plan.remarks.note("Staff whose team_id is not used, since staff are in no team", listed.username());
            return null;
        }
        String id =
                listed.teamId().isEmpty() ? numbers.teamOf(listed.username()).orElse("") : listed.teamId();
        TeamPlanner.Team team = teams.get(id);
        if (team == null) {
            plan.remarks.error(
                    listed.place(),
                    (id.isEmpty()
                                    ? "No team has the number in the username “" + listed.username() + "”."
                                    : "No team has the id “" + id + "”.")
                            + " Import the teams first, or together with the accounts.");
        }
        return team;
    }

    private static boolean mayCreate(ImportPlan plan, ListedAccount listed) {
        Optional<String> objection = Accounts.objectionToNew(listed.username())
                .or(() -> Optional.of(
                                "There is no account “" + listed.username() + "”, and only an admin can make one.")
                        .filter(_ -> !plan.viewer.isAdmin()));
        objection.ifPresent(why -> plan.remarks.error(listed.place(), why));
        if (objection.isEmpty() && !Usernames.isFit(listed.username(), null)) {
            plan.remarks.note(
                    "Accounts that are left out, because they would pass for the site's admin", listed.username());
            return false;
        }
        return objection.isEmpty();
    }

    private static boolean mayJoin(
            ImportPlan plan,
            ListedAccount listed,
            BulkAccounts.Known known,
            TeamPlanner.@Nullable Team team,
            Stored stored) {
        Account account = known.account();
        boolean manages = account.role() == Role.ADMIN
                || account.id() == (plan.existing == null ? plan.viewer.id() : plan.existing.ownerId());
        Entrant entered = stored.entrants().get(account.id());
        String objection = "";
        if (known.erased()) objection = "has been erased";
        else if (team != null && (manages || stored.roles().containsKey(account.id())))
            objection = "is of the contest's staff, and cannot enter it";
        else if (entered != null && (team == null || !Objects.equals(team.entrantId(), entered.id())))
            objection = "has entered already, as “" + entered.name() + "”. Change or remove that entrant first";
        if (!objection.isEmpty())
            plan.remarks.error(listed.place(), "The account “" + account.username() + "” " + objection + ".");
        else if (manages)
            plan.remarks.note("Accounts that manage the contest already, and stay as they are", account.username());
        else if (account.disabled())
            plan.remarks.note("Accounts that are disabled, and cannot sign in", account.username());
        return objection.isEmpty() && !manages;
    }

    private Stored stored(ImportPlan plan, List<Entrant> entrants) {
        var stored = new Stored(new HashMap<>(), new HashMap<>(), new HashMap<>());
        plan.stored(this::addresses).forEach(it -> stored.addresses().put(it.getKey(), it.getValue()));
        entrants.forEach(entrant ->
                entrant.members().forEach(member -> stored.entrants().put(member.accountId(), entrant)));
        plan.stored(staff::of).forEach(member -> stored.roles().put(member.accountId(), member.role()));
        return stored;
    }

    private List<Map.Entry<Long, InetAddress>> addresses(long contestId) {
        return jdbc.sql("select account_id, host(address) from contest_address where contest_id = ?")
                .param(contestId)
                .query((row, _) -> Map.entry(row.getLong(1), InetAddress.ofLiteral(row.getString(2))))
                .list();
    }

    private Set<AccountTrust.Membership> teamsElsewhere(Collection<BulkAccounts.Known> known) {
        return jdbc.sql("""
                        select account_id, external_id, name from entrant_member m join entrant e on e.id = entrant_id
                        where account_id = any(?) and e.kind = 'REAL' and external_id is not null""")
                .param(known.stream().mapToLong(it -> it.account().id()).toArray())
                .query((row, _) -> new AccountTrust.Membership(row.getLong(1), row.getString(2), row.getString(3)))
                .set();
    }

    private static Facts facts(
            @Nullable ContestRole role, TeamPlanner.@Nullable Team team, @Nullable InetAddress address) {
        return new Facts()
                .with(
                        "team",
                        team == null
                                ? ""
                                : team.identity().externalId() + ", "
                                        + team.details().name())
                .with(
                        "role",
                        role == null || role == ContestRole.ENTRANT
                                ? ""
                                : role.name().toLowerCase(Locale.ROOT))
                .with("address", address == null ? "" : address.getHostAddress());
    }
}
