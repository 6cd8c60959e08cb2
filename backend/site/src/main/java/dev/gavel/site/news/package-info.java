/**
 * The site's news: dated texts in Markdown that admins write and everyone reads. The front page shows the newest. An
 * item names no author; the audit log does.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.news;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
