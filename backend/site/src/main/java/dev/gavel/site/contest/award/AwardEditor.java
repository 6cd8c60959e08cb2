package dev.gavel.site.contest.award;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.standings.Award;
import dev.gavel.standings.AwardRules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** What a manager does to a contest's awards. Each change is logged, or refused whole with a {@link RefusedException}. */
@Component
@Transactional
class AwardEditor {
    private static final int MOST_MEDALS = 10_000;
    private static final int MOST_NAMED = 200;

    private final AwardSettings settings;
    private final Contests contests;
    private final Entrants entrants;
    private final AuditLog audit;

    AwardEditor(AwardSettings settings, Contests contests, Entrants entrants, AuditLog audit) {
        this.settings = settings;
        this.contests = contests;
        this.entrants = entrants;
        this.audit = audit;
    }

    static RefusedException missing() {
        return RefusedException.notFound("There is no such award.");
    }

    /** The jury's own awards by their ids, the oldest first. */
    static Map<Long, Award> named(AwardRules rules) {
        Map<Long, Award> named = new LinkedHashMap<>();
        for (Award award : rules.named()) {
            if (award.kind() instanceof Award.Named own) named.put(own.id(), award);
        }
        return named;
    }

    /** The categories that entrants are in, and those that were chosen for medals before. */
    List<String> categories(long contestId) {
        return Stream.concat(
                        entrants.of(contestId).stream().map(Entrant::category),
                        settings.of(contestId).medalCategories().stream())
                .filter(category -> !category.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    void setMedals(ContestViewer manager, String gold, String silver, String bronze, List<String> categories) {
        long contestId = contests.lock(manager.contestId()).id();
        if (!Set.copyOf(categories(contestId)).containsAll(categories))
            throw RefusedException.conflict("The entrants' categories have changed. Choose again.");
        AwardRules before = settings.of(contestId);
        var after = new AwardRules(
                count("gold", gold),
                count("silver", silver),
                count("bronze", bronze),
                Set.copyOf(categories),
                before.named());
        if (after.equals(before)) return;
        settings.setMedals(contestId, after.gold(), after.silver(), after.bronze());
        settings.setMedalCategories(contestId, categories);
        audit.record(
                manager,
                "Set the medals",
                "%d gold, %d silver, %d bronze".formatted(after.gold(), after.silver(), after.bronze())
                        + (categories.isEmpty() ? "" : ", for " + String.join(", ", categories)));
    }

    /** Changes the award with this id, or adds one for null. */
    void save(ContestViewer manager, @Nullable Long id, String citation, String winners) {
        long contestId = contests.lock(manager.contestId()).id();
        Map<Long, Award> others = named(settings.of(contestId));
        if (id != null && others.remove(id) == null) throw missing();
        if (others.size() >= MOST_NAMED)
            throw RefusedException.conflict("A contest has at most " + MOST_NAMED + " awards of its own.");
        if (others.values().stream().anyMatch(other -> other.citation().equalsIgnoreCase(citation)))
            throw RefusedException.invalidField(
                    "citation", "Another award has this citation. Add the winners to that one.");
        List<Long> chosen = new WinnerNames(entrants.of(contestId))
                .read(winners).stream().map(Entrant::id).toList();
        if (id == null) settings.addNamed(contestId, citation, chosen);
        else settings.changeNamed(contestId, id, citation, chosen);
        // By their ids, since an erasure could not tell the winners' names from the rest.
        audit.record(manager, id == null ? "Added an award" : "Changed an award", citation + ": entrants " + chosen);
    }

    void remove(ContestViewer manager, long id) {
        long contestId = contests.lock(manager.contestId()).id();
        Award award = named(settings.of(contestId)).get(id);
        if (award == null) return;
        settings.removeNamed(contestId, id);
        audit.record(manager, "Removed an award", award.citation());
    }

    private static int count(String field, String typed) {
        if (typed.isEmpty()) return 0;
        if (typed.matches("[0-9]{1,9}") && Integer.parseInt(typed) <= MOST_MEDALS) return Integer.parseInt(typed);
        throw RefusedException.invalidField(field, "Give a whole number from 0 to " + MOST_MEDALS + ".");
    }
}
