/**
 * Reads {@code GAVEL_OIDC_*} and {@code GAVEL_LDAP_*} into records, starting at
 * {@link dev.gavel.site.account.outside.settings.OutsideSettings}. It needs no running site, so {@code gavel doctor}
 * reads them just as the site does. A mistake is an {@code IllegalArgumentException} that names the setting and never
 * quotes a secret.
 */
@NullMarked
package dev.gavel.site.account.outside.settings;

import org.jspecify.annotations.NullMarked;
