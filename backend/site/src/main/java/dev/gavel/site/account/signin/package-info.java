/**
 * Finds out who is asking, through Spring Security, and turns away those whom the route's rules do not admit.
 *
 * <p>All credentials follow one path. A filter reads them: the sign-in form's, or for {@code /api/**} that of the
 * {@code Authorization} header. {@link dev.gavel.site.account.signin.AccountAuthenticator} offers them to each
 * {@code AuthenticationProvider} bean, and limits the guessing of passwords. A browser then gets its session from
 * {@link dev.gavel.site.account.signin.BrowserSessions}. The API has no session: each request brings a token or a
 * password.
 *
 * <p>Of an account, a session holds only the id and the epoch in which it began. The account is read again for every request,
 * so a new role, a new password or being disabled takes effect at once, on every node.
 *
 * <p>{@code BrowserSessions} holds the sign-in of an account with a second step until {@code account.twostep} has had
 * its code, and {@code ApiAuthenticator} refuses such an account's password.
 *
 * <p>Before the route's rules, each request passes the {@link dev.gavel.site.account.signin.RequestGate}, by which a
 * contest closes the site to its entrants.
 *
 * <p>To check passwords somewhere else, add a provider bean for {@code UsernamePasswordAuthenticationToken}. The name
 * in its result must be the username of an account, which it thereby vouches for. A method that takes no password also
 * needs its filter in {@code SecurityConfiguration}, saving to {@code BrowserSessions}.
 */
@NullMarked
package dev.gavel.site.account.signin;

import org.jspecify.annotations.NullMarked;
