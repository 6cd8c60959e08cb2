package dev.gavel.site.contest.award;

import dev.gavel.site.contest.Entrant;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.RefusedException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines by which the jury names the winners of an award: a name, a label, a member's username, or {@code #} and an id. */
final class WinnerNames {
    private static final int MOST_WINNERS = 1_000;
    private static final int MOST_SUGGESTED = 5;

    private final Map<Long, Entrant> byId = new HashMap<>();
    private final Map<String, Set<Entrant>> byText = new HashMap<>();

    WinnerNames(List<Entrant> entrants) {
        for (Entrant entrant : entrants) {
            if (entrant.kind() == Entrant.Kind.VIRTUAL) continue;
            byId.put(entrant.id(), entrant);
            Stream.concat(
                            Stream.of(entrant.name(), entrant.identity().label()),
                            entrant.members().stream().map(Entrant.Member::username))
                    .forEach(text -> byText.computeIfAbsent(key(text), _ -> new LinkedHashSet<>())
                            .add(entrant));
        }
    }

    /** Refuses a line that fits no entrant, or several. */
    List<Entrant> read(String lines) {
        List<String> named = lines.lines()
                .map(Cleaning.NAME::apply)
                .filter(line -> !line.isEmpty())
                .toList();
        if (named.size() > MOST_WINNERS) throw refusal("An award has at most " + MOST_WINNERS + " winners.");
        return named.stream().map(this::find).distinct().toList();
    }

    /** Those that have not been removed since. */
    List<Entrant> withIds(List<Long> ids) {
        return ids.stream().map(byId::get).filter(Objects::nonNull).toList();
    }

    /** Lines that {@link #read} takes for these entrants. */
    String write(List<Long> ids) {
        return withIds(ids).stream()
                .map(entrant -> matches(entrant.name()).equals(Set.of(entrant)) ? entrant.name() : "#" + entrant.id())
                .collect(Collectors.joining("\n"));
    }

    private Entrant find(String line) {
        Set<Entrant> matches = matches(line);
        if (matches.isEmpty()) throw refusal("No entrant is called “" + line + "”.");
        if (matches.size() > 1) {
            throw refusal("“" + line + "” fits several entrants. Write one of: "
                    + matches.stream()
                            .limit(MOST_SUGGESTED)
                            .map(it -> "#" + it.id() + " for " + (it.name() + " " + it.affiliation()).strip())
                            .collect(Collectors.joining("; "))
                    + ".");
        }
        return matches.iterator().next();
    }

    private Set<Entrant> matches(String line) {
        Entrant numbered = line.matches("#[0-9]{1,18}") ? byId.get(Long.valueOf(line.substring(1))) : null;
        return numbered != null ? Set.of(numbered) : byText.getOrDefault(key(line), Set.of());
    }

    private static String key(String text) {
        return Cleaning.NAME.apply(text).toLowerCase(Locale.ROOT);
    }

    private static RefusedException refusal(String message) {
        return RefusedException.invalidField("winners", message);
    }
}
