package dev.gavel.site.contest.onsite.delivery;

import dev.gavel.site.contest.ContestViewer;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Whoever took or finished an item: a runner, or one of the jury. */
public record Runner(long accountId, String username) {
    public static Runner of(ContestViewer contestViewer) {
        return new Runner(contestViewer.account().id(), contestViewer.account().username());
    }

    /** From a row with the columns {@code runner_id} and {@code runner}. */
    public static @Nullable Runner read(ResultSet row) throws SQLException {
        String username = row.getString("runner");
        return username == null ? null : new Runner(row.getLong("runner_id"), username);
    }
}
