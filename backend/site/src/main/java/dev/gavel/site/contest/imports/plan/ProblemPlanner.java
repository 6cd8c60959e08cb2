package dev.gavel.site.contest.imports.plan;

import static java.util.Objects.requireNonNullElse;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.imports.files.ListedProblem;
import dev.gavel.site.contest.imports.plan.ImportSource.NamedPackage;
import dev.gavel.site.platform.branding.ColourNames;
import dev.gavel.site.problem.ProblemTitles;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Plans a contest's problems: their places in it, and what their packages become. */
@Component
class ProblemPlanner {
    private static final int MOST_PROBLEMS = 100;

    /**
     * One problem of the files.
     *
     * @param old its place, if it has one already
     */
    private record Wanted(
            ListedProblem listed,
            boolean inList,
            @Nullable ContestProblem old,
            @Nullable NamedPackage upload) {}

    private final ContestProblems places;
    private final PackagePlanner packages;
    private final Clock clock;

    ProblemPlanner(ContestProblems places, PackagePlanner packages, Clock clock) {
        this.places = places;
        this.packages = packages;
        this.clock = clock;
    }

    void plan(ImportPlan plan, String contestSlug, ContestFormat format) {
        List<ContestProblem> stored = plan.stored(places::of);
        List<Wanted> wanted = wanted(plan, stored);
        Set<String> labels = keptLabels(plan, stored, wanted);
        Set<String> slugs = new HashSet<>();
        List<ContestProblem> changed = new ArrayList<>();
        // First, so that the labels which they give up are free.
        plan.then(_ -> places.update(changed));
        ImportPlan.Tally tally = plan.tally("Problems");
        int count = stored.size();
        for (Wanted each : wanted) {
            ContestProblem old = each.old();
            ContestProblem after = described(each, old == null ? blank(each.listed(), labels, count++) : old);
            NamedPackage upload = each.upload();
            PackagePlanner.Outcome outcome = upload == null
                    ? null
                    : packages.plan(plan, contestSlug, format, after, each.listed(), upload, slugs);
            noteGaps(plan, each, after);
            String problem = outcome == null ? packageOf(after) : outcome.description();
            tally.add(
                    requireNonNullElse(after.externalId(), after.label()),
                    outcome == null ? after.title() : outcome.title(),
                    old == null ? null : facts(old, packageOf(old), format),
                    facts(after, problem, format));
            if (old == null) plan.then(id -> add(id, after));
            else if (!after.equals(old)) changed.add(after);
            if (outcome != null) plan.then(outcome.step());
            Duration limit = each.listed().timeLimit();
            if (limit != null)
                plan.then(id -> places.noteListedTimeLimit(id, each.listed().id(), limit));
        }
        if (count > MOST_PROBLEMS) plan.remarks.error("Problems", "A contest has at most " + MOST_PROBLEMS + ".");
    }

    private void add(long contestId, ContestProblem planned) {
        ContestProblem added = places.addWithoutPackage(
                contestId, planned.title(), planned.label(), planned.colour(), planned.points());
        places.update(List.of(added.knownAs(planned.externalId(), planned.title(), planned.colourName())));
    }

    private static List<Wanted> wanted(ImportPlan plan, List<ContestProblem> stored) {
        List<ListedProblem> list = plan.source.description().problems();
        List<NamedPackage> uploads = plan.source.packages();
        List<Wanted> wanted = new ArrayList<>();
        for (ListedProblem listed : list) {
            List<NamedPackage> own = uploads.stream()
                    .filter(it ->
                            ListedProblem.ownerOf(it.prepared().name(), list).equals(Optional.of(listed)))
                    .toList();
            if (own.size() > 1)
                plan.remarks.error(own.get(1).path(), own.getFirst().path() + " is this problem's package too.");
            ContestProblem old = byId(stored, listed.id())
                    .or(() -> first(
                            stored,
                            it -> it.externalId() == null
                                    && it.problemId() == null
                                    && it.label().equals(listed.label())))
                    .orElse(null);
            wanted.add(new Wanted(listed, true, old, own.isEmpty() ? null : own.getFirst()));
        }
        if (list.isEmpty()) {
            for (NamedPackage upload : uploads) {
                ListedProblem listed =
                        ListedProblem.ofPackage(upload.path(), upload.prepared().name());
                if (listed.id().isEmpty())
                    plan.remarks.error(upload.path(), "Name this package with Latin letters or digits.");
                ContestProblem old = byId(stored, listed.id())
                        .or(() -> first(stored, it -> it.label().equalsIgnoreCase(listed.id())))
                        .orElse(null);
                wanted.add(new Wanted(listed, false, old, upload));
            }
        }
        Map<Object, Wanted> seen = new HashMap<>();
        for (Wanted each : wanted) {
            Wanted earlier = seen.putIfAbsent(
                    each.old() != null ? each.old() : each.listed().id().toLowerCase(Locale.ROOT), each);
            if (earlier != null)
                plan.remarks.error(
                        each.listed().place(),
                        "This is the same problem as " + earlier.listed().place() + ".");
        }
        return wanted;
    }

    private static Optional<ContestProblem> byId(List<ContestProblem> stored, String id) {
        return first(stored, it -> id.equalsIgnoreCase(it.externalId()))
                .or(() -> first(stored, it -> it.externalId() == null && id.equalsIgnoreCase(it.slug())));
    }

    private static Optional<ContestProblem> first(List<ContestProblem> stored, Predicate<ContestProblem> test) {
        return stored.stream().filter(test).findFirst();
    }

    /** The labels that the files give, and those of the problems that keep theirs. */
    private static Set<String> keptLabels(ImportPlan plan, List<ContestProblem> stored, List<Wanted> wanted) {
        Map<String, ContestProblem> kept = new HashMap<>();
        stored.forEach(place -> kept.put(place.label(), place));
        List<Wanted> labelled =
                wanted.stream().filter(it -> !it.listed().label().isEmpty()).toList();
        labelled.forEach(it -> kept.values().remove(it.old()));
        Set<String> labels = new HashSet<>(kept.keySet());
        for (Wanted each : labelled) {
            ContestProblem holder = kept.get(each.listed().label());
            labels.add(each.listed().label());
            if (holder == null) continue;
            plan.remarks.error(
                    each.listed().place(),
                    "The contest's problem “%s” has the label %s. Remove or relabel that first."
                            .formatted(holder.title(), holder.label()));
        }
        if (!plan.source.description().problems().isEmpty()) {
            stored.stream()
                    .filter(place -> wanted.stream().noneMatch(it -> place.equals(it.old())))
                    .forEach(place -> plan.remarks.note(
                            "Problems that the files do not list, and that stay in the contest", place.label()));
        }
        return labels;
    }

    private static ContestProblem blank(ListedProblem listed, Set<String> labels, int index) {
        String label = listed.label();
        for (int i = 0; label.isEmpty(); i++) {
            if (labels.add(ContestProblems.label(i))) label = ContestProblems.label(i);
        }
        String colour = ContestProblems.colour(index);
        return new ContestProblem(
                0,
                null,
                null,
                listed.id(),
                new ProblemTitles(List.of()),
                listed.id(),
                label,
                colour,
                ColourNames.nearest(colour),
                ContestProblems.USUAL_POINTS,
                false);
    }

    private static ContestProblem described(Wanted wanted, ContestProblem base) {
        if (!wanted.inList()) return base;
        ListedProblem listed = wanted.listed();
        BigDecimal points = listed.points();
        ContestProblem place = base.with(
                ImportPlan.orElse(listed.label(), base.label()),
                ImportPlan.orElse(listed.colour(), base.colour()),
                points == null || points.compareTo(base.points()) == 0 ? base.points() : points);
        return place.knownAs(
                listed.id(),
                base.problemId() == null ? ImportPlan.orElse(listed.name(), base.title()) : base.title(),
                ImportPlan.orElse(listed.colourName(), place.colourName()));
    }

    private void noteGaps(ImportPlan plan, Wanted wanted, ContestProblem after) {
        ListedProblem listed = wanted.listed();
        if (listed.colour().isEmpty() && !listed.colourName().isEmpty())
            plan.remarks.note("Colours that have no rgb, and are shown in some other colour", listed.colourName());
        if (wanted.upload() == null && after.problemId() == null)
            plan.remarks.note("Problems that take no submissions until their packages are imported", listed.id());
        if (wanted.upload() == null && after.problemId() != null && listed.timeLimit() != null)
            plan.remarks.note(
                    "Problems whose time_limit counts only when their packages are imported again", listed.id());
        if (wanted.old() == null
                && plan.existing != null
                && plan.existing.phase(clock.instant()) != Contest.Phase.COMING)
            plan.remarks.note("Problems that entrants can read at once, because the contest has begun", listed.id());
    }

    private static String packageOf(ContestProblem place) {
        return requireNonNullElse(place.slug(), "");
    }

    private static Facts facts(ContestProblem place, String problem, ContestFormat format) {
        return Facts.named(place.title())
                .with("label", place.label())
                .with("id", place.id() == 0 ? null : place.externalId())
                .with("colour", place.colourName() + " " + place.colour())
                .with(
                        "points",
                        format.byPoints() || place.points().compareTo(ContestProblems.USUAL_POINTS) != 0
                                ? place.points().toPlainString()
                                : "")
                .with("problem", problem);
    }
}
