/**
 * Tries a program on one input, and proves a failure.
 *
 * <p>A try is as cheap as it can be: the program, one quick accepted solution, and the checker only if their outputs
 * differ. Only a failure that is to be reported is also shown to every other accepted solution, and run again. Where
 * that proof fails, the cause joins every later try, so the search does not walk into it twice.
 */
@NullMarked
package dev.gavel.counterexample.trial;

import org.jspecify.annotations.NullMarked;
