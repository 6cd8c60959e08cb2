package dev.gavel.site.contest.onsite.balloon;

import dev.gavel.site.contest.onsite.balloon.BalloonProgress.State;
import dev.gavel.site.contest.onsite.delivery.Runner;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Instant;

/** What a runner can do with a balloon. Each leads to one state, so doing it twice changes nothing. */
enum BalloonAction {
    TAKE(State.TAKEN),
    PUT_BACK(State.WAITING),
    DONE(State.DELIVERED),
    UNDO_DONE(State.TAKEN),
    TAKE_BACK(State.RETURNED),
    UNDO_TAKE_BACK(State.DELIVERED);

    private final State result;

    BalloonAction(State result) {
        this.result = result;
    }

    /** Refuses with 409, and says who was quicker. The jury may put back and undo for others. */
    BalloonProgress apply(BalloonProgress before, boolean earned, Runner actor, boolean jury, Instant now) {
        Runner holder = before.runner();
        boolean own = holder != null && holder.accountId() == actor.accountId();
        State state = before.state();
        if (state == result && (own || holder == null)) return before;
        boolean waiting = earned && (state == State.WAITING || state == State.RETURNED);
        boolean allowed = switch (this) {
            case TAKE -> waiting;
            case DONE -> waiting || (state == State.TAKEN && own);
            case PUT_BACK -> state == State.TAKEN && (own || jury);
            case UNDO_DONE -> state == State.DELIVERED && (own || jury);
            case TAKE_BACK -> state == State.DELIVERED && !earned;
            case UNDO_TAKE_BACK -> state == State.RETURNED && (own || jury);
        };
        if (!allowed) throw RefusedException.conflict(whyNot(before, earned, own));
        return new BalloonProgress(result, result == State.WAITING ? null : actor, before.solvedAt(), now);
    }

    private static String whyNot(BalloonProgress progress, boolean earned, boolean own) {
        Runner holder = progress.runner();
        String who = own || holder == null ? "You have" : holder.username() + " has";
        return switch (progress.state()) {
            case WAITING -> earned ? "This balloon is waiting to be taken." : "This balloon has been withdrawn.";
            case TAKEN -> who + " taken this balloon.";
            case DELIVERED -> who + " delivered this balloon.";
            case RETURNED -> who + " taken this balloon back.";
        };
    }
}
