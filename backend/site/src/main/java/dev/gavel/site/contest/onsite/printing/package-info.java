/**
 * Printing: entrants send text, and staff or the operator's command print it.
 *
 * <p>{@code PrintableText} decides what is text, and {@code PrintLayout} breaks it into lines and pages. Neither needs a
 * font, so {@code PrintIntake} counts a job against the quota without making a PDF. A job stores its text, and {@code
 * PrintoutPdf} draws it whenever it is wanted, with the seat that the team has then.
 *
 * <p>{@code PrintAction} has the rules by which staff change a job. If an admin has given the contest the site's
 * printer, a job begins as queued, and the {@code PrintDispatcher} of one web node claims it and runs the {@code
 * PrintCommand}. A claim is committed before the command starts and is never repeated unasked, so a node that stops
 * leaves a failed job and not a second printout.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.contest.onsite.printing;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
