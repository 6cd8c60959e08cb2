/**
 * A contest as its entrants and visitors meet it: the list of contests, a contest's page and its problems, and one's
 * own submissions.
 *
 * <p>{@code SelfRegistration} has the rules for entering, starting one's own clock and leaving. {@code
 * CountdownController} keeps an open page's clock right, and sends the jury's news on the same stream. It gets that
 * news through {@code JuryNews}, which the package {@code jury} implements.
 *
 * <p>Where {@code TeamSizes} allows it, {@code TeamFormation} lets entrants form teams by a link until their time begins.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.contest.participation;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
