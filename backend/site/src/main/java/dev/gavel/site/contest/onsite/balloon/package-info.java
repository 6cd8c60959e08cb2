/**
 * Balloons, which runners carry to the teams that solve a problem.
 *
 * <p>Nothing records that a balloon was earned. {@code BalloonList} reads that from the board that the hall sees,
 * whoever asks, so the freeze, rejudging and disqualification hold here as they do there. The table holds only what
 * runners have done, in at most one row for a team and a problem. {@code BalloonAction} has the rules for changing it.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.contest.onsite.balloon;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
