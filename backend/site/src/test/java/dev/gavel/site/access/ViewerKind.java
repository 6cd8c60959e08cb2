package dev.gavel.site.access;

import static dev.gavel.site.access.RouteCaller.ENTRANT;
import static dev.gavel.site.access.RouteCaller.JUROR;
import static dev.gavel.site.access.RouteCaller.RIVAL;
import static dev.gavel.site.access.RouteCaller.RUNNER;
import static dev.gavel.site.access.RouteCaller.TESTER;

/** Who may use a route or know a fact, of those whose site-wide role is enough. */
public enum ViewerKind {
    ALL,
    /** Those who may know that the contest exists. */
    WATCHERS,
    /** Those who may read its problems now. */
    READERS,
    /** The entrant whose submission or question it is, and the jury. */
    TEAM_AND_JURY,
    JURY,
    /** Runners and the jury. */
    RUNNERS,
    /** The entrant whose printout it is, runners and the jury. */
    TEAM_AND_RUNNERS,
    /** The group's members, and its owner. */
    GROUP,
    /** Whoever owns the problem, contest or group that the address names, and admins. */
    OWNER;

    boolean includes(RouteCaller caller, AccessScenario.Kind scenario) {
        if (caller == RouteCaller.OWNER || caller == RouteCaller.ADMIN) return true;
        boolean staff = caller == JUROR || caller == TESTER;
        return switch (this) {
            case ALL -> true;
            case WATCHERS ->
                scenario != AccessScenario.Kind.PRIVATE
                        || staff
                        || caller == ENTRANT
                        || caller == RIVAL
                        || caller == RUNNER;
            case READERS ->
                switch (scenario) {
                    case COMING -> staff;
                    case WINDOW -> staff || caller == ENTRANT;
                    case FROZEN, ENDED, PRIVATE, HOMEWORK -> WATCHERS.includes(caller, scenario);
                };
            case TEAM_AND_JURY -> caller == ENTRANT || caller == JUROR;
            case JURY -> caller == JUROR;
            case RUNNERS -> caller == RUNNER || caller == JUROR;
            case TEAM_AND_RUNNERS -> caller == ENTRANT || RUNNERS.includes(caller, scenario);
            case GROUP -> caller == ENTRANT;
            case OWNER -> false;
        };
    }
}
