package dev.gavel.site.contest.clics;

import dev.gavel.site.contest.Entrant;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.util.DigestUtils;

/** The entrants that a view shows. Their categories are the API's groups, and their affiliations its organizations. */
final class ClicsTeams {
    private static final int ID_LENGTH = 16;

    private final Map<Long, Entrant> shown = new LinkedHashMap<>();

    ClicsTeams(ClicsView view, List<Entrant> entrants) {
        var visibility = view.visibility();
        for (Entrant entrant : entrants) {
            if (visibility.shows(view.contest().forStandings(entrant))) shown.put(entrant.id(), entrant);
        }
    }

    /** Categories and affiliations have only names, which may hold any character. */
    static String idOf(String name) {
        return DigestUtils.md5DigestAsHex(name.getBytes(StandardCharsets.UTF_8)).substring(0, ID_LENGTH);
    }

    Optional<Entrant> find(@Nullable Long id) {
        return Optional.ofNullable(id).map(shown::get);
    }

    /** An unofficial entrant is hidden, since the API has no row that takes no rank. */
    List<ClicsObjects.Team> teams() {
        return shown.values().stream()
                .map(it -> new ClicsObjects.Team(
                        Long.toString(it.id()),
                        it.label(),
                        it.name(),
                        it.affiliation().isEmpty() ? null : idOf(it.affiliation()),
                        it.category().isEmpty() ? List.of() : List.of(idOf(it.category())),
                        !it.official()))
                .toList();
    }

    List<ClicsObjects.Named> groups() {
        return named(Entrant::category);
    }

    List<ClicsObjects.Named> organizations() {
        return named(Entrant::affiliation);
    }

    private List<ClicsObjects.Named> named(Function<Entrant, String> property) {
        return shown.values().stream()
                .map(property)
                .filter(name -> !name.isEmpty())
                .distinct()
                .map(name -> new ClicsObjects.Named(idOf(name), name))
                .toList();
    }
}
