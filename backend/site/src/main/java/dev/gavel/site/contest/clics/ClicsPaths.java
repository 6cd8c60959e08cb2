package dev.gavel.site.contest.clics;

/** Where a contest is in the API. */
public final class ClicsPaths {
    public static final String CONTEST = "/api/contests/{slug}";

    /** The same, where DOMjudge's clients look for it. Its objects have DOMjudge's fields as well. */
    public static final String DOMJUDGE_CONTEST = "/api/v4/contests/{slug}";

    private ClicsPaths() {}
}
