package dev.gavel.site.contest.onsite.delivery;

import dev.gavel.site.contest.Entrant;

/**
 * Where something is carried to.
 *
 * @param seat empty if it is not known
 * @param seatWords the seat as {@link DeskFilter} compares it
 */
public record Desk(long entrantId, String label, String name, String seat, String seatWords) {
    public static Desk of(Entrant entrant) {
        return of(
                entrant.id(),
                entrant.label(),
                entrant.name(),
                entrant.identity().seat());
    }

    public static Desk of(long entrantId, String label, String name, String seat) {
        return new Desk(entrantId, label, name, seat, DeskFilter.words(seat));
    }
}
