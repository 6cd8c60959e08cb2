package dev.gavel.site.problemlist;

import dev.gavel.site.account.Viewer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list as it was when it was read, without its chapters.
 *
 * @param owner the owner's username
 * @param groupIds in rising order; empty unless the list is for groups
 * @param revision rises with each save
 */
record ProblemList(
        long id,
        long ownerId,
        String owner,
        String title,
        String description,
        ListAudience audience,
        List<Long> groupIds,
        int revision) {
    public String path() {
        return "/lists/" + id;
    }

    public boolean managedBy(@Nullable Viewer viewer) {
        return viewer != null && (viewer.isAdmin() || (viewer.isAuthor() && viewer.id() == ownerId));
    }
}
