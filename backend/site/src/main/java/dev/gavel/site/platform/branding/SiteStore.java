package dev.gavel.site.platform.branding;

import dev.gavel.site.platform.live.Notifications;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The site's row. Whoever only shows it takes {@link CurrentSite}. */
@Component
public class SiteStore {
    static final String TOPIC = "site";

    private final JdbcClient jdbc;
    private final Notifications notifications;

    SiteStore(JdbcClient jdbc, Notifications notifications) {
        this.jdbc = jdbc;
        this.notifications = notifications;
    }

    public Site read() {
        return jdbc.sql("select * from site").query(SiteStore::site).single();
    }

    /** Keeps other writers waiting until the transaction ends. */
    public Site lock() {
        return jdbc.sql("select * from site for update").query(SiteStore::site).single();
    }

    /** Fetches the logo and the texts only if they have changed. */
    Site readAgain(Site known) {
        Site now = jdbc.sql("select revision, private from site")
                .query((row, _) -> new Site(row.getLong("revision"), known.branding(), row.getBoolean("private")))
                .single();
        return now.revision() == known.revision() ? now : read();
    }

    public void save(Branding branding) {
        Logo logo = branding.logo();
        jdbc.sql("""
                        update site set revision = revision + 1, name = ?, logo = ?, logo_format = ?, accent = ?,
                            front_text = ?, link_labels = ?, link_addresses = ?""")
                .param(branding.name())
                .param(logo == null ? null : logo.content())
                .param(logo == null ? null : logo.format().name())
                .param(branding.accent() == null ? null : branding.accent().digits())
                .param(branding.frontText())
                .param(branding.links().stream().map(FooterLink::label).toArray(String[]::new))
                .param(branding.links().stream().map(FooterLink::address).toArray(String[]::new))
                .update();
        notifications.publish(TOPIC);
    }

    /** Returns whether that was a change. */
    public boolean setPrivate(boolean wanted) {
        int changed = jdbc.sql("update site set private = ? where private <> ?")
                .params(wanted, wanted)
                .update();
        if (changed > 0) notifications.publish(TOPIC);
        return changed > 0;
    }

    private static Site site(ResultSet row, int number) throws SQLException {
        byte[] logo = row.getBytes("logo");
        String accent = row.getString("accent");
        String[] labels = (String[]) row.getArray("link_labels").getArray();
        String[] addresses = (String[]) row.getArray("link_addresses").getArray();
        var branding = new Branding(
                row.getString("name"),
                logo == null ? null : new Logo(logo, Logo.Format.valueOf(row.getString("logo_format"))),
                accent == null ? null : new AccentColour(accent),
                row.getString("front_text"),
                IntStream.range(0, labels.length)
                        .mapToObj(i -> new FooterLink(labels[i], addresses[i]))
                        .toList());
        return new Site(row.getLong("revision"), branding, row.getBoolean("private"));
    }
}
