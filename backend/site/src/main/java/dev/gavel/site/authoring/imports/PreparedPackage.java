package dev.gavel.site.authoring.imports;

import java.util.List;

/**
 * A package on its way to a draft that is not stored as a problem.
 *
 * @param message the step that it is at, why it failed, or how its time limit was derived
 */
public record PreparedPackage(long id, String name, State state, String message, List<String> warnings) {
    /** The names are stored. */
    public enum State {
        WAITING,
        RUNNING,
        READY,
        FAILED
    }

    public boolean ended() {
        return state == State.READY || state == State.FAILED;
    }

    /** Whether its time limit was measured, and so may come out otherwise next time. */
    public boolean hasDerivedTimeLimit() {
        return state == State.READY && !message.isEmpty();
    }
}
