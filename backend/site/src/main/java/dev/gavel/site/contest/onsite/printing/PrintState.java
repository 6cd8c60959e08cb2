package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.contest.onsite.delivery.DeliverySettings;

/** How far a job has come. The names are stored. */
enum PrintState {
    /** It waits for the site's printer. */
    QUEUED,
    PRINTING,
    /** The site's printer has it, and nobody has fetched it yet. */
    PRINTED,
    FAILED,
    /** It waits for someone to print it by hand. */
    WAITING,
    TAKEN,
    DONE,
    /** Its pages do not count against the quota. */
    REFUSED;

    static PrintState first(DeliverySettings settings) {
        return settings.sitePrinter() ? QUEUED : WAITING;
    }

    boolean finished() {
        return this == DONE || this == REFUSED;
    }

    /** An entrant is not troubled with the printer's faults. */
    String keyForEntrant() {
        return switch (this) {
            case QUEUED, PRINTING, FAILED, WAITING -> "print.state.waiting";
            case PRINTED, TAKEN -> "print.state.on-its-way";
            case DONE -> "print.state.delivered";
            case REFUSED -> "print.state.refused";
        };
    }
}
