package dev.gavel.site.access;

import dev.gavel.site.account.Role;

/** The people of an {@link AccessScenario}. */
enum RouteCaller {
    VISITOR(null),
    /** Has nothing to do with the contest. */
    STRANGER(Role.AUTHOR),
    /** Has entered, and is also the author of problem B, which is public. */
    RIVAL(Role.AUTHOR),
    /** The scenario's submissions and its question are theirs. */
    ENTRANT(Role.USER),
    RUNNER(Role.USER),
    TESTER(Role.USER),
    JUROR(Role.USER),
    /** Owns the contest, the group, and problem A, which is hidden. */
    OWNER(Role.AUTHOR),
    ADMIN(Role.ADMIN);

    final Role role;

    RouteCaller(Role role) {
        this.role = role;
    }
}
