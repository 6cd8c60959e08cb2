/**
 * The people in contests, as organisers handle them: entrants, groups, imports from spreadsheets, and exports.
 *
 * <p>A {@code RosterFile} is a CSV or TSV with a row for each person; the pages call it a sheet. {@code RosterImport}
 * compares it with the accounts that exist and with a {@code RosterTarget} (the site, a contest or a group), which
 * gives a {@code RosterPreview}. A preview without errors is applied in one transaction. The file's text travels in the
 * form between the two steps, and new passwords only in the reply. {@code ClassListFormat} knows what course systems
 * export, and {@code RosterMatcher} finds each row's account. {@code MemberDetails} decides whose names, addresses and
 * external ids the staff see.
 *
 * <p>{@code EntrantEditor} makes the jury's changes to one entrant, under the contest's lock. A group is a list of
 * accounts that contests can admit. Results and gradebooks are read from the scoreboard as their viewer may see it,
 * never from submissions.
 */
@ApplicationModule(type = ApplicationModule.Type.OPEN) // Problem lists use its groups, from outside of contest.
@NullMarked
package dev.gavel.site.contest.roster;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
