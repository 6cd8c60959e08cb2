/**
 * Makes inputs, changes them and shrinks them, with no sandbox in sight.
 *
 * <p>Every edit is rough, and is followed by {@code InputRepair}, which brings lists to their counts and values into
 * their ranges. A new input is the repair of a blank one. {@link dev.gavel.counterexample.editing.InputShape} is the way
 * in. {@link dev.gavel.counterexample.editing.TextEdits} does without a format, and so each of its inputs must be checked.
 */
@NullMarked
package dev.gavel.counterexample.editing;

import org.jspecify.annotations.NullMarked;
