package dev.gavel.site.contest;

import jakarta.persistence.Embeddable;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One row of a scoreboard.
 *
 * @param startedAt when a personal window or a virtual participation began; see {@link EntrantTime}
 * @param extra time beyond everyone else's
 * @param members by name; none for a ghost
 */
public record Entrant(
        long id,
        long contestId,
        Kind kind,
        String name,
        boolean team,
        String affiliation,
        String category,
        boolean official,
        boolean disqualified,
        @Nullable Instant startedAt,
        Duration extra,
        Identity identity,
        List<Member> members) {
    /** The names are stored. */
    public enum Kind {
        REAL,
        /** Takes part later, against the others' recorded results. */
        VIRTUAL,
        /** Was imported with its results. */
        GHOST
    }

    public record Member(long accountId, String username) {}

    /** What staff say of an entrant. */
    public record Details(String name, boolean team, String affiliation, String category, boolean official) {
        public static Details individual(String name) {
            return new Details(name, false, "", "", true);
        }
    }

    /**
     * How it is known outside Gavel. What is unknown is empty.
     *
     * @param externalId its id in the files that it was imported from; no two real entrants of a contest share one
     * @param label what is written on its desk
     * @param otherGroups the ids of the categories that it is in besides its own
     */
    @Embeddable
    public record Identity(
            @Nullable String externalId, String icpcId, String label, String seat, List<String> otherGroups) {
        public static final Identity NONE = new Identity(null, "", "", "", List.of());

        public Identity at(String newLabel, String newSeat) {
            return new Identity(externalId, icpcId, newLabel, newSeat, otherGroups);
        }
    }

    /** What staff call it besides its name: the label that it was given, or else an id. */
    public String label() {
        if (!identity.label().isEmpty()) return identity.label();
        return Objects.requireNonNullElse(identity.externalId(), Long.toString(id));
    }

    public Details details() {
        return new Details(name, team, affiliation, category, official);
    }

    public boolean has(long accountId) {
        return members.stream().anyMatch(member -> member.accountId() == accountId);
    }
}
