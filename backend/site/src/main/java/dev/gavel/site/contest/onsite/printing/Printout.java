package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.contest.onsite.delivery.Desk;
import dev.gavel.site.contest.onsite.delivery.Paper;

/** All that is on the pages of one job. */
record Printout(long jobId, String contestSlug, Desk desk, PrintableText file, Paper paper, int pages) {}
