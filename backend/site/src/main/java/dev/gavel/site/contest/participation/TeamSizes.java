package dev.gavel.site.contest.participation;

import dev.gavel.site.contest.settings.ContestCloned;
import java.util.Optional;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The contests whose entrants may form teams by themselves, and how many members those may have. */
@Component
public class TeamSizes {
    private final JdbcClient jdbc;

    TeamSizes(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Empty if only the jury makes teams. */
    public Optional<Integer> of(long contestId) {
        return jdbc.sql("select largest from contest_team_size where contest_id = ?")
                .param(contestId)
                .query(Integer.class)
                .optional();
    }

    public void set(long contestId, int largest) {
        jdbc.sql("""
                        insert into contest_team_size (contest_id, largest) values (?, ?)
                        on conflict (contest_id) do update set largest = excluded.largest""").params(contestId, largest).update();
    }

    @EventListener
    void copy(ContestCloned event) {
        of(event.originalId()).ifPresent(largest -> set(event.cloneId(), largest));
    }

    void clear(long contestId) {
        jdbc.sql("delete from contest_team_size where contest_id = ?")
                .param(contestId)
                .update();
    }
}
