package dev.gavel.site.contest.onsite.delivery;

/**
 * Whether a contest has balloons and printing.
 *
 * @param quotaPages how many pages an entrant may print in all
 * @param jobPages how many in one job
 * @param sitePrinter whether the operator's command prints its jobs
 */
public record DeliverySettings(
        boolean balloons, boolean printing, Paper paper, int quotaPages, int jobPages, boolean sitePrinter) {
    public static final int MOST_QUOTA_PAGES = 10_000;
    public static final int MOST_JOB_PAGES = 100;
    public static final DeliverySettings OFF = new DeliverySettings(false, false, Paper.A4, 50, 10, false);

    DeliverySettings withoutSitePrinter() {
        return new DeliverySettings(balloons, printing, paper, quotaPages, jobPages, false);
    }

    DeliverySettings withBalloons() {
        return new DeliverySettings(true, printing, paper, quotaPages, jobPages, sitePrinter);
    }

    /** For the audit log. */
    String inWords() {
        String printouts = "printing on, " + paper.label() + ", " + quotaPages + " pages in all and " + jobPages
                + " in a job, " + (sitePrinter ? "by the site's printer" : "by hand");
        return "Balloons " + (balloons ? "on" : "off") + "; " + (printing ? printouts : "printing off");
    }
}
