package dev.gavel.site.news;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.statement.Markdown;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Stores the news. An edit or a deletion is refused if it would undo an edit that its admin has not seen. */
@Component
public class NewsItems {
    private final JdbcClient jdbc;
    private final AuditLog audit;
    private final Clock clock;

    NewsItems(JdbcClient jdbc, AuditLog audit, Clock clock) {
        this.jdbc = jdbc;
        this.audit = audit;
        this.clock = clock;
    }

    /** Newest first. */
    public Paged<NewsItem> page(Paging paging) {
        return paging.ofUncounted(jdbc.sql("select * from news_item order by id desc offset ? limit ?")
                .params(paging.offset(), paging.size() + 1)
                .query(NewsItems::item)
                .list());
    }

    Optional<NewsItem> find(long id) {
        return jdbc.sql("select * from news_item where id = ?")
                .param(id)
                .query(NewsItems::item)
                .optional();
    }

    @Transactional
    NewsItem publish(Viewer admin, NewsForm form) {
        check(form);
        audit.record(null, admin, "Published news", form.title());
        return jdbc.sql("insert into news_item (title, body, published_at) values (?, ?, ?) returning *")
                .params(form.title(), form.body(), OffsetDateTime.now(clock))
                .query(NewsItems::item)
                .single();
    }

    @Transactional
    void edit(Viewer admin, long id, NewsForm form) {
        check(form);
        NewsItem stored = lock(id).orElseThrow(() ->
                RefusedException.notFound("This item has been deleted. You can publish your text as a new one."));
        if (stored.title().equals(form.title()) && stored.body().equals(form.body())) return;
        if (!NewsForm.of(stored).revision().equals(form.revision())) {
            throw RefusedException.conflict("Nothing was saved, because the item was changed after you opened it.");
        }
        jdbc.sql("update news_item set revision = revision + 1, title = ?, body = ? where id = ?")
                .params(form.title(), form.body(), id)
                .update();
        audit.record(null, admin, "Edited news", form.title());
    }

    @Transactional
    void delete(Viewer admin, long id, long revision) {
        lock(id).ifPresent(stored -> {
            if (stored.revision() != revision) {
                throw RefusedException.conflict("It was not deleted, because it was changed after you opened it.");
            }
            jdbc.sql("delete from news_item where id = ?").param(id).update();
            audit.record(null, admin, "Deleted news", stored.title());
        });
    }

    private Optional<NewsItem> lock(long id) {
        return jdbc.sql("select * from news_item where id = ? for update")
                .param(id)
                .query(NewsItems::item)
                .optional();
    }

    private static void check(NewsForm form) {
        Markdown.objection(form.body()).ifPresent(why -> {
            throw RefusedException.invalidField("body", why);
        });
    }

    private static NewsItem item(ResultSet row, int number) throws SQLException {
        return new NewsItem(
                row.getLong("id"),
                row.getLong("revision"),
                row.getString("title"),
                row.getString("body"),
                SqlTimes.instant(row, "published_at"));
    }
}
