/**
 * The CLICS Contest API 2023-06, with DOMjudge's additions, and the import of another system's contest as ghost
 * entrants. The requests that change a contest are in {@code writing}.
 *
 * <p>A contest has two views: the jury's and the public's. A {@code ClicsView} turns the contest into the API's
 * objects. It passes every run through the same {@code BoardVisibility} as the scoreboard does, so it holds nothing
 * that its readers may not know.
 *
 * <p>Each view has an {@code EventLog} in the database, from which any node serves both the feed and the collections.
 * Before each read, {@code EventLogUpdater} compares the view with the log and appends what differs. A frozen verdict
 * makes no difference to the public view, so it adds no event and uses up no token.
 *
 * <p>What is an entrant's own, such as their questions, is in no log: {@code ClicsCollections} adds it to their lists.
 *
 * <p>Only {@code EventLogEraser} changes an event once it is stored.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.contest.clics;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
