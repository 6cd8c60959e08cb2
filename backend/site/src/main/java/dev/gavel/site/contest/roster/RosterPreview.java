package dev.gavel.site.contest.roster;

import dev.gavel.site.account.Account;
import java.util.List;

/**
 * What importing a sheet would do.
 *
 * @param columns those of the sheet that will be used, besides the usernames
 * @param ignored the headings of the others
 * @param showsNames whether a name of the sheet will be on a scoreboard
 * @param byLoginAlone the accounts that get nothing private of their rows, unless the importer vouches for them
 */
record RosterPreview(
        RosterFile roster,
        List<RosterColumn> columns,
        List<String> ignored,
        List<CheckedRosterRow> lines,
        boolean showsNames,
        List<Account> byLoginAlone) {
    private static final int SHOWN = 300;

    public List<CheckedRosterRow> faulty() {
        return lines.stream().filter(line -> !line.errors().isEmpty()).toList();
    }

    /** The first rows with errors or, if there are none, the first rows. */
    public List<CheckedRosterRow> shown() {
        List<CheckedRosterRow> faulty = faulty();
        return (faulty.isEmpty() ? lines : faulty).stream().limit(SHOWN).toList();
    }

    public long newAccounts() {
        return lines.stream().filter(line -> line.account() == null).count();
    }

    public long renewable() {
        return lines.stream().filter(CheckedRosterRow::renewable).count();
    }

    public long invitable() {
        return lines.stream().filter(CheckedRosterRow::invitable).count();
    }

    public long chosenPasswords() {
        return lines.stream()
                .filter(line -> line.person().given(RosterColumn.PASSWORD).isPresent())
                .count();
    }
}
