/**
 * A contest's standings on the site: for other features, as pages, and as the resolver.
 *
 * <p>{@code ContestCache} keeps the contests that are being looked at in this node's memory. Before it answers, it
 * reads the contest's revision and fetches what has changed since the last one, so a board has everything that was
 * committed before the request for it. Requests that wait together share one such check. {@code Scoreboards.visibility}
 * says how much of a board a viewer may see.
 *
 * <p>A page is made of a {@code RenderedBoard}: pieces of HTML, each rendered once for all who see the same. {@code
 * BoardPages} puts them into a frame that is shared likewise. An open page is sent the pieces that have changed. They go
 * by the clock, not when something happens, so that the timing of an event cannot reveal a frozen verdict.
 *
 * <p>Medals come from the board that is being shown. The list of awards, which has the jury's own, is rendered only for
 * a view that {@code BoardView.showsOutcome}. {@code FinalResultsController} hands out the results as files.
 */
@ApplicationModule(type = ApplicationModule.Type.OPEN) // Ratings use it, from outside of contest.
@NullMarked
package dev.gavel.site.contest.scoreboard;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
