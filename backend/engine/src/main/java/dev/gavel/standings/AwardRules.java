package dev.gavel.standings;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The awards that a contest gives besides those that every board has.
 *
 * @param gold how many places win gold; the next {@code silver} places win silver, and so on
 * @param medalCategories those whose entrants may win medals; empty if all entrants may
 * @param named the jury's own awards, each with those whom the jury has chosen
 */
public record AwardRules(int gold, int silver, int bronze, Set<String> medalCategories, List<Award> named) {
    public static final AwardRules NONE = new AwardRules(0, 0, 0, Set.of(), List.of());

    public AwardRules {
        if (gold < 0 || silver < 0 || bronze < 0)
            throw new IllegalArgumentException("Negative medals: " + List.of(gold, silver, bronze));
        medalCategories = Set.copyOf(medalCategories);
        named = List.copyOf(named);
    }

    public boolean givesMedals() {
        return gold > 0 || silver > 0 || bronze > 0;
    }

    public boolean givesAny() {
        return givesMedals() || !named.isEmpty();
    }

    public int count(Medal medal) {
        return switch (medal) {
            case GOLD -> gold;
            case SILVER -> silver;
            case BRONZE -> bronze;
        };
    }

    public AwardRules withoutNamed() {
        return new AwardRules(gold, silver, bronze, medalCategories, List.of());
    }

    boolean mayWinMedal(Competitor entrant) {
        return entrant.ranked() && (medalCategories.isEmpty() || medalCategories.contains(entrant.category()));
    }

    /** For a place among those who may win one, counted from 1. */
    Optional<Medal> medalAt(int place) {
        long last = 0;
        for (Medal medal : Medal.values()) {
            last += count(medal);
            if (place <= last) return Optional.of(medal);
        }
        return Optional.empty();
    }
}
