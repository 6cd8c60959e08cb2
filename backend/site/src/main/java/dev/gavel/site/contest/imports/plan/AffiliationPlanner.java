package dev.gavel.site.contest.imports.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gavel.blob.BlobStore;
import dev.gavel.site.contest.affiliation.Categories;
import dev.gavel.site.contest.affiliation.Category;
import dev.gavel.site.contest.affiliation.Organization;
import dev.gavel.site.contest.affiliation.OrganizationImage;
import dev.gavel.site.contest.affiliation.OrganizationImages;
import dev.gavel.site.contest.affiliation.Organizations;
import dev.gavel.site.contest.award.AwardSettings;
import dev.gavel.site.contest.imports.files.ListedGroup;
import dev.gavel.site.contest.imports.files.ListedOrganization;
import dev.gavel.site.contest.imports.files.ListedTeam;
import dev.gavel.site.platform.branding.Logo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Plans a contest's groups, its organizations and their images. */
@Component
class AffiliationPlanner {
    /**
     * The groups and organizations by id, before and after.
     *
     * @param organizationIds by the id of each team that names one
     */
    record Outcome(
            Map<String, Category> oldGroups,
            Map<String, Category> groups,
            Map<String, Organization> oldOrganizations,
            Map<String, Organization> organizations,
            Map<String, String> organizationIds) {}

    private final Categories categories;
    private final Organizations organizations;
    private final OrganizationImages images;
    private final AwardSettings awards;
    private final BlobStore blobs;

    AffiliationPlanner(
            Categories categories,
            Organizations organizations,
            OrganizationImages images,
            AwardSettings awards,
            BlobStore blobs) {
        this.categories = categories;
        this.organizations = organizations;
        this.images = images;
        this.awards = awards;
        this.blobs = blobs;
    }

    Outcome plan(ImportPlan plan) {
        Map<String, Category> oldGroups = byId(plan.stored(categories::of), Category::id);
        Map<String, Organization> oldOrganizations = byId(plan.stored(organizations::of), Organization::id);
        Map<String, String> organizationIds = new HashMap<>();
        Map<String, Category> groups = planGroups(plan, oldGroups);
        Map<String, Organization> all = planOrganizations(plan, oldOrganizations, organizationIds);
        planImages(plan, all.keySet());
        return new Outcome(oldGroups, groups, oldOrganizations, all, organizationIds);
    }

    private Map<String, Category> planGroups(ImportPlan plan, Map<String, Category> stored) {
        Map<String, Category> all = new LinkedHashMap<>(stored);
        Set<String> named = new LinkedHashSet<>();
        for (ListedGroup group : plan.source.description().groups()) {
            Category old = stored.getOrDefault(group.id(), new Category(group.id(), group.id(), "", false));
            named.add(group.id());
            all.put(
                    group.id(),
                    new Category(
                            group.id(),
                            ImportPlan.orElse(group.name(), old.name()),
                            ImportPlan.orElse(group.icpcId(), old.icpcId()),
                            requireNonNullElse(group.hidden(), old.hidden())));
        }
        for (ListedTeam team : plan.source.description().teams()) {
            for (String id : team.groupIds()) {
                named.add(id);
                if (all.putIfAbsent(id, new Category(id, id, "", false)) == null)
                    plan.remarks.note("Groups that no file describes, and that go by their ids until one does", id);
            }
        }
        Map<String, String> names =
                DistinctNames.of(names(all, Category::name), names(stored, Category::name), plan.remarks);
        all.replaceAll((id, it) -> new Category(id, requireNonNull(names.get(id)), it.icpcId(), it.hidden()));
        List<Category> changed = changed(
                plan.tally("Groups"),
                named,
                stored,
                all,
                Category::name,
                it -> Facts.named(it.name()).with("ICPC id", it.icpcId()).with("hidden", it.hidden() ? "yes" : ""));
        plan.then(contestId -> categories.save(contestId, changed));
        Map<String, String> newNames = new HashMap<>();
        stored.forEach((id, old) -> newNames.put(old.name(), requireNonNull(names.get(id))));
        plan.then(contestId -> awards.renameCategories(contestId, newNames));
        return all;
    }

    private Map<String, Organization> planOrganizations(
            ImportPlan plan, Map<String, Organization> stored, Map<String, String> idsByTeam) {
        Map<String, Organization> all = new LinkedHashMap<>(stored);
        Set<String> named = new LinkedHashSet<>();
        for (ListedOrganization listed : plan.source.description().organizations()) {
            named.add(listed.id());
            all.put(listed.id(), merged(listed.id(), listed, all.get(listed.id())));
        }
        Map<String, String> idsByName = new HashMap<>();
        all.forEach((id, it) -> idsByName.putIfAbsent(it.affiliation(), id));
        for (ListedTeam team : plan.source.description().teams()) {
            ListedOrganization institution = team.institution();
            String id = institution == null ? team.organizationId() : idOf(institution, all.keySet(), idsByName);
            if (id.isEmpty()) continue;
            idsByTeam.put(team.id(), id);
            if (!named.add(id)) {
                if (institution != null) noteDisagreement(plan, institution, requireNonNull(all.get(id)));
            } else if (institution != null) {
                all.put(id, merged(id, institution, all.get(id)));
                idsByName.putIfAbsent(institution.formalName(), id);
            } else if (all.putIfAbsent(id, new Organization(id, id, id, "", "")) == null) {
                plan.remarks.note("Organizations that no file describes, and that go by their ids until one does", id);
            }
        }
        Map<String, String> names = DistinctNames.of(
                names(all, Organization::affiliation), names(stored, Organization::affiliation), plan.remarks);
        all.replaceAll((id, it) ->
                new Organization(id, requireNonNull(names.get(id)), it.shortName(), it.icpcId(), it.country()));
        List<Organization> changed = changed(
                plan.tally("Organizations"),
                named,
                stored,
                all,
                Organization::affiliation,
                it -> Facts.named(it.affiliation())
                        .with("short name", it.shortName())
                        .with("country", it.country())
                        .with("ICPC id", it.icpcId()));
        plan.then(contestId -> organizations.save(contestId, changed));
        return all;
    }

    /** What teams.tsv calls INST-42, organizations.json may call 42. One without an id gets one that its name always gives. */
    private static String idOf(ListedOrganization institution, Set<String> known, Map<String, String> idsByName) {
        if (institution.id().isEmpty()) {
            String name = institution.formalName();
            return name.isEmpty()
                    ? ""
                    : idsByName.getOrDefault(name, DigestUtils.md5Hex(name).substring(0, 16));
        }
        return !known.contains(institution.id()) && known.contains(institution.icpcId())
                ? institution.icpcId()
                : institution.id();
    }

    private static void noteDisagreement(ImportPlan plan, ListedOrganization said, Organization known) {
        Organization merged = merged(known.id(), said, known);
        if (!merged.affiliation().equals(known.affiliation())
                || !merged.country().equals(known.country()))
            plan.remarks.note("Rows whose institution keeps the name and country that were given first", said.place());
    }

    private static Organization merged(String id, ListedOrganization listed, @Nullable Organization old) {
        String name = ImportPlan.orElse(listed.formalName(), old == null ? id : old.affiliation());
        Organization base = old == null ? new Organization(id, name, name, "", "") : old;
        return new Organization(
                id,
                name,
                ImportPlan.orElse(listed.shortName(), base.shortName()),
                ImportPlan.orElse(listed.icpcId(), base.icpcId()),
                ImportPlan.orElse(listed.country(), base.country()));
    }

    private void planImages(ImportPlan plan, Set<String> organizationIds) {
        if (plan.source.images().isEmpty()) return;
        Map<String, String> stored = plan.existing == null ? Map.of() : images.digests(plan.existing.id());
        ImportPlan.Tally tally = plan.tally("Logos and flags");
        for (ImportSource.StoredImage each : plan.source.images()) {
            OrganizationImage image = each.image();
            if (!organizationIds.contains(image.organizationId())) {
                plan.remarks.note(
                        "Images that are left out, because the contest has no such organization",
                        image.organizationId());
                continue;
            }
            String old = stored.get(image.organizationId() + "/" + image.fileName());
            if (tally.add(
                    image.organizationId(),
                    image.fileName(),
                    old == null ? null : facts(old),
                    facts(each.content().sha256())))
                plan.then(contestId -> images.save(contestId, image, blobs.head(each.content(), Logo.MAX_BYTES)));
        }
    }

    private static Facts facts(String digest) {
        return new Facts().with("checksum", digest.substring(0, 12));
    }

    private static <T> List<T> changed(
            ImportPlan.Tally tally,
            Set<String> ids,
            Map<String, T> before,
            Map<String, T> after,
            Function<T, String> name,
            Function<T, Facts> facts) {
        List<T> changed = new ArrayList<>();
        for (String id : ids) {
            T old = before.get(id);
            T now = requireNonNull(after.get(id));
            if (tally.add(id, name.apply(now), old == null ? null : facts.apply(old), facts.apply(now)))
                changed.add(now);
        }
        return changed;
    }

    private static <T> Map<String, T> byId(List<T> all, Function<T, String> id) {
        Map<String, T> map = new LinkedHashMap<>();
        all.forEach(item -> map.put(id.apply(item), item));
        return map;
    }

    private static <T> Map<String, String> names(Map<String, T> all, Function<T, String> name) {
        Map<String, String> names = new LinkedHashMap<>();
        all.forEach((id, item) -> names.put(id, name.apply(item)));
        return names;
    }
}
