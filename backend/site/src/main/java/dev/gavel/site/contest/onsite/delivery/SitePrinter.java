package dev.gavel.site.contest.onsite.delivery;

/** What the settings page must know of the operator's printer. Printing depends on this feature, so it supplies the bean. */
public interface SitePrinter {
    boolean hasCommand();
}
