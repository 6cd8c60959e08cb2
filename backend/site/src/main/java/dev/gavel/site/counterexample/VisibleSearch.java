package dev.gavel.site.counterexample;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A submission's search, holding only what one viewer may know of it.
 *
 * @param percent of the budget that is spent
 * @param found the best so far
 * @param outdated whether the problem has changed since, in a way that bears on it
 * @param remarks empty but for staff
 */
record VisibleSearch(
        Stage stage, long tried, int percent, @Nullable ShownInput found, boolean outdated, List<String> remarks) {
    static final VisibleSearch NONE = new VisibleSearch(Stage.UNSEARCHED, 0, 0, null, false, List.of());
    static final VisibleSearch WITHHELD = new VisibleSearch(Stage.UNSEARCHED, 0, 0, null, true, List.of());

    enum Stage {
        UNSEARCHED,
        WAITING,
        RUNNING,
        FOUND,
        NOTHING_FOUND,
        STOPPED,
        FAILED;

        static Stage of(StoredSearch search, SearchedProgram program) {
            return switch (search.state()) {
                case WAITING -> WAITING;
                case RUNNING -> RUNNING;
                case STOPPED -> STOPPED;
                case FAILED -> FAILED;
                case DONE ->
                    switch (program.outcome()) {
                        case FOUND -> FOUND;
                        case NOTHING_FOUND -> NOTHING_FOUND;
                        case FAILS_A_TEST, UNSEARCHABLE -> FAILED;
                        case null -> FAILED;
                    };
            };
        }
    }

    /** As the API and the names of messages have it. */
    public String id() {
        return stage.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean underWay() {
        return stage == Stage.WAITING || stage == Stage.RUNNING;
    }

    /** A search that has found its input is not repeated while that holds. */
    public boolean mayStart() {
        return outdated || !(underWay() || stage == Stage.FOUND);
    }
}
