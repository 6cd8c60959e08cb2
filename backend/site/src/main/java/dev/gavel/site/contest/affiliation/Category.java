package dev.gavel.site.contest.affiliation;

/**
 * The entrants' category of this name. ICPC's files call it a group.
 *
 * @param id as those files have it
 * @param icpcId empty if unknown
 */
public record Category(String id, String name, String icpcId, boolean hidden) {}
