package dev.gavel.site.contest.imports.plan;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.roster.SafeCsvWriter;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.Stream;

/** What an import has done, with the passwords that it has generated. This is the only time that those can be read. */
public record ImportOutcome(Contest contest, ImportPreview done, List<Slip> slips) {
    /** A password to hand to its owner. */
    @Schema(name = "ImportedPassword")
    public record Slip(String username, String password, String name, String team, String seat) {
        public List<String> details() {
            return Stream.of(name, team, seat)
                    .filter(it -> !it.isEmpty() && !it.equals(username))
                    .distinct()
                    .toList();
        }

        /** Leaves out the password. */
        @Override
        public String toString() {
            return username;
        }
    }

    public String slipsAsCsv() {
        var table = new SafeCsvWriter().row(List.of("Username", "Password", "Private name", "Team", "Location"));
        slips.forEach(
                slip -> table.row(List.of(slip.username(), slip.password(), slip.name(), slip.team(), slip.seat())));
        return table.text();
    }
}
