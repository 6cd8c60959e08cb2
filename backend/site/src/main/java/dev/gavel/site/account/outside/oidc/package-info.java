/**
 * OpenID Connect's authorization code flow, with state, nonce and PKCE. Spring Security makes the requests and checks
 * the answers, in {@link dev.gavel.site.account.outside.oidc.OidcClient}.
 *
 * <p>A controller drives it, and not Spring's filters, which keep one sign-in in a stored session. Here each sign-in
 * under way is a cookie, an {@code OidcAttempt}, so a visitor costs no row and tabs do not disturb each other. It starts
 * at a link and not a form, since the content security policy lets no form lead to another site.
 */
@NullMarked
package dev.gavel.site.account.outside.oidc;

import org.jspecify.annotations.NullMarked;
