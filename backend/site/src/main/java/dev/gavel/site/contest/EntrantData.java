package dev.gavel.site.contest;

import dev.gavel.site.account.PersonalData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A person as an entrant and as staff. Their rows of the scoreboards stay, with all that ranks them. */
@Component
@Order(PersonalData.CONTESTS)
class EntrantData implements PersonalData {

    private record Text(long id, String text, boolean own) {}

    private final JdbcClient jdbc;

    EntrantData(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void export(Archive archive) {
        archive.rows("contests/entries.json", """
                select slug as contest, e.kind, e.name, team, affiliation, category, official, disqualified, started_at,
                    extra_seconds, external_id, icpc_id, label, seat,
                    array_to_string(other_groups, ' ') as other_groups
                from entrant_member m join entrant e on e.id = entrant_id join contest c on c.id = e.contest_id
                where account_id = :account order by e.id""");
        archive.rows("contests/staff.json", """
                select slug as contest, role from contest_staff join contest on id = contest_id where account_id = :account
                union all select slug, 'OWNER' from contest where owner_id = :account order by 1""");
    }

    @Override
    public void erase(Erasure erasure) {
        Long[] contests = erasure.contestIds().toArray(Long[]::new);
        // A contest's revision is locked before its entrants and runs, as everyone else does.
        jdbc.sql("select from contest_revision where contest_id = any(?) order by contest_id for update")
                .param(contests)
                .query(_ -> {});
        jdbc.sql("delete from contest_staff where account_id = ?")
                .param(erasure.accountId())
                .update();
        renameEntrants(erasure);
        eraseReasons(erasure, contests);
    }

    /** A team is written even if its name stays, since only that tells boards to read its members again. */
    private void renameEntrants(Erasure erasure) {
        List<Text> names = jdbc.sql("""
                        select id, name as text, not team as own from entrant_member join entrant on id = entrant_id
                        where account_id = ?""")
                .param(erasure.accountId())
                .query(EntrantData::read)
                .list();
        for (Text name : names) {
            boolean theirs = name.own() || name.text().equalsIgnoreCase(erasure.username());
            // A team's ids and seat are the team's. An individual's could lead back to them.
            jdbc.sql("""
                            update entrant set name = ?, affiliation = case when team then affiliation else '' end,
                                external_id = case when team then external_id end,
                                icpc_id = case when team then icpc_id else '' end,
                                label = case when team then label else '' end, seat = case when team then seat else '' end
                            where id = ?""")
                    .params(theirs ? erasure.placeholder() : erasure.withoutNames(name.text()), name.id())
                    .update();
        }
    }

    private void eraseReasons(Erasure erasure, Long[] contests) {
        List<Text> reasons = jdbc.sql("""
                        select r.id, override_reason as text, not team and exists (
                            select from entrant_member m where m.entrant_id = e.id and account_id = ?) as own
                        from contest_run r join entrant e on e.id = r.entrant_id
                        where r.contest_id = any(?) and override_reason <> ''""")
                .param(erasure.accountId())
                .param(contests)
                .query(EntrantData::read)
                .list();
        for (Text reason : reasons) {
            String left = reason.own() ? ERASED : erasure.withoutNames(reason.text());
            if (left.equals(reason.text())) continue;
            jdbc.sql("update contest_run set override_reason = ? where id = ?")
                    .params(left, reason.id())
                    .update();
        }
    }

    private static Text read(ResultSet row, int index) throws SQLException {
        return new Text(row.getLong("id"), row.getString("text"), row.getBoolean("own"));
    }
}
