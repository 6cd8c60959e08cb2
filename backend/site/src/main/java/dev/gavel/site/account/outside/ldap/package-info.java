/**
 * Passwords that a directory checks. {@link dev.gavel.site.account.outside.ldap.LdapDirectory} searches for the one
 * entry that a typed name finds, and binds as that entry with the typed password. {@code LdapPasswordProvider} offers
 * that to the sign-in form and to HTTP Basic, after the site's own passwords.
 *
 * <p>The typed name never finds an account: only the entry's id does. So an entry that is named like a local account
 * does not open it.
 */
@NullMarked
package dev.gavel.site.account.outside.ldap;

import org.jspecify.annotations.NullMarked;
