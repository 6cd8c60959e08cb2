package dev.gavel.site.platform.branding;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Changes the site that all tests share. Whoever does so must {@link #restore} it afterwards. */
@Component
public class TestSiteChanges {
    private final SiteStore store;
    private final CurrentSite site;
    private final JdbcClient db;

    TestSiteChanges(SiteStore store, CurrentSite site, JdbcClient db) {
        this.store = store;
        this.site = site;
        this.db = db;
    }

    public void brand(Branding branding) {
        store.save(branding);
        site.reload();
    }

    public void makePrivate() {
        store.setPrivate(true);
        site.reload();
    }

    public void restore() {
        db.sql("update account_policy set registration_open = true").update();
        db.sql("delete from news_item").update();
        store.setPrivate(false);
        brand(new Branding(Branding.DEFAULT_NAME, null, null, "", List.of()));
    }
}
