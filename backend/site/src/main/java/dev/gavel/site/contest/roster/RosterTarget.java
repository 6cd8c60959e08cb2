package dev.gavel.site.contest.roster;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the people of a sheet go. */
abstract class RosterTarget {
    private final String title;
    private final String path;
    private final List<RosterColumn> columns;

    RosterTarget(String title, String path, RosterColumn... columns) {
        this.title = title;
        this.path = path;
        this.columns = List.of(columns);
    }

    public String title() {
        return title;
    }

    /** The page that lists its people. The import's own is below it. */
    public String path() {
        return path;
    }

    /** What it keeps or prints, besides accounts and their details. */
    public List<RosterColumn> columns() {
        return columns;
    }

    /** Says what is wrong with each line here, or worth knowing. It changes nothing. */
    void review(List<CheckedRosterRow> lines) {}

    /** Keeps what {@link #review} reads as it is until the transaction ends. */
    void lock() {}

    /** Whether it keeps the rows' names itself, and shows each member theirs. */
    boolean keepsNames() {
        return false;
    }

    /** Whether this row's name will be shown to the public. */
    boolean showsName(RosterFile roster, RosterRow person) {
        return false;
    }

    /**
     * @param lines everybody has an account by now
     * @param summary for the audit log
     */
    abstract void admit(RosterFile roster, List<CheckedRosterRow> lines, String summary);

    /** The accounts whose details the staff here will see. */
    static List<Long> shared(List<CheckedRosterRow> lines) {
        return lines.stream()
                .filter(CheckedRosterRow::sharesDetails)
                .map(CheckedRosterRow::accountId)
                .toList();
    }

    /** Where the viewer can import teams.tsv and the like instead; null if they cannot. */
    public @Nullable String filesPath() {
        return null;
    }
}
