/**
 * The front page: the admin's text, the viewer's own contests, the newest news, contests that anyone may enter, problems
 * to try, and the week's leaders. It only reads from the other features, and none depends on it.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.home;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
