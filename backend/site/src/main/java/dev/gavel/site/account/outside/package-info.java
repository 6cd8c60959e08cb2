/**
 * Signing in with an identity that somebody else vouches for: an OpenID Connect provider ({@code oidc}) or a directory
 * ({@code ldap}). Each of those packages checks a proof and makes an {@link dev.gavel.site.account.outside.OutsidePerson}
 * of it. This one decides what follows.
 *
 * <p>An identity is an issuer and a subject, and nothing else ever finds an account.
 * {@link dev.gavel.site.account.outside.OutsideAccounts} opens the account that it is linked to, or makes one. If an
 * existing account may be the same person's, it does neither: the identity waits in
 * {@link dev.gavel.site.account.outside.PendingIdentities}, and the person is asked. To join the two, they sign in to
 * that account in any way that it has, second step included, and confirm. Linking from the settings ends in the same
 * confirmation.
 *
 * <p>Every call to a provider goes through {@link dev.gavel.site.account.outside.ProviderCalls}, and none is made at
 * start. So a provider that is down or hangs stops only its own sign-ins.
 */
@NullMarked
package dev.gavel.site.account.outside;

import org.jspecify.annotations.NullMarked;
