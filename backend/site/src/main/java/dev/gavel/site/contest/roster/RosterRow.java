package dev.gavel.site.contest.roster;

import dev.gavel.site.account.BulkAccounts;
import dev.gavel.site.account.PersonalDetails;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One row of a sheet.
 *
 * @param row its number as a spreadsheet shows it
 * @param overflows whether it has more cells than there are headings
 */
record RosterRow(long row, Map<RosterColumn, String> cells, boolean overflows) {
    private static final Pattern FAMILY_NAME_FIRST = Pattern.compile("[\\p{IsHan}\\p{IsHangul}]+");
    private static final Pattern SAVED_AS_NUMBER = Pattern.compile("\\d(?:[.,]\\d+)?[Ee]\\+\\d+|\\d{5,}\\.0");

    static String fullName(String first, String last) {
        return FAMILY_NAME_FIRST.matcher(last + first).matches() ? last + first : (first + " " + last).strip();
    }

    /** Empty if the cell is, or if the sheet has no such column. */
    public String get(RosterColumn column) {
        String cell = cells.getOrDefault(column, "");
        return column == RosterColumn.NAME && cell.isEmpty()
                ? fullName(get(RosterColumn.FIRST_NAME), get(RosterColumn.LAST_NAME))
                : cell;
    }

    public String username() {
        return get(RosterColumn.USERNAME);
    }

    String key() {
        return BulkAccounts.key(username());
    }

    Optional<String> given(RosterColumn column) {
        return Optional.of(get(column)).filter(cell -> !cell.isEmpty());
    }

    /** Empty too if the cell holds something else. */
    Optional<String> email() {
        return given(RosterColumn.EMAIL).filter(PersonalDetails::isEmail);
    }

    /** Whether the id looks like 2.02401E+11 or 20240071.0, as a spreadsheet may save a number. */
    boolean hasDamagedId() {
        return SAVED_AS_NUMBER.matcher(get(RosterColumn.EXTERNAL_ID)).matches();
    }

    PersonalDetails details() {
        return new PersonalDetails(
                given(RosterColumn.NAME).orElse(null),
                email().orElse(null),
                false,
                given(RosterColumn.EXTERNAL_ID).orElse(null),
                null);
    }

    /** Leaves out the password and the personal details. */
    @Override
    public String toString() {
        return "row " + row;
    }
}
