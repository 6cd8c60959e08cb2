package dev.gavel.site.counterexample;

/** Whom a search is for, and so what it may report. The names are stored. */
public enum SearchPurpose {
    /** A submitter, who gets no secret test and nothing above the author's size. */
    SOLVER,
    /** All of the problem's staff, on one submission. */
    STAFF,
    /** The problem's authors, on programs that pass its tests. */
    WEAK_TESTS
}
