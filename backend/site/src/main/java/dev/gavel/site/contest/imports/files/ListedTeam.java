package dev.gavel.site.contest.imports.files;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An entry of teams.json or teams.tsv.
 *
 * @param institution what teams.tsv has in the place of {@code organizationId}
 */
public record ListedTeam(
        String place,
        String id,
        String icpcId,
        String label,
        String name,
        List<String> groupIds,
        String organizationId,
        @Nullable ListedOrganization institution,
        String seat,
        @Nullable Boolean hidden) {

    static Optional<ListedTeam> read(Fields fields, Remarks remarks) {
        // ICPC's registration system writes null for a team that has no number yet.
        String id = fields.requiredId("id");
        if (id.equals("null")) id = fields.requiredId("icpc_id");
        String name = fields.name("display_name", "name");
        if (fields.value("display_name", "name").isEmpty()) fields.error("The team's name is missing.");
        String registered = fields.name("name");
        if (!registered.isEmpty() && !registered.equals(name))
            remarks.note("Teams that go by their display_name, and whose name is not kept", id);
        var team = new ListedTeam(
                fields.place(),
                id,
                fields.foreignId("icpc_id"),
                fields.name("label"),
                name,
                fields.ids("group_ids", "group_id"),
                fields.id("organization_id"),
                ListedOrganization.ofTeam(fields, remarks).orElse(null),
                fields.part("location")
                        .map(location -> location.name("description"))
                        .orElseGet(() -> fields.name("location", "room")),
                fields.flag("hidden"));
        return id.isEmpty() ? Optional.empty() : Optional.of(team);
    }
}
