package dev.gavel.site.judge;

/**
 * No job starts while one of an earlier class could, but for what {@link EntrantFairShare} keeps one entrant from
 * taking.
 */
public enum JobPriority {
    CONTEST(10),
    PRACTICE(20),
    REJUDGE(30),
    /** Work for a judge that has nothing else to do. Even once it has begun, it gives way to every other class. */
    BACKGROUND(40);

    private final int rank;

    JobPriority(int rank) {
        this.rank = rank;
    }

    /** As it is stored. */
    int rank() {
        return rank;
    }
}
