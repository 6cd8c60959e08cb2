package dev.gavel.site.contest.roster;

import java.util.ArrayList;
import java.util.List;

/**
 * A password to hand to its owner. This is the only time that it can be read.
 *
 * @param replaces whether the account was there before
 */
record PasswordSlip(RosterRow person, String username, String password, boolean replaces) {
    private static final List<RosterColumn> DETAILS =
            List.of(RosterColumn.NAME, RosterColumn.TEAM, RosterColumn.LOCATION);

    static SafeCsvWriter table(List<PasswordSlip> slips, ClassListFormat source) {
        // An import does not know this heading, so the table cannot bring a class list's names to a scoreboard.
        String name = source == ClassListFormat.NONE ? "Name" : "Private name";
        var table = new SafeCsvWriter().row(List.of("Username", "Password", name, "Team", "Location"));
        for (PasswordSlip slip : slips) {
            List<String> cells = new ArrayList<>(List.of(slip.username(), slip.password()));
            DETAILS.forEach(column -> cells.add(slip.person().get(column)));
            table.row(cells);
        }
        return table;
    }

    public List<String> details() {
        return DETAILS.stream().map(person::get).filter(it -> !it.isEmpty()).toList();
    }

    /** Leaves out the password. */
    @Override
    public String toString() {
        return username;
    }
}
