/**
 * Benchmarks of a whole installation. A {@link dev.gavel.drill.Rig} is a throwaway Postgres with real {@code gavel
 * serve} processes on it. A drill fills it, talks to it over HTTP as contestants do, and reads the database only to check
 * what came of that.
 */
@NullMarked
package dev.gavel.drill;

import org.jspecify.annotations.NullMarked;
