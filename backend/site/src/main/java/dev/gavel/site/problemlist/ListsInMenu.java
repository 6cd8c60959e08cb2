package dev.gavel.site.problemlist;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.live.Notifications;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Whether the site's menu offers lists. Templates know it as {@code listsInMenu}. It is read again when a list changes,
 * so a page costs no statement for it.
 */
@Component
class ListsInMenu {
    static final String TOPIC = "problem lists";

    private static final Logger log = LoggerFactory.getLogger(ListsInMenu.class);

    private final JdbcClient jdbc;
    private volatile List<ListAudience> audiences = List.of();

    ListsInMenu(JdbcClient jdbc, Notifications notifications) {
        this.jdbc = jdbc;
        // This is also called when the node first listens.
        notifications.subscribe(TOPIC, () -> Thread.startVirtualThread(this::refresh));
    }

    public boolean shownTo(@Nullable Viewer viewer) {
        List<ListAudience> now = audiences;
        return now.contains(ListAudience.PUBLIC) || (viewer != null && now.contains(ListAudience.GROUPS));
    }

    /** One at a time, so that an older answer cannot replace a newer one. */
    synchronized void refresh() {
        try {
            audiences = jdbc.sql("select distinct audience from problem_list")
                    .query((row, _) -> ListAudience.valueOf(row.getString(1)))
                    .list();
        } catch (DataAccessException e) {
            log.warn("Could not read whether there are problem lists: {}", e.getMessage());
        }
    }
}
