package dev.gavel.site.contest.imports.files;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the team of an account that names none: team-004 and team4 both belong to team 4. */
public final class TeamNumbers {
    private static final Pattern ONE_NUMBER = Pattern.compile("\\D*+(\\d++)\\D*+");

    private final Set<String> ids;
    private final Map<String, List<String>> idsByNumber = new HashMap<>();

    public TeamNumbers(Collection<String> teamIds) {
        ids = Set.copyOf(teamIds);
        for (String id : ids) {
            numberIn(id)
                    .ifPresent(number -> idsByNumber
                            .computeIfAbsent(number, _ -> new ArrayList<>())
                            .add(id));
        }
    }

    /** The id that is the username, or else its number, or else the only one that holds its number. */
    public Optional<String> teamOf(String username) {
        if (ids.contains(username)) return Optional.of(username);
        return numberIn(username).flatMap(number -> {
            if (ids.contains(number)) return Optional.of(number);
            List<String> alike = idsByNumber.getOrDefault(number, List.of());
            return alike.size() == 1 ? Optional.of(alike.getFirst()) : Optional.empty();
        });
    }

    private static Optional<String> numberIn(String text) {
        Matcher number = ONE_NUMBER.matcher(text);
        return number.matches() ? Optional.of(number.group(1).replaceFirst("^0+(?=.)", "")) : Optional.empty();
    }
}
