/**
 * The layout of a problem's inputs, worked out from its tests.
 *
 * <p>{@code LayoutSearch} finds the simplest arrangement of lines and counts that every test fits. {@code
 * FormatBuilder} then tells numbers from words and strings, which gives an {@link
 * dev.gavel.counterexample.format.InputFormat}: a tree of {@link dev.gavel.counterexample.format.InputBlock}s. A list
 * on one line, a run of lines, the cases of a file and the letters of a string are all blocks, and an input is a tree
 * of their {@link dev.gavel.counterexample.format.InputRow}s in which every value is a {@code long}. So one piece of
 * code cuts a list, a grid or a string.
 */
@NullMarked
package dev.gavel.counterexample.format;

import org.jspecify.annotations.NullMarked;
