package dev.gavel.site.contest.onsite.printing;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The jobs as the nodes that run the command see them. All times are the database's, since their clocks may differ. */
@Component
class PrintClaims {
    record Claim(long id, long contestId, int attempt) {}

    private final JdbcClient jdbc;

    PrintClaims(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The oldest queued job of a contest that still has the site's printer. */
    Optional<Claim> claim(Duration lease) {
        return jdbc.sql("""
                        update print_job set state = 'PRINTING', changed_at = now(), due_at = now() + make_interval(secs => ?)
                        where id = (
                            select id from print_job j join contest_delivery using (contest_id)
                            where state = 'QUEUED' and printing and site_printer
                            order by id limit 1 for update of j skip locked)
                        returning id, contest_id, attempt""")
                .param(lease.toSeconds())
                .query((row, _) -> new Claim(row.getLong("id"), row.getLong("contest_id"), row.getInt("attempt")))
                .optional();
    }

    /** @param failure null if it was printed */
    void finish(Claim claim, @Nullable String failure) {
        PrintState state = failure == null ? PrintState.PRINTED : PrintState.FAILED;
        jdbc.sql("""
                        update print_job set state = ?, printed = ?, failure = ?, changed_at = now()
                        where id = ? and attempt = ? and state = 'PRINTING'""")
                .params(state.name(), failure == null, Objects.requireNonNullElse(failure, ""))
                .params(claim.id(), claim.attempt())
                .update();
    }

    /** Nobody knows whether these came out, so a person decides whether to print them again. */
    void failAbandoned(String reason) {
        jdbc.sql(
                        "update print_job set state = 'FAILED', failure = ?, changed_at = now() where state = 'PRINTING' and due_at < now()")
                .param(reason)
                .update();
    }
}
