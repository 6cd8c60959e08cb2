package dev.gavel.site.contest.submitting;

import dev.gavel.site.contest.ContestViewer;
import java.util.Optional;

/** Keeps a request from a contest's problems and submissions, whatever its route. The lockdown supplies the bean. */
public interface ContestEntrance {
    /** Why the request that is being served may not use the contest, in words for its sender. It asks no database. */
    Optional<String> objection(ContestViewer contestViewer);
}
