/**
 * Finds a small input on which a program fails. {@link dev.gavel.counterexample.CounterexampleSearch} is the way in.
 *
 * <p>{@code format} and {@code rules} learn from the tests what an input looks like, and {@code editing} makes, changes
 * and shrinks such inputs; none of the three runs anything. {@code trial} runs the programs. {@code ProgramSearch}
 * decides what to try next: earlier finds and small tests first, then ever longer rounds of new inputs, with one more
 * failing test between rounds. Each failure is shrunk at once. Only {@code Finds} lets an input out, after its proof
 * and the checks on size and secrecy.
 */
@NullMarked
package dev.gavel.counterexample;

import org.jspecify.annotations.NullMarked;
