/**
 * The page on which an admin changes what {@code platform.branding} keeps, and makes the site private.
 * {@code BrandingEditor} and {@code PrivacySwitch} make the changes, and write the audit log.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.siteadmin;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
