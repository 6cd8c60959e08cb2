package dev.gavel.site.contest.imports.plan;

import dev.gavel.site.contest.BulkEntrants;
import dev.gavel.site.contest.ContestPolicy;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.imports.files.ListedTeam;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Plans a contest's teams. Entrants that the files do not list follow their group or organization if that changes. */
@Component
class TeamPlanner {
    /** @param entrantId null if it is yet to be made */
    record Team(@Nullable Long entrantId, Entrant.Details details, Entrant.Identity identity) {}

    private final Entrants entrants;
    private final BulkEntrants bulk;

    TeamPlanner(Entrants entrants, BulkEntrants bulk) {
        this.entrants = entrants;
        this.bulk = bulk;
    }

    List<Entrant> stored(ImportPlan plan) {
        return plan.stored(entrants::real);
    }

    /** Returns, by their ids in the files, all teams that will have one. */
    Map<String, Team> plan(ImportPlan plan, List<Entrant> stored, AffiliationPlanner.Outcome affiliations) {
        var merger = new TeamMerger(affiliations);
        Map<String, Entrant> byId = new HashMap<>();
        Map<String, Entrant> withoutId = new HashMap<>();
        for (Entrant entrant : stored) {
            String id = entrant.identity().externalId();
            if (id != null) byId.put(id, entrant);
            else withoutId.putIfAbsent(folded(entrant.name()), entrant);
        }
        ImportPlan.Tally tally = plan.tally("Teams");
        Map<String, Team> all = new HashMap<>();
        List<Team> changed = new ArrayList<>();
        Set<Long> listedIds = new HashSet<>();
        Set<String> names = new HashSet<>();
        for (ListedTeam listed : plan.source.description().teams()) {
            Entrant old =
                    byId.containsKey(listed.id()) ? byId.get(listed.id()) : withoutId.remove(folded(listed.name()));
            Team team = merger.merged(listed, old);
            if (old != null) listedIds.add(old.id());
            if (old != null && old.identity().externalId() == null) doubtMembers(plan, old);
            if (!names.add(folded(listed.name()))) plan.remarks.note("Names that several teams have", listed.name());
            if (!team.details().official() && (old == null || old.official()))
                plan.remarks.note(
                        "Hidden teams, which are shown on the scoreboard as unofficial, without a rank", listed.name());
            if (tally.add(
                    listed.id(),
                    listed.name(),
                    old == null ? null : facts(old.details(), old.identity(), true),
                    facts(team.details(), team.identity(), old != null))) changed.add(team);
            all.put(listed.id(), team);
        }
        for (Entrant old : stored) {
            if (listedIds.contains(old.id())) continue;
            Team team = merger.following(old);
            String id = old.identity().externalId();
            if (id != null) all.put(id, team);
            if (id != null && !plan.source.description().teams().isEmpty())
                plan.remarks.note("Teams that the files do not list, and that stay in the contest", id);
            if (team.details().equals(old.details())) continue;
            tally.add(
                    old.label(),
                    old.name(),
                    facts(old.details(), old.identity(), true),
                    facts(team.details(), team.identity(), true));
            changed.add(team);
        }
        if (!changed.isEmpty()) plan.then(contestId -> store(contestId, changed));
        return all;
    }

    /** Where people enter by themselves, a stranger may have taken a team's name, and would become its member. */
    private static void doubtMembers(ImportPlan plan, Entrant namesake) {
        if (namesake.members().isEmpty()) return;
        plan.remarks.note("Entrants that have a team's name, and become that team with their members", namesake.name());
        if (plan.existing != null && plan.existing.policy().admission() != ContestPolicy.Admission.LIST)
            namesake.members().forEach(member -> plan.doubted.add(member.username()));
    }

    private void store(long contestId, List<Team> teams) {
        List<Long> ids = bulk.save(
                contestId,
                teams.stream()
                        .map(it -> new BulkEntrants.Entry(it.entrantId(), it.details(), List.of()))
                        .toList());
        Map<Long, Entrant.Identity> identities = new HashMap<>();
        for (int i = 0; i < ids.size(); i++)
            identities.put(ids.get(i), teams.get(i).identity());
        bulk.identify(contestId, identities);
    }

    private static Facts facts(Entrant.Details details, Entrant.Identity identity, boolean withId) {
        return Facts.named(details.name())
                .with("id", withId ? identity.externalId() : null)
                .with("label", identity.label())
                .with("seat", identity.seat())
                .with("affiliation", details.affiliation())
                .with("category", details.category())
                .with("other groups", String.join(", ", identity.otherGroups()))
                .with("ICPC id", identity.icpcId())
                .with("unofficial", details.official() ? "" : "yes");
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
