package dev.gavel.site.counterexample;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One press of a button.
 *
 * @param accountId who pressed it
 * @param versionId the version of the problem that it searches
 * @param submissionId null for weak tests, which take several programs
 */
public record StoredSearch(
        long id,
        SearchPurpose purpose,
        long accountId,
        long problemId,
        long versionId,
        @Nullable Long submissionId,
        State state,
        Instant createdAt) {
    /** The names are stored. */
    public enum State {
        WAITING,
        RUNNING,
        /** Each of its programs has an outcome. */
        DONE,
        STOPPED,
        /** Its job was set aside. */
        FAILED
    }

    public boolean underWay() {
        return state == State.WAITING || state == State.RUNNING;
    }
}
