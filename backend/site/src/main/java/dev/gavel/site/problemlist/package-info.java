/**
 * Problem lists: problems in order and in chapters, with no dates, for everyone or for some groups.
 *
 * <p>{@code ProblemListAccess} knows who may see and edit a list, and {@code ProblemListStore} makes every change. A
 * list gives nobody a right to a problem: {@code ShownLists} leaves out those that {@code ProblemAccess} hides from
 * the viewer, before anything is numbered or counted.
 *
 * <p>Chapters and problems are edited as one text, the outline. {@code OutlineSyntax} reads and writes it, and {@code
 * OutlineReader} finds the problems that it names. A save names the revision that it began from, and is refused if
 * another came between.
 *
 * <p>No progress is stored. One's own comes from {@code SolveStatistics}, as in the catalogue. A coach's {@code
 * ProgressGrid} counts only listed submissions, as profiles do, so it tells nothing that a contest still hides.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.problemlist;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
