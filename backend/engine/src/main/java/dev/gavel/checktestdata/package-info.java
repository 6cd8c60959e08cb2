/**
 * Runs input validators that are written in Checktestdata, the language of {@code .ctd} files.
 *
 * <p>{@code CtdLexer} and {@code CtdParser} turn a program into a tree of commands, conditions and expressions, in which
 * variables are numbered. The tree never changes, so threads may share it. For each input a {@code CtdInterpreter} walks
 * the tree and moves a {@code CtdInput} over the bytes.
 *
 * <p>The program is untrusted, and no sandbox surrounds it, so three rules hold throughout:
 *
 * <ul>
 *   <li>Every loop reports its work to the {@code CtdBudget}, which watches the clock. No step between two reports is
 *       long, because {@code CtdArithmetic} refuses a huge number before it computes it.
 *   <li>Whatever is kept is charged to that budget. A string is a view of the program or the input, and is never copied.
 *   <li>Only nesting recurses, and the parsers limit it. A row of operators is a list, not a deep tree.
 * </ul>
 *
 * <p>Regular expressions have their own matcher. RE2/J refuses counts above 1,000, dk.brics.automaton writes counts out
 * and cannot be stopped, and the JDK's and Joni backtrack and take the first match where POSIX takes the longest.
 */
@NullMarked
package dev.gavel.checktestdata;

import org.jspecify.annotations.NullMarked;
