package dev.gavel.site.authoring.weaktests;

import dev.gavel.site.counterexample.SearchedProgram;
import dev.gavel.site.counterexample.ShownInput;
import dev.gavel.site.counterexample.StoredSearch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A search for weak tests, with those of its programs that one viewer may know of.
 *
 * @param outdated whether the problem's tests, checker, limits, validators or accepted solutions have changed since
 */
record WeakTestsReport(StoredSearch search, boolean outdated, List<Line> lines, List<Gap> gaps) {
    /** @param page of a submission; null for a jury solution */
    record Line(String name, @Nullable String page, SearchedProgram program) {}

    /**
     * An input that the tests lacked, and the programs that fail on it.
     *
     * @param found as the first of them does
     */
    record Gap(long programId, ShownInput found, List<Line> failing, Place place) {}

    /** How far an input has come on its way into the tests. */
    enum Place {
        NOWHERE,
        DRAFT,
        PUBLISHED
    }

    /** The one that is being searched; null if none is. */
    public @Nullable Line current() {
        return search.state() == StoredSearch.State.RUNNING
                ? lines.stream()
                        .filter(line -> line.program().outcome() == null)
                        .findFirst()
                        .orElse(null)
                : null;
    }

    public long done() {
        return lines.stream().filter(line -> line.program().outcome() != null).count();
    }

    /** From 0 to 1. */
    public double progress() {
        return lines.stream()
                        .mapToInt(line -> line.program().percent())
                        .average()
                        .orElse(0)
                / 100;
    }

    public long submissions() {
        return lines.stream().filter(line -> line.page() != null).count();
    }

    public long solutions() {
        return lines.size() - submissions();
    }

    public long drafted() {
        return count(Place.DRAFT);
    }

    public long published() {
        return count(Place.PUBLISHED);
    }

    private long count(Place place) {
        return gaps.stream().filter(gap -> gap.place() == place).count();
    }

    public boolean anyUnsearchable() {
        return lines.stream().anyMatch(line -> line.program().outcome() == SearchedProgram.Outcome.UNSEARCHABLE);
    }
}
