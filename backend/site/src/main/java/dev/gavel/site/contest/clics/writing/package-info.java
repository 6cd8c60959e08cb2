/**
 * The requests of the CLICS API that change a contest: its start and thaw, submissions and clarifications. Each reads
 * the API's ids, and then calls what the site's own pages call, so the same rules and limits hold.
 */
@NullMarked
package dev.gavel.site.contest.clics.writing;

import org.jspecify.annotations.NullMarked;
