/** What is known of the entrants' affiliations and categories besides their names: ids, countries and logos. An entrant holds only the name, so one that the jury moves to another affiliation gets its logo too. */
@ApplicationModule
@NullMarked
package dev.gavel.site.contest.affiliation;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
