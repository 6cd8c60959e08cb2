/** Medals and other awards. */
@ApplicationModule
@NullMarked
package dev.gavel.site.contest.award;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
