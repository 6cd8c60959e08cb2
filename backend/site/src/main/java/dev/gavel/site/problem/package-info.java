/**
 * Problems and their pages. A {@link dev.gavel.site.problem.Problem} is what may change: its title, its tags, whether
 * it is published, and which {@link dev.gavel.site.problem.ProblemVersion} is current. A version never changes, so a
 * judging can name the one it ran on and every node may cache it.
 *
 * <p>{@link dev.gavel.site.problem.Problems} makes every change: it locks the {@code ProblemEntity}, calls one of its
 * methods, and hands out the immutable {@code Problem}. Versions are JSON documents, which
 * {@link dev.gavel.site.problem.ProblemVersions} keeps with plain SQL.
 *
 * <p>Neither checks any rights. Whatever acts for a user gets its problem from {@link
 * dev.gavel.site.problem.ProblemAccess}, the one place that knows who may see or manage which. Files are served only by
 * their name in a version's {@link dev.gavel.site.problem.ProblemPresentation}, never by their hash, so no route leads
 * to a secret test.
 *
 * <p>The list is searched and sorted in memory. A trigger marks every change to a problem, and each node then reads
 * them all again.
 *
 * <p>A page shows the statement, and its title, that best meets the reader's {@code LanguageWishes}. A problem's row
 * repeats its statements' titles as {@link dev.gavel.site.problem.ProblemTitles}, so that no list reads a version.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.problem;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
