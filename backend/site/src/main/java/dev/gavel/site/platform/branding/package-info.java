/**
 * What makes a site its owner's: its name, logo, accent colour, front page text and footer links, and whether it is
 * private. {@code siteadmin} has the page that changes them, and {@code account.signin} keeps visitors out.
 *
 * <p>They are one row, which {@link dev.gavel.site.platform.branding.SiteStore} reads and writes. Each node keeps a copy
 * in {@link dev.gavel.site.platform.branding.CurrentSite}, so no request reads it, and error pages need no database.
 * Templates know the copy as {@code site}.
 *
 * <p>The logo and the colour's stylesheet are served among the assets, at addresses that change with their contents.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.platform.branding;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
