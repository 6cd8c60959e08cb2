package dev.gavel.site.contest.roster;

import static java.util.stream.Collectors.joining;

import dev.gavel.site.contest.Entrant;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** An entrant as the jury types it. */
@Form(refusedWith = RefusalStatus.ALWAYS_422)
record EntrantForm(
        String members,

        @Size(max = RosterImport.MAX_TEXT, message = "A name may have at most {max} characters.")
        String name,

        boolean team,

        @Size(max = RosterImport.MAX_TEXT, message = "An affiliation may have at most {max} characters.")
        String affiliation,

        @Size(max = RosterImport.MAX_TEXT, message = "A category may have at most {max} characters.")
        String category,

        @Size(max = RosterImport.MAX_TEXT, message = "A label may have at most {max} characters.")
        String label,

        @Size(max = RosterImport.MAX_TEXT, message = "A seat may have at most {max} characters.")
        String seat,

        boolean unofficial,
        String extra,
        String unit) {
    private static final Duration MAX_EXTRA = Duration.ofDays(365);
    private static final List<ChronoUnit> UNITS = List.of(ChronoUnit.DAYS, ChronoUnit.HOURS, ChronoUnit.MINUTES);

    EntrantForm {
        name = RosterFile.tidy(name);
        affiliation = RosterFile.tidy(affiliation);
        category = RosterFile.tidy(category);
        label = RosterFile.tidy(label);
        seat = RosterFile.tidy(seat);
    }

    static EntrantForm of(Entrant entrant) {
        Duration extra = entrant.extra();
        ChronoUnit unit = UNITS.stream()
                .filter(it -> !extra.isZero() && extra.truncatedTo(it).equals(extra))
                .findFirst()
                .orElse(ChronoUnit.MINUTES);
        return new EntrantForm(
                entrant.members().stream().map(Entrant.Member::username).collect(joining(", ")),
                entrant.name(),
                entrant.team(),
                entrant.affiliation(),
                entrant.category(),
                entrant.identity().label(),
                entrant.identity().seat(),
                !entrant.official(),
                extra.isZero() ? "" : String.valueOf(extra.dividedBy(unit.getDuration())),
                unit.name());
    }

    /** @param usernames of its members */
    Entrant.Details details(List<String> usernames) {
        boolean isTeam = usernames.size() > 1 || team;
        if (name.isEmpty() && (isTeam || usernames.isEmpty())) throw RefusedException.invalid("A team needs a name.");
        return new Entrant.Details(
                name.isEmpty() ? usernames.getFirst() : name, isTeam, affiliation, category, !unofficial);
    }

    Duration extraTime() {
        if (extra.isEmpty()) return Duration.ZERO;
        ChronoUnit chosen =
                UNITS.stream().filter(it -> it.name().equals(unit)).findFirst().orElse(ChronoUnit.MINUTES);
        if (extra.matches("[0-9]{1,9}")) {
            Duration time = Duration.of(Long.parseLong(extra), chosen);
            if (time.compareTo(MAX_EXTRA) <= 0) return time;
        }
        throw RefusedException.invalid("Extra time must be a whole number, and at most 365 days.");
    }
}
