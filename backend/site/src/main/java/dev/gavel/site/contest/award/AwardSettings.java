package dev.gavel.site.contest.award;

import dev.gavel.site.contest.settings.ContestCloned;
import dev.gavel.standings.Award;
import dev.gavel.standings.AwardRules;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Which awards each contest gives. Every change takes the contest's next revision. */
@Component
public class AwardSettings {
    private final JdbcClient jdbc;

    AwardSettings(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** With the jury's own awards, which are a secret until the results are public. */
    public AwardRules of(long contestId) {
        List<Award> named = jdbc.sql(
                        "select id, citation, entrant_ids from named_award where contest_id = ? order by id")
                .param(contestId)
                .query((row, _) ->
                        new Award(new Award.Named(row.getLong("id"), row.getString("citation")), List.of((Long[])
                                row.getArray("entrant_ids").getArray())))
                .list();
        return jdbc.sql("select gold, silver, bronze, medal_categories from contest_awards where contest_id = ?")
                .param(contestId)
                .query((row, _) -> new AwardRules(
                        row.getInt("gold"),
                        row.getInt("silver"),
                        row.getInt("bronze"),
                        Set.of((String[]) row.getArray("medal_categories").getArray()),
                        named))
                .optional()
                .orElseGet(() -> new AwardRules(0, 0, 0, Set.of(), named));
    }

    public void setMedals(long contestId, int gold, int silver, int bronze) {
        jdbc.sql("""
                        insert into contest_awards (contest_id, gold, silver, bronze) values (?, ?, ?, ?)
                        on conflict (contest_id) do update
                        set (gold, silver, bronze) = (excluded.gold, excluded.silver, excluded.bronze)""").params(contestId, gold, silver, bronze).update();
    }

    /** By name. With none, every official entrant may win a medal. */
    public void setMedalCategories(long contestId, Collection<String> categories) {
        jdbc.sql("""
                        insert into contest_awards (contest_id, medal_categories) values (?, ?)
                        on conflict (contest_id) do update set medal_categories = excluded.medal_categories""")
                .param(contestId)
                .param(categories.stream().distinct().toArray(String[]::new))
                .update();
    }

    /** Keeps the medals with categories that are renamed. Takes their new names by their old ones. */
    public void renameCategories(long contestId, Map<String, String> newNames) {
        Set<String> chosen = of(contestId).medalCategories();
        List<String> renamed =
                chosen.stream().map(name -> newNames.getOrDefault(name, name)).toList();
        if (!chosen.equals(Set.copyOf(renamed))) setMedalCategories(contestId, renamed);
    }

    /** The jury's own awards stay behind, with the entrants who won them. */
    @EventListener
    void copyMedals(ContestCloned event) {
        jdbc.sql("""
                        insert into contest_awards (contest_id, gold, silver, bronze, medal_categories)
                        select ?, gold, silver, bronze, medal_categories from contest_awards where contest_id = ?""").params(event.cloneId(), event.originalId()).update();
    }

    /** Adds one of the jury's own, and returns its id. */
    public long addNamed(long contestId, String citation, Collection<Long> entrantIds) {
        return jdbc.sql("insert into named_award (contest_id, citation, entrant_ids) values (?, ?, ?) returning id")
                .params(contestId, citation)
                .param(entrantIds.toArray(Long[]::new))
                .query(Long.class)
                .single();
    }

    void changeNamed(long contestId, long id, String citation, Collection<Long> entrantIds) {
        jdbc.sql("update named_award set citation = ?, entrant_ids = ? where (contest_id, id) = (?, ?)")
                .param(citation)
                .param(entrantIds.toArray(Long[]::new))
                .params(contestId, id)
                .update();
    }

    void removeNamed(long contestId, long id) {
        jdbc.sql("delete from named_award where (contest_id, id) = (?, ?)")
                .params(contestId, id)
                .update();
    }
}
