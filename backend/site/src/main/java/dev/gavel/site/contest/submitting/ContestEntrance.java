package dev.gavel.site.contest.submitting;

import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.platform.web.RefusedException;
import java.util.Optional;

/** Keeps a request from a contest's problems and submissions, whatever its route. The lockdown supplies the bean. */
public interface ContestEntrance {
    /** Why the request that is being served may not use the contest, in words for its sender. It asks no database. */
    Optional<String> objection(ContestViewer contestViewer);

    /** Refuses with 403 and the objection, if there is one. */
    default void requireOpenTo(ContestViewer contestViewer) {
        Optional<String> objection = objection(contestViewer);
        if (objection.isPresent()) throw RefusedException.forbidden(objection.get());
    }
}
