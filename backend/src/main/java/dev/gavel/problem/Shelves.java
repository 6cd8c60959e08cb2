package dev.gavel.problem;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps the {@link Shelf} until a problem changes, on any node. One cheap query tells, so it is never stale. */
@Component
class Shelves {
    private record Kept(UUID edition, Shelf shelf) {}

    private final JdbcClient jdbc;
    private @Nullable Kept kept;

    Shelves(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Shelf current() {
        // A transaction that has written may see problems that others do not, and its edition comes only at the commit.
        return jdbc.sql("select edition from catalogue_edition where pg_current_xact_id_if_assigned() is null")
                .query(UUID.class)
                .optional()
                .map(this::atLeastAsNewAs)
                .orElseGet(this::read);
    }

    private synchronized Shelf atLeastAsNewAs(UUID edition) {
        if (kept == null || !kept.edition().equals(edition)) kept = new Kept(edition, read());
        return kept.shelf();
    }

    private Shelf read() {
        return new Shelf(jdbc.sql("select * from problem order by lower(title), id")
                .query(Problems::read)
                .list());
    }
}
