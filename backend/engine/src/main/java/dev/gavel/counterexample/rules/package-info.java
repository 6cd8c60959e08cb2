/**
 * What all of a problem's tests have in common, beyond their format.
 *
 * <p>Each field has a {@link dev.gavel.counterexample.rules.ValueRange}, and each list may keep some {@link
 * dev.gavel.counterexample.rules.ListRule}s. {@code RuleGuesses} proposes every rule that the format allows, and those
 * that no test breaks are kept. A rule that holds only by chance makes the search narrower, and never wrong. To add a
 * kind of rule, write its class and propose it there.
 */
@NullMarked
package dev.gavel.counterexample.rules;

import org.jspecify.annotations.NullMarked;
