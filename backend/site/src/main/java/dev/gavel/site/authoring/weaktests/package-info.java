/**
 * The page "Find weak tests". It has {@code counterexample} search programs that pass a problem's tests, and adds an input
 * on which one of them fails to the problem's draft.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.authoring.weaktests;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
