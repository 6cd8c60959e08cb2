/**
 * Keeps a contest's entrants to their machines, and to the contest.
 *
 * <p>Each node has the lockdowns that are near or running in {@code CurrentLockdowns}. While there are none, a request
 * costs no query. Otherwise {@code LockdownChecks} reads what its account is in them, as {@code LockedEntrant}s, which
 * hold the rules. Its answer, a {@code LockdownCheck}, stays with the request and has three users: {@code LockdownGate}
 * turns the request away, {@code LockdownEntrance} keeps it from the contest's problems and submissions on the routes
 * of other features, and {@code LockdownStreamGuard} renews it for as long as a stream is open.
 *
 * <p>Any author can make a contest and enter anyone. So only a contest that an admin owns binds its entrants unasked.
 * Any other touches nothing outside itself until the entrant agrees, and then only for some hours. An address signs an
 * account in only once an admin has approved that pair, and only to the contest.
 *
 * <p>A client's address is {@code request.getRemoteAddr()} and never a header. The audit log, which is kept for ever,
 * holds no entrant's address.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.contest.onsite.lockdown;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
