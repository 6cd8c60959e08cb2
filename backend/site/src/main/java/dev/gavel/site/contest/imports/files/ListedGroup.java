package dev.gavel.site.contest.imports.files;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An entry of groups.json or groups.tsv. */
public record ListedGroup(
        String place,
        String id,
        String name,
        String icpcId,
        @Nullable Boolean hidden) {
    static Optional<ListedGroup> read(Fields fields) {
        var group = new ListedGroup(
                fields.place(),
                fields.requiredId("id"),
                fields.name("name"),
                fields.foreignId("icpc_id"),
                fields.flag("hidden"));
        return group.id.isEmpty() ? Optional.empty() : Optional.of(group);
    }
}
