package dev.gavel.site.contest.scoreboard;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of a board as pieces of HTML, which hold nothing that its viewers may not know.
 *
 * @param awards their list; empty until the board is final
 * @param pinned the viewer's own row; empty if they have none
 * @param foot the pager, or why there are no rows
 */
record RenderedBoard(
        String caption, String awards, String head, String pinned, List<Piece> rows, String foot, Times times) {
    record Piece(long id, String html) {}

    /** For the countdown, and in minutes for the end of the slider. It has no start while the countdown is paused. */
    record Times(@Nullable Instant start, Instant end, long minutes) {}

    RenderedBoard withPinned(String row) {
        return new RenderedBoard(caption, awards, head, row, rows, foot, times);
    }

    public String body() {
        return String.join("", rows.stream().map(Piece::html).toList());
    }
}
