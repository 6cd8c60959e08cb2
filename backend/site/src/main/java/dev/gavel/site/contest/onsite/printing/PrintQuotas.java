package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.onsite.delivery.DeliverySettings;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** How many pages entrants may print, and have. */
@Component
class PrintQuotas {
    record Quota(int pages, int used) {
        public int left() {
            return Math.max(0, pages - used);
        }
    }

    record Raised(String name, int pages) {}

    private final JdbcClient jdbc;

    PrintQuotas(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Quota of(Entrant entrant, DeliverySettings settings) {
        return jdbc.sql("""
                        select greatest(:usual, (select pages from print_quota where entrant_id = :entrant)) as pages,
                            coalesce(sum(pages), 0) as used
                        from print_job where entrant_id = :entrant and state <> 'REFUSED'""")
                .param("usual", settings.quotaPages())
                .param("entrant", entrant.id())
                .query((row, _) -> new Quota(row.getInt("pages"), row.getInt("used")))
                .single();
    }

    /** Keeps the entrant's other jobs waiting until the transaction ends. */
    void lock(Entrant entrant) {
        jdbc.sql("insert into print_quota values (?) on conflict (entrant_id) do update set pages = print_quota.pages")
                .param(entrant.id())
                .update();
    }

    void raise(Entrant entrant, int pages) {
        jdbc.sql("insert into print_quota values (?, ?) on conflict (entrant_id) do update set pages = excluded.pages")
                .params(entrant.id(), pages)
                .update();
    }

    /** Those above the contest's own, by name. */
    List<Raised> raised(long contestId, DeliverySettings settings) {
        return jdbc.sql("""
                        select name, pages from print_quota join entrant on id = entrant_id
                        where contest_id = ? and pages > ? order by lower(name)""")
                .params(contestId, settings.quotaPages())
                .query((row, _) -> new Raised(row.getString("name"), row.getInt("pages")))
                .list();
    }
}
