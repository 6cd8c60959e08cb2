/**
 * Which medals and other awards a contest gives, and the page on which its managers say so. The engine's {@code Awards}
 * works out who wins them, and {@code ContestAwards} keeps the jury's own from those who may not know them yet.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.contest.award;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
