/**
 * Finds a small input on which a program fails.
 */
@NullMarked
package dev.gavel.counterexample;

import org.jspecify.annotations.NullMarked;
