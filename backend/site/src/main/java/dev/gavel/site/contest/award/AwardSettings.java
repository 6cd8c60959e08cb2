package dev.gavel.site.contest.award;

import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Which awards each contest gives. */
@Component
public class AwardSettings {
    private final JdbcClient jdbc;

    AwardSettings(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public void setMedals(long contestId, int gold, int silver, int bronze) {
        jdbc.sql("""
                        insert into contest_awards (contest_id, gold, silver, bronze) values (?, ?, ?, ?)
                        on conflict (contest_id) do update
                        set (gold, silver, bronze) = (excluded.gold, excluded.silver, excluded.bronze)""").params(contestId, gold, silver, bronze).update();
    }
}
