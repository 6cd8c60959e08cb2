package dev.gavel.counterexample.editing;

/** Tells a shrinker which inputs will do. */
public interface ShrinkTarget {
    /** Whether the program still fails on it. The shrinker goes on from each input for which this is true. */
    boolean fails(String input);

    /** Whether to stop now. */
    boolean isOutOfTime();
}
