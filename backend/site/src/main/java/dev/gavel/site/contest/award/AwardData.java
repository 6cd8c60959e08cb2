package dev.gavel.site.contest.award;

import dev.gavel.packaging.archive.Archive;
import dev.gavel.site.account.PersonalData;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.Contests;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A person in the jury's own awards. An award stays with its entrant, as a rank does. */
@Component
class AwardData implements PersonalData {
    private record Citation(long id, long contestId, String citation) {}

    private final JdbcClient jdbc;
    private final Contests contests;
    private final Clock clock;

    AwardData(JdbcClient jdbc, Contests contests, Clock clock) {
        this.jdbc = jdbc;
        this.contests = contests;
        this.clock = clock;
    }

    /** Only those that have been announced. */
    @Override
    public void export(Archive archive) {
        List<Citation> won =
                jdbc.sql("""
                        select id, contest_id, citation from entrant_member join named_award using (contest_id)
                        where account_id = ? and entrant_id = any(entrant_ids) order by id""").param(archive.owner().id()).query(AwardData::read).list();
        List<Map<String, String>> announced = new ArrayList<>();
        for (Citation award : won) {
            Contest contest = contests.get(award.contestId());
            if (contest.settled(clock.instant()) && contest.format().sharesResults())
                announced.add(Map.of("contest", contest.slug(), "citation", award.citation()));
        }
        if (!announced.isEmpty()) archive.json("contests/awards.json", announced);
    }

    @Override
    public void erase(Erasure erasure) {
        List<Citation> all = jdbc.sql("select id, contest_id, citation from named_award where contest_id = any(?)")
                .param(erasure.contestIds().toArray(Long[]::new))
                .query(AwardData::read)
                .list();
        for (Citation award : all) {
            String left = erasure.withoutNames(award.citation());
            if (left.equals(award.citation())) continue;
            jdbc.sql("update named_award set citation = ? where id = ?")
                    .params(left, award.id())
                    .update();
        }
    }

    private static Citation read(ResultSet row, int index) throws SQLException {
        return new Citation(row.getLong("id"), row.getLong("contest_id"), row.getString("citation"));
    }
}
