package dev.gavel.site.problemlist;

/** Who sees a list besides its owner and admins. The names are stored. */
enum ListAudience {
    DRAFT,
    PUBLIC,
    /** The members and owners of its groups, of which there may be none left. */
    GROUPS
}
