/** Keeps a contest's entrants to their machines, and to the contest. */
@ApplicationModule
@NullMarked
package dev.gavel.site.contest.onsite.lockdown;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
