package dev.gavel.site.contest.imports.plan;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.imports.files.Remarks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** What the planners have found so far, for one contest. */
final class ImportPlan {
    /** Counts one kind of thing. */
    static final class Tally {
        private static final int MAX_SHOWN = 200;

        private final String name;
        private final List<ImportPreview.Change> changes = new ArrayList<>();
        private int made;
        private int changed;
        private int unchanged;

        private Tally(String name) {
            this.name = name;
        }

        /** Counts a thing by its facts before and after; it had none before if it is new. Says whether it is to be stored. */
        boolean add(String id, String title, @Nullable Facts before, Facts after) {
            String detail = before == null ? after.toString() : after.changesSince(before);
            if (before != null && detail.isEmpty()) {
                unchanged++;
                return false;
            }
            if (before == null) made++;
            else changed++;
            if (changes.size() < MAX_SHOWN) changes.add(new ImportPreview.Change(before == null, id, title, detail));
            return true;
        }
    }

    final ImportSource source;
    final Viewer viewer;
    final Remarks remarks;
    final ImportChoices choices;

    /** Null if it is yet to be made. */
    final @Nullable Contest existing;

    final List<String> warnings = new ArrayList<>();
    final List<String> doubted = new ArrayList<>();
    final List<String> replaceable = new ArrayList<>();
    final List<ImportOutcome.Slip> slips = new ArrayList<>();

    private final List<Tally> tallies = new ArrayList<>();
    private final List<LongConsumer> steps = new ArrayList<>();

    ImportPlan(ImportSource source, Viewer viewer, Remarks remarks, ImportChoices choices, @Nullable Contest existing) {
        this.source = source;
        this.viewer = viewer;
        this.remarks = remarks;
        this.choices = choices;
        this.existing = existing;
    }

    /** What a store has for the contest, by its id. */
    <T> List<T> stored(LongFunction<List<T>> query) {
        return existing == null ? List.of() : query.apply(existing.id());
    }

    Tally tally(String name) {
        tallies.add(new Tally(name));
        return tallies.getLast();
    }

    /** Adds a step, which is given the contest's id. */
    void then(LongConsumer step) {
        steps.add(step);
    }

    void takeSteps(long contestId) {
        steps.forEach(step -> step.accept(contestId));
    }

    ImportPreview preview(String slug, String title) {
        List<ImportPreview.Section> sections = tallies.stream()
                .filter(it -> it.made + it.changed + it.unchanged > 0)
                .map(it -> new ImportPreview.Section(it.name, it.made, it.changed, it.unchanged, it.changes))
                .toList();
        return new ImportPreview(
                slug, title, sections, remarks.errors(), remarks.notes(), warnings, doubted, replaceable);
    }

    /** What a file says, or else what there was. */
    static String orElse(String given, String otherwise) {
        return given.isEmpty() ? otherwise : given;
    }
}
