package dev.gavel.site.contest.affiliation;

/**
 * The entrants' affiliation of this name.
 *
 * @param id as the contest's files have it
 * @param affiliation its formal name
 * @param icpcId empty if unknown
 * @param country three letters, as in ISO 3166-1; empty if unknown
 */
public record Organization(String id, String affiliation, String shortName, String icpcId, String country) {}
