/**
 * Two-step sign-in: a code from an authenticator app (TOTP, RFC 6238), or a recovery code.
 *
 * <p>{@link dev.gavel.site.account.signin.BrowserSessions} holds the sign-in of an account that has a second step, by
 * whichever way it came. {@code SignInCodeController} asks for the code and admits the browser. {@code CodeCheck} is
 * the one judge of codes: under the lock of the account's row it accepts each once and counts the wrong ones, so both
 * hold across nodes and restarts. {@link dev.gavel.site.account.SecondSteps} stores it all.
 *
 * <p>{@code StaffRequirement} is the admin's switch. Nothing is done to an account when it is set, or when somebody
 * becomes staff: the statement that reads the account for each request also finds that its second step is missing, and
 * the request is then a visitor's everywhere but on the page that sets it up.
 */
@NullMarked
package dev.gavel.site.account.twostep;

import org.jspecify.annotations.NullMarked;
