package dev.gavel.site.contest.participation;

/** Someone has entered a contest by pressing its button, and not by submitting or by the jury's hand. */
public record EnteredByOwnChoice(long contestId, long accountId) {}
