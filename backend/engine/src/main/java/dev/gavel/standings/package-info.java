/**
 * Who stands where: one pure function of a contest's {@link dev.gavel.standings.BoardSetup}, its entrants, their runs,
 * and a {@link dev.gavel.standings.BoardVisibility}, which says what the viewer may know and as of when.
 *
 * <p>{@link dev.gavel.standings.Standings#of} works in three steps. It takes from each entrant's runs whatever the
 * viewer may not know, so that nothing later can give it away. The {@link dev.gavel.standings.RankingRules} turn what
 * is left into one cell for each problem. Then the rows are sorted and ranked.
 *
 * <p>A row depends on its own entrant's runs only. {@link dev.gavel.standings.LiveStandings} uses that to keep a board
 * up to date by scoring again just the entrants whose runs have changed.
 *
 * <p>{@link dev.gavel.standings.Awards} says who wins what on a board, and {@link dev.gavel.standings.PublishedResults}
 * ranks it as ICPC's list of results does.
 *
 * <p>Runs carry instants and boards carry contest time, which each entrant counts from their own start. So personal
 * windows, ghosts and virtual entrants need no rules of their own.
 */
@NullMarked
package dev.gavel.standings;

import org.jspecify.annotations.NullMarked;
