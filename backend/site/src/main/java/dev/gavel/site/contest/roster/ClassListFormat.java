package dev.gavel.site.contest.roster;

import static dev.gavel.site.contest.roster.RosterColumn.EMAIL;
import static dev.gavel.site.contest.roster.RosterColumn.EXTERNAL_ID;
import static dev.gavel.site.contest.roster.RosterColumn.FIRST_NAME;
import static dev.gavel.site.contest.roster.RosterColumn.LAST_NAME;
import static dev.gavel.site.contest.roster.RosterColumn.NAME;
import static dev.gavel.site.contest.roster.RosterColumn.TEAM;
import static dev.gavel.site.contest.roster.RosterColumn.USERNAME;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The course systems whose exports are known by their headings. Nobody chose the cells of such a list for Gavel: its
 * names stay off scoreboards, and its usernames are the other system's, which are used only where they fit.
 * Gavel's own exports have private names too, beside usernames that are ours.
 */
enum ClassListFormat {
    /** A group's gradebook, and its progress in a problem list. */
    GAVEL("Gavel") {
        @Override
        boolean wrote(List<String> headings) {
            return hasAll(headings, "username", "name")
                    && (headings.contains(Gradebook.AVERAGE) || hasAll(headings, "solved", "tried"));
        }
    },

    /** The gradebook, the roster of a group set, and the class roster of the course's analytics. */
    CANVAS("Canvas") {
        private static final Map<String, RosterColumn> HEADINGS = Map.of(
                "student", NAME,
                "sisuserid", EXTERNAL_ID,
                "studentsisid", EXTERNAL_ID,
                "userid", EXTERNAL_ID,
                "sisloginid", USERNAME,
                "loginid", USERNAME,
                "groupname", TEAM);
        private static final Pattern LAST_FIRST = Pattern.compile("([^,]+), (?!(?:Jr|Sr|II|III|IV)\\.?$)([^,]+)(,.*)?");
        // The test student's name is translated, but its login is always a SHA-1.
        private static final Pattern TEST_LOGIN = Pattern.compile("[0-9a-f]{40}");

        @Override
        boolean wrote(List<String> headings) {
            // Whoever added a column of usernames has made a sheet of their own of it.
            return hasAny(headings, "sisloginid", "sisuserid", "canvasuserid", "studentsisid")
                    && headings.stream()
                            .filter(heading -> !HEADINGS.containsKey(RosterColumn.bare(heading)))
                            .map(RosterColumn::headed)
                            .noneMatch(Optional.of(USERNAME)::equals);
        }

        @Override
        Optional<RosterColumn> column(String heading) {
            String word = RosterColumn.bare(heading);
            // Canvas's own number for the person, which no other system knows.
            if (word.equals("studentid")) return Optional.empty();
            return Optional.ofNullable(HEADINGS.get(word)).or(() -> super.column(heading));
        }

        @Override
        String name(String cell) {
            Matcher sortable = LAST_FIRST.matcher(cell);
            if (!sortable.matches()) return cell;
            return RosterRow.fullName(sortable.group(2), sortable.group(1)) + cell.substring(sortable.end(2));
        }

        @Override
        boolean isNobody(RosterRow row) {
            if (row.given(EXTERNAL_ID).isPresent()) return false;
            // The row that says “Manual Posting” has nothing but that.
            boolean blank = row.username().isEmpty() && row.given(EMAIL).isEmpty();
            return (blank && List.of("", "Points Possible").contains(row.get(NAME)))
                    || row.get(NAME).equals("Test Student")
                    || TEST_LOGIN.matcher(row.username()).matches();
        }
    },

    /** The download of the Grade Center, or of Ultra's gradebook. */
    BLACKBOARD("Blackboard") {
        @Override
        boolean wrote(List<String> headings) {
            if (headings.stream().anyMatch(heading -> heading.contains("[Total Pts:"))) return true;
            if (hasAll(headings, "lastaccess", "availability")) return true;
            return startsWith(headings, LAST_NAME, FIRST_NAME, USERNAME)
                    && hasAny(headings, "studentid", "lastaccess", "availability", "iddeestudiante");
        }

        @Override
        boolean isNobody(RosterRow row) {
            return row.key().endsWith("_previewuser");
        }
    },

    /** The table of participants, and the grade export. */
    MOODLE("Moodle") {
        @Override
        boolean wrote(List<String> headings) {
            if (hasAll(headings, "emailaddress", "groups") || hasAny(headings, "lastdownloadedfromthiscourse"))
                return true;
            return (startsWith(headings, FIRST_NAME, LAST_NAME) || startsWith(headings, LAST_NAME, FIRST_NAME))
                    && hasAny(
                            headings,
                            "emailaddress",
                            "idnumber",
                            "direccióndecorreo",
                            "адресэлектроннойпочты",
                            "电子邮件地址");
        }
    },

    /** A sheet that someone made for Gavel. */
    NONE("") {
        @Override
        boolean wrote(List<String> headings) {
            return true;
        }
    };

    private final String label;

    ClassListFormat(String label) {
        this.label = label;
    }

    /** The first that fits. */
    static ClassListFormat of(List<String> headings) {
        // No course system exports passwords, and whoever hands them out has chosen the usernames too.
        if (hasAll(headings, "username", "password") && !GAVEL.wrote(headings)) return NONE;
        return Stream.of(values())
                .filter(format -> format.wrote(headings))
                .findFirst()
                .orElseThrow();
    }

    /** Empty for {@link #NONE}. */
    public String label() {
        return label;
    }

    /** Whether its usernames are Gavel's, and not another system's logins. */
    boolean hasOurUsernames() {
        return this == NONE || this == GAVEL;
    }

    abstract boolean wrote(List<String> headings);

    Optional<RosterColumn> column(String heading) {
        return RosterColumn.headed(heading);
    }

    /** The name as it is spoken, given the cell that holds all of it. */
    String name(String cell) {
        return cell;
    }

    /** Whether the system adds this row for its own use. */
    boolean isNobody(RosterRow row) {
        return false;
    }

    private static boolean startsWith(List<String> headings, RosterColumn... columns) {
        return headings.stream()
                .dropWhile(String::isEmpty)
                .limit(columns.length)
                .map(RosterColumn::headed)
                .toList()
                .equals(Stream.of(columns).map(Optional::of).toList());
    }

    private static boolean hasAll(List<String> headings, String... words) {
        return Stream.of(words).allMatch(word -> hasAny(headings, word));
    }

    private static boolean hasAny(List<String> headings, String... words) {
        return headings.stream().map(RosterColumn::bare).anyMatch(Set.of(words)::contains);
    }
}
