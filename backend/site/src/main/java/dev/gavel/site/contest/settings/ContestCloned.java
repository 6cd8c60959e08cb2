package dev.gavel.site.contest.settings;

/** Published in the transaction that makes a clone, so that other features can give it their settings. */
public record ContestCloned(long originalId, long cloneId) {}
