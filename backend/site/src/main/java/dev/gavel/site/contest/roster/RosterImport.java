package dev.gavel.site.contest.roster;

import static java.util.Objects.requireNonNull;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.BulkAccounts;
import dev.gavel.site.account.HashedPassword;
import dev.gavel.site.account.Invitations;
import dev.gavel.site.account.PasswordPolicy;
import dev.gavel.site.account.PersonalDetails;
import dev.gavel.site.account.Usernames;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.platform.web.Throttle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Checks a sheet, and applies all of it or nothing. Applying it again changes nothing. */
@Component
class RosterImport {
    /**
     * What the importer asks for besides.
     *
     * @param renew whether ordinary users who have an account already get a new password too
     * @param invite whether new people with an address get a mail in place of a password
     * @param inviteAgain whether those who have an account but never chose a password get a mail too
     * @param vouched the usernames, as a preview gave them, of accounts that are known to be their rows' people's
     */
    record Choices(boolean renew, boolean invite, boolean inviteAgain, Set<String> vouched) {}

    /**
     * @param notInvited how many were to be invited, but have accounts that no invitation suits
     * @param slips the passwords that were set
     */
    record Outcome(int created, int invited, int notInvited, List<PasswordSlip> slips) {
        /** Empty if nobody was to be invited. */
        String invitations() {
            if (invited + notInvited == 0) return "";
            String sent = "Invitations on their way: %d.".formatted(invited);
            if (notInvited == 0) return sent;
            return ("%s Not invited: %d, who already have a password (a slip’s counts) or another way in,"
                            + " have no address, or are disabled.")
                    .formatted(sent, notInvited);
        }
    }

    static final int MAX_TEXT = 100;
    // Each costs as much as a sign-in, and the admin is waiting.
    private static final int MAX_CHOSEN_PASSWORDS = 1_000;
    private static final int MAX_IGNORED = 12;

    private final BulkAccounts accounts;
    private final Usernames usernames;
    private final PasswordPolicy passwords;
    private final Invitations invitations;
    private final TransactionTemplate transaction;

    // Or someone who knows a name could try every student number with it.
    private final Throttle failedGuesses = new Throttle(
            2_000,
            Duration.ofHours(1),
            "Your sheets may hold 2,000 ids or addresses an hour that match no account. An admin has no such limit.");

    RosterImport(
            BulkAccounts accounts,
            Usernames usernames,
            PasswordPolicy passwords,
            Invitations invitations,
            TransactionTemplate transaction) {
        this.accounts = accounts;
        this.usernames = usernames;
        this.passwords = passwords;
        this.invitations = invitations;
        this.transaction = transaction;
    }

    boolean setsPasswords(Viewer viewer) {
        return viewer.isAdmin() && passwords.isOn();
    }

    boolean invites(Viewer viewer) {
        return viewer.isAdmin() && invitations.isPossible();
    }

    RosterPreview preview(RosterFile roster, RosterTarget target, Viewer viewer) {
        var matcher = new RosterMatcher(roster, accounts);
        List<CheckedRosterRow> lines = matcher.match(viewer);
        for (int i = 0; i < matcher.countedGuesses(); i++) failedGuesses.take(viewer.id());
        matcher.makeUsernames(lines, usernames);
        List<RosterColumn> used = Stream.concat(
                        Stream.of(RosterColumn.NAME, RosterColumn.EXTERNAL_ID, RosterColumn.EMAIL),
                        target.columns().stream())
                .filter(roster::has)
                .toList();
        lines.forEach(line -> check(line, used, viewer));
        target.review(lines);
        boolean showsNames = lines.stream().anyMatch(line -> target.showsName(roster, line.person()));
        List<Account> byLoginAlone = lines.stream()
                .filter(line -> line.isByLoginAlone() && (viewer.isAdmin() || target.keepsNames()))
                .map(line -> requireNonNull(line.account()))
                .toList();
        var preview = new RosterPreview(roster, used, ignored(roster, used), lines, showsNames, byLoginAlone);
        if (preview.chosenPasswords() > MAX_CHOSEN_PASSWORDS) {
            throw RefusedException.invalid(
                    "A sheet may bring at most 1,000 passwords of its own, because each is slow to"
                            + " store safely. Import it in parts, or leave the passwords out to have them generated.");
        }
        return preview;
    }

    /** @param preview one without errors */
    Outcome apply(RosterPreview preview, RosterTarget target, Viewer viewer, Choices asked) {
        var choices = new Choices(
                asked.renew() && setsPasswords(viewer),
                asked.invite() && invites(viewer),
                asked.inviteAgain() && invites(viewer),
                asked.vouched());
        Map<Long, HashedPassword> hashed = new HashMap<>();
        for (CheckedRosterRow line : preview.lines()) {
            if (getsPassword(line, viewer, choices)) hashed.put(line.person().row(), password(line.person()));
        }
        return transaction.execute(_ -> {
            RosterFile roster = preview.roster();
            List<CheckedRosterRow> lines = preview.lines();
            if (viewer.isAdmin()) {
                // Hashing took time, in which another import may have made these people under other usernames.
                accounts.awaitOtherImports();
                lines = requireFaultless(preview(roster, target, viewer).lines());
            }
            lines.stream()
                    .filter(line -> choices.vouched().contains(line.username()))
                    .forEach(CheckedRosterRow::vouchFor);
            Outcome outcome =
                    viewer.isAdmin() ? saveAccounts(lines, viewer, choices, hashed) : new Outcome(0, 0, 0, List.of());
            target.lock();
            target.review(lines);
            target.admit(roster, requireFaultless(lines), summary(lines, outcome));
            return outcome;
        });
    }

    private Outcome saveAccounts(
            List<CheckedRosterRow> lines, Viewer admin, Choices choices, Map<Long, HashedPassword> hashed) {
        Map<String, HashedPassword> created = new HashMap<>();
        Map<String, HashedPassword> renewed = new HashMap<>();
        List<String> withoutPassword = new ArrayList<>();
        List<PasswordSlip> slips = new ArrayList<>();
        List<CheckedRosterRow> newcomers =
                lines.stream().filter(line -> line.account() == null).toList();
        List<CheckedRosterRow> invited = lines.stream()
                .filter(line -> (choices.invite() && line.invitable()) || (choices.inviteAgain() && line.renewable()))
                .toList();
        for (CheckedRosterRow line : lines) {
            boolean isNew = line.account() == null;
            if (getsPassword(line, admin, choices)) {
                RosterRow person = line.person();
                HashedPassword password = hashed.computeIfAbsent(person.row(), _ -> password(person));
                (isNew ? created : renewed).put(line.username(), password);
                slips.add(new PasswordSlip(person, line.username(), password.text(), !isNew));
            } else if (isNew) {
                withoutPassword.add(line.username());
            }
        }
        try {
            accounts.create(admin, created);
            accounts.createWithoutPasswords(admin, withoutPassword);
            accounts.recover(admin, renewed);
            Map<String, Account> made = accounts.find(
                    newcomers.stream().map(CheckedRosterRow::username).toList());
            newcomers.forEach(line -> line.belongsTo(requireNonNull(made.get(BulkAccounts.key(line.username())))));
            Map<Long, PersonalDetails> listed = new HashMap<>();
            lines.forEach(line -> listed.put(line.accountId(), line.detailsForAccount()));
            accounts.completeDetails(admin, listed);
            List<Long> ids = invited.stream().map(CheckedRosterRow::accountId).toList();
            int sent = ids.isEmpty() ? 0 : invitations.invite(admin, ids).size();
            return new Outcome(newcomers.size(), sent, ids.size() - sent, slips);
        } catch (RefusedException e) {
            throw RefusedException.invalid(e.getMessage() + " Nothing was imported; check the sheet again.");
        }
    }

    private boolean getsPassword(CheckedRosterRow line, Viewer viewer, Choices choices) {
        if (!setsPasswords(viewer)) return false;
        return line.account() == null ? !(choices.invite() && line.invitable()) : choices.renew() && line.renewable();
    }

    private static HashedPassword password(RosterRow person) {
        return person.given(RosterColumn.PASSWORD).map(HashedPassword::chosen).orElseGet(HashedPassword::random);
    }

    private static List<CheckedRosterRow> requireFaultless(List<CheckedRosterRow> lines) {
        if (lines.stream().allMatch(line -> line.errors().isEmpty())) return lines;
        throw RefusedException.invalid("Nothing was imported, because some rows have errors.");
    }

    private static String summary(List<CheckedRosterRow> lines, Outcome outcome) {
        String counts = "Rows: %d. New accounts: %d.".formatted(lines.size(), outcome.created());
        List<String> renewed = outcome.slips().stream()
                .filter(PasswordSlip::replaces)
                .map(PasswordSlip::username)
                .toList();
        if (renewed.isEmpty()) return counts;
        return "%s Passwords replaced: %d (%s)."
                .formatted(counts, renewed.size(), StringUtils.abbreviate(String.join(", ", renewed), 2_000));
    }

    private void check(CheckedRosterRow line, List<RosterColumn> used, Viewer viewer) {
        RosterRow person = line.person();
        if (person.overflows()) {
            line.refuse(
                    "There are more cells than headings. Put quotation marks around text that holds the separator.");
        }
        for (RosterColumn column : used) {
            if (column != RosterColumn.EMAIL && person.get(column).length() > MAX_TEXT) {
                line.refuse(column.label() + " may have at most " + MAX_TEXT + " characters.");
            }
        }
        if (person.hasDamagedId()) {
            line.refuse("A spreadsheet has turned this external id into a number. Import the file as it was exported,"
                    + " or format that column as text.");
        }
        if (person.given(RosterColumn.EMAIL).isPresent() && person.email().isEmpty()) {
            line.note("The address is not one, and is left out.");
        }
        if (setsPasswords(viewer)) {
            person.given(RosterColumn.PASSWORD)
                    .flatMap(HashedPassword::objection)
                    .ifPresent(line::refuse);
        }
        Account account = line.account();
        if (account == null) return;
        if (account.disabled()) line.note("This account is disabled.");
        if (person.given(RosterColumn.PASSWORD).isPresent()) line.note("It keeps the password that it has.");
    }

    /** The first few: a gradebook has a column for every assignment. */
    private List<String> ignored(RosterFile roster, List<RosterColumn> used) {
        Set<RosterColumn> implied = Set.of(RosterColumn.USERNAME, RosterColumn.FIRST_NAME, RosterColumn.LAST_NAME);
        Stream<String> unused = roster.columns().stream()
                .filter(column -> !used.contains(column) && !implied.contains(column))
                .filter(column -> column != RosterColumn.PASSWORD || !passwords.isOn())
                .map(RosterColumn::label);
        List<String> all = Stream.concat(unused, roster.ignored().stream()).toList();
        if (all.size() <= MAX_IGNORED) return all;
        return Stream.concat(all.stream().limit(MAX_IGNORED), Stream.of("and " + (all.size() - MAX_IGNORED) + " more"))
                .toList();
    }
}
