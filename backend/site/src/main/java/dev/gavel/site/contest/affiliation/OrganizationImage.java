package dev.gavel.site.contest.affiliation;

/**
 * One size of an organization's logo or flag, without its contents.
 *
 * @param fileName such as {@code logo.56x56.png}; it has only letters, digits, dots, hyphens and underscores
 * @param width in pixels, as is {@code height}
 */
public record OrganizationImage(
        String organizationId, Kind kind, String fileName, String mediaType, int width, int height) {
    /** The names are stored. */
    public enum Kind {
        LOGO,
        FLAG
    }
}
