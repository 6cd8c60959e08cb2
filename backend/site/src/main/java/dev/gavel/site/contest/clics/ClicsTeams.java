package dev.gavel.site.contest.clics;

import dev.gavel.site.contest.Entrant;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.util.DigestUtils;

/** The entrants that a view shows. Their categories are the API's groups, and their affiliations its organizations. */
final class ClicsTeams {
    private static final int ID_LENGTH = 16;

    private final Map<Long, Entrant> shown = new LinkedHashMap<>();
    private final Map<Long, String> ids = new HashMap<>();
    private final Map<String, ClicsObjects.Group> groupsByName = new HashMap<>();
    private final Map<String, ClicsObjects.Group> groupsById = new HashMap<>();
    private final Map<String, ClicsObjects.Organization> organizationsByAffiliation;

    /** The groups and organizations are those that the contest's files have described. */
    ClicsTeams(
            List<Entrant> entrants,
            Map<Long, String> ids,
            List<ClicsObjects.Group> groups,
            Map<String, ClicsObjects.Organization> organizationsByAffiliation) {
        for (Entrant entrant : entrants) {
            shown.put(entrant.id(), entrant);
            this.ids.put(entrant.id(), Objects.requireNonNull(ids.get(entrant.id())));
        }
        for (ClicsObjects.Group group : groups) {
            groupsByName.put(group.name(), group);
            groupsById.put(group.id(), group);
        }
        this.organizationsByAffiliation = organizationsByAffiliation;
    }

    /** For a category or an affiliation that has only a name, which may hold any character. */
    static String idOf(String name) {
        return DigestUtils.md5DigestAsHex(name.getBytes(StandardCharsets.UTF_8)).substring(0, ID_LENGTH);
    }

    Optional<Entrant> find(@Nullable Long id) {
        return Optional.ofNullable(id).map(shown::get);
    }

    Collection<Entrant> entrants() {
        return shown.values();
    }

    /** In the API, under the entrants' own. */
    Map<Long, String> ids() {
        return ids;
    }

    /** Of one that is shown. */
    String id(long entrantId) {
        return Objects.requireNonNull(ids.get(entrantId));
    }

    /** An unofficial entrant is hidden, since the API has no row that takes no rank. */
    List<ClicsObjects.Team> teams() {
        return shown.values().stream()
                .map(it -> new ClicsObjects.Team(
                        id(it.id()),
                        StringUtils.stripToNull(it.identity().icpcId()),
                        it.label(),
                        it.name(),
                        it.affiliation().isEmpty()
                                ? null
                                : organization(it.affiliation()).id(),
                        groupIds(it),
                        !it.official()))
                .toList();
    }

    List<String> groupIds(Entrant entrant) {
        return groupsOf(entrant).map(ClicsObjects.Group::id).toList();
    }

    List<ClicsObjects.Group> groups() {
        return shown.values().stream().flatMap(this::groupsOf).distinct().toList();
    }

    ClicsObjects.Group group(String category) {
        ClicsObjects.Group described = groupsByName.get(category);
        return described != null ? described : new ClicsObjects.Group(idOf(category), null, category);
    }

    List<ClicsObjects.Organization> organizations() {
        return shown.values().stream()
                .map(Entrant::affiliation)
                .filter(name -> !name.isEmpty())
                .distinct()
                .map(this::organization)
                .toList();
    }

    private Stream<ClicsObjects.Group> groupsOf(Entrant entrant) {
        List<ClicsObjects.Group> groups = new ArrayList<>();
        if (!entrant.category().isEmpty()) groups.add(group(entrant.category()));
        for (String id : entrant.identity().otherGroups())
            Optional.ofNullable(groupsById.get(id)).ifPresent(groups::add);
        return groups.stream().distinct();
    }

    private ClicsObjects.Organization organization(String affiliation) {
        ClicsObjects.Organization described = organizationsByAffiliation.get(affiliation);
        return described != null
                ? described
                : new ClicsObjects.Organization(idOf(affiliation), null, affiliation, null, null, List.of(), List.of());
    }
}
