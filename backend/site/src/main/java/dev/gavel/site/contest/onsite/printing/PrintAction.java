package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.contest.onsite.delivery.Runner;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;

/** What staff can do with a job. Doing one twice changes nothing. */
enum PrintAction {
    TAKE,
    PUT_BACK,
    DONE,
    UNDO_DONE,
    /** Also retries a failed job, and lets the jury accept one that it refused. */
    AGAIN,
    REFUSE;

    /**
     * Who acts, and on what.
     *
     * @param attempt the one that their page showed
     * @param firstState in which the contest's jobs begin
     */
    record Request(Runner actor, boolean jury, int attempt, PrintState firstState) {}

    /** Refuses with 409, and says who was quicker. The jury may put back and undo for others. */
    PrintProgress apply(PrintProgress before, Request request) {
        PrintState state = before.state();
        Runner holder = before.runner();
        Runner actor = request.actor();
        boolean own = holder != null && holder.accountId() == actor.accountId();
        boolean free = holder == null && state != PrintState.PRINTING;
        boolean mayUndo = own || request.jury();
        if (!request.jury() && (this == REFUSE || (this == AGAIN && state == PrintState.REFUSED)))
            throw RefusedException.forbidden(Messages.text("contest.refusal.jury-only"));
        // The command may have printed it already when the second click, or a colleague's, comes.
        if (this == AGAIN && request.attempt() != before.attempt()) return before;
        PrintProgress after = switch (this) {
            case TAKE -> free || (own && state == PrintState.TAKEN) ? before.to(PrintState.TAKEN, actor) : null;
            case DONE -> free || (own && state != PrintState.REFUSED) ? before.to(PrintState.DONE, actor) : null;
            case PUT_BACK -> {
                if (holder == null) yield before;
                PrintState back = before.printed() ? PrintState.PRINTED : PrintState.WAITING;
                yield state == PrintState.TAKEN && mayUndo ? before.to(back, null) : null;
            }
            case UNDO_DONE ->
                (state == PrintState.DONE && mayUndo) || (state == PrintState.TAKEN && own)
                        ? before.to(PrintState.TAKEN, actor)
                        : null;
            case AGAIN ->
                state == PrintState.PRINTING || (state == PrintState.TAKEN && !mayUndo)
                        ? null
                        : new PrintProgress(request.firstState(), false, before.attempt() + 1, null);
            case REFUSE ->
                state == PrintState.PRINTING || state == PrintState.DONE ? null : before.to(PrintState.REFUSED, actor);
        };
        if (after == null) throw RefusedException.conflict(whyNot(before, own));
        return after;
    }

    private static String whyNot(PrintProgress progress, boolean own) {
        Runner holder = progress.runner();
        String who = own || holder == null ? "You have" : holder.username() + " has";
        return switch (progress.state()) {
            case QUEUED, PRINTED, FAILED, WAITING -> "This job is waiting to be taken.";
            case PRINTING -> "This job is being printed.";
            case TAKEN -> who + " taken this job.";
            case DONE -> who + " delivered this job.";
            case REFUSED -> who + " refused this job.";
        };
    }
}
