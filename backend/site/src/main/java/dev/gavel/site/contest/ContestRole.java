package dev.gavel.site.contest;

/** What someone is in one contest. The names of runner, tester and jury are stored. */
public enum ContestRole {
    /** Takes no part, signed in or not. */
    VISITOR,
    ENTRANT,
    /** Carries balloons and printouts, and otherwise knows what a spectator does. */
    RUNNER,
    /** Sees the problems and submits at any time, off the board; knows no more of the entrants than a visitor. */
    TESTER,
    /** Knows everything, and runs the day. */
    JURY,
    /** Its owner or an admin: the jury's rights, and its settings too. */
    MANAGER
}
