/**
 * Takes in what a solver sends. {@link dev.gavel.site.submission.intake.SubmissionIntake} checks a program, or the
 * outputs for an output-only problem, and stores it with a judging and that judging's job in one transaction.
 */
@NamedInterface("intake")
@NullMarked
package dev.gavel.site.submission.intake;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.NamedInterface;
