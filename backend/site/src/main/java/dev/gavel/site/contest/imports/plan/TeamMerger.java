package dev.gavel.site.contest.imports.plan;

import static java.util.Objects.requireNonNull;

import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.affiliation.Category;
import dev.gavel.site.contest.imports.files.ListedTeam;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what an entrant becomes, from what it was and what the files say of it and of its groups. */
final class TeamMerger {
    private final AffiliationPlanner.Outcome known;
    private final Map<String, String> groupIdsByOldName = new HashMap<>();
    private final Map<String, String> organizationIdsByOldName = new HashMap<>();

    TeamMerger(AffiliationPlanner.Outcome known) {
        this.known = known;
        known.oldGroups().forEach((id, group) -> groupIdsByOldName.put(group.name(), id));
        known.oldOrganizations()
                .forEach((id, organization) -> organizationIdsByOldName.put(organization.affiliation(), id));
    }

    /** For an entrant that the files do not list. */
    TeamPlanner.Team following(Entrant old) {
        var details = new Entrant.Details(
                old.name(),
                old.team(),
                affiliation(organizationIdsByOldName.get(old.affiliation()), old.affiliation()),
                category(groupIdsByOldName.get(old.category()), old.category()),
                official(old, groupsOf(old)));
        return new TeamPlanner.Team(old.id(), details, old.identity());
    }

    TeamPlanner.Team merged(ListedTeam listed, @Nullable Entrant old) {
        TeamPlanner.Team base = old != null
                ? following(old)
                : new TeamPlanner.Team(null, new Entrant.Details("", true, "", "", true), Entrant.Identity.NONE);
        List<String> given = listed.groupIds();
        List<String> groups = given.isEmpty() && old != null ? groupsOf(old) : given;
        Boolean hidden = listed.hidden();
        var details = new Entrant.Details(
                listed.name(),
                base.details().team(),
                affiliation(
                        known.organizationIds().get(listed.id()), base.details().affiliation()),
                category(
                        given.isEmpty() ? null : given.getFirst(),
                        base.details().category()),
                (hidden == null && old != null)
                        ? official(old, groups)
                        : !(Objects.equals(hidden, true) || allHidden(groups, known.groups())));
        var identity = new Entrant.Identity(
                listed.id(),
                ImportPlan.orElse(listed.icpcId(), base.identity().icpcId()),
                ImportPlan.orElse(listed.label(), base.identity().label()),
                ImportPlan.orElse(listed.seat(), base.identity().seat()),
                given.isEmpty() ? base.identity().otherGroups() : given.subList(1, given.size()));
        return new TeamPlanner.Team(base.entrantId(), details, identity);
    }

    /** What the jury has said of it stands, unless its groups become hidden or cease to be. */
    private boolean official(Entrant old, List<String> groups) {
        boolean hidden = allHidden(groups, known.groups());
        return hidden == allHidden(groupsOf(old), known.oldGroups()) ? old.official() : !hidden;
    }

    /** A contest may put its competing teams in hidden groups too, such as one for each hall. */
    private static boolean allHidden(List<String> ids, Map<String, Category> groups) {
        return !ids.isEmpty() && ids.stream().map(groups::get).allMatch(group -> group != null && group.hidden());
    }

    private List<String> groupsOf(Entrant old) {
        return Stream.concat(
                        Stream.ofNullable(groupIdsByOldName.get(old.category())), old.identity().otherGroups().stream())
                .toList();
    }

    private String affiliation(@Nullable String id, String otherwise) {
        return id == null
                ? otherwise
                : requireNonNull(known.organizations().get(id)).affiliation();
    }

    private String category(@Nullable String id, String otherwise) {
        return id == null ? otherwise : requireNonNull(known.groups().get(id)).name();
    }
}
