/**
 * Compares what a contest's files say with what is stored, and makes the two agree.
 *
 * <p>Each planner only reads. It adds to an {@code ImportPlan} what would change, and the steps that would change it. A
 * preview shows the plan. {@code ContestImporter} applies an import by planning again under the contest's lock, and taking
 * the steps in the same transaction, so an import that was previewed long ago, or twice at once, makes nothing twice.
 *
 * <p>Things are found again by their ids. Nothing is removed, and what a file leaves out stays as it is.
 */
@NullMarked
package dev.gavel.site.contest.imports.plan;

import org.jspecify.annotations.NullMarked;
