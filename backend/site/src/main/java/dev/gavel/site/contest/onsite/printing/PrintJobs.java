package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.onsite.delivery.DeliverySettingsStore;
import dev.gavel.site.contest.onsite.delivery.Desk;
import dev.gavel.site.contest.onsite.delivery.Paper;
import dev.gavel.site.contest.onsite.delivery.Runner;
import dev.gavel.site.contest.scoreboard.AudienceBoard;
import dev.gavel.site.contest.scoreboard.AudienceBoards;
import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.site.platform.live.Notifications;
import dev.gavel.site.platform.web.RefusedException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The stored jobs, as staff and entrants read and change them. */
@Component
class PrintJobs {
    static final String QUEUED_TOPIC = "print jobs";

    private static final String SELECT = """
            select j.id, entrant_id, file_name, pages, state, printed, attempt, runner_id, username as runner, failure,
                j.created_at, changed_at
            from print_job j left join account a on a.id = runner_id
            """;

    private final JdbcClient jdbc;
    private final AudienceBoards boards;
    private final Entrants entrants;
    private final DeliverySettingsStore settings;
    private final Notifications notifications;
    private final AuditLog audit;

    PrintJobs(
            JdbcClient jdbc,
            AudienceBoards boards,
            Entrants entrants,
            DeliverySettingsStore settings,
            Notifications notifications,
            AuditLog audit) {
        this.jdbc = jdbc;
        this.boards = boards;
        this.entrants = entrants;
        this.settings = settings;
        this.notifications = notifications;
        this.audit = audit;
    }

    /** The oldest first. */
    List<PrintJob> of(String slug) {
        return between(slug, 0, Long.MAX_VALUE);
    }

    Optional<PrintJob> find(String slug, long id) {
        return between(slug, id, id).stream().findFirst();
    }

    private List<PrintJob> between(String slug, long firstId, long lastId) {
        AudienceBoard audience = boards.of(slug);
        Map<Long, Optional<Desk>> desks = new HashMap<>();
        List<PrintJob> jobs = new ArrayList<>();
        jdbc.sql(SELECT + "where contest_id = ? and j.id between ? and ? order by j.id")
                .params(audience.contest().id(), firstId, lastId)
                .query(row -> {
                    Optional<Desk> desk = desks.computeIfAbsent(
                            row.getLong("entrant_id"),
                            id -> audience.entrant(id).map(Desk::of));
                    if (desk.isPresent()) jobs.add(job(row, desk.get()));
                });
        return jobs;
    }

    /** The newest first. */
    List<PrintJob> of(Entrant entrant) {
        Desk desk = Desk.of(entrant);
        return jdbc.sql(SELECT + "where entrant_id = ? order by j.id desc")
                .param(entrant.id())
                .query((row, _) -> job(row, desk))
                .list();
    }

    Optional<Printout> printout(long contestId, long id) {
        record Stored(long entrantId, String slug, PrintableText file, Paper paper, int pages) {}
        return jdbc.sql(
                        "select j.*, slug from print_job j join contest c on c.id = contest_id where c.id = ? and j.id = ?")
                .params(contestId, id)
                .query((row, _) -> new Stored(
                        row.getLong("entrant_id"),
                        row.getString("slug"),
                        new PrintableText(row.getString("file_name"), row.getString("content")),
                        Paper.valueOf(row.getString("paper")),
                        row.getInt("pages")))
                .optional()
                .flatMap(job -> entrants.find(contestId, job.entrantId())
                        .map(entrant ->
                                new Printout(id, job.slug(), Desk.of(entrant), job.file(), job.paper(), job.pages())));
    }

    @Transactional
    void act(ContestViewer actor, long id, PrintAction action, int attempt) {
        // Of two people, the second waits here. The next statement then sees what the first did, and who that was.
        boolean exists = jdbc.sql("select id from print_job where contest_id = ? and id = ? for update")
                .params(actor.contestId(), id)
                .query(Long.class)
                .optional()
                .isPresent();
        if (!exists) throw missing();
        PrintProgress before = jdbc.sql(SELECT + "where j.id = ?")
                .param(id)
                .query((row, _) -> progress(row))
                .single();
        PrintState first = PrintState.first(settings.of(actor.contestId()));
        PrintProgress after =
                action.apply(before, new PrintAction.Request(Runner.of(actor), actor.jury(), attempt, first));
        if (after.equals(before)) return;
        Runner runner = after.runner();
        jdbc.sql("""
                        update print_job set runner_id = ?, state = ?, printed = ?, attempt = ?, failure = '', changed_at = now()
                        where id = ?""")
                .param(runner == null ? null : runner.accountId())
                .params(after.state().name(), after.printed(), after.attempt(), id)
                .update();
        if (after.state() == PrintState.QUEUED) notifications.publish(QUEUED_TOPIC);
        if (action == PrintAction.REFUSE) audit.record(actor, "Refused a print job", "Job " + id);
    }

    static RefusedException missing() {
        return RefusedException.notFound("This contest has no such print job.");
    }

    private static PrintJob job(ResultSet row, Desk desk) throws SQLException {
        return new PrintJob(
                row.getLong("id"),
                desk,
                row.getString("file_name"),
                row.getInt("pages"),
                progress(row),
                row.getString("failure"),
                SqlTimes.instant(row, "created_at"),
                SqlTimes.instant(row, "changed_at"));
    }

    private static PrintProgress progress(ResultSet row) throws SQLException {
        return new PrintProgress(
                PrintState.valueOf(row.getString("state")),
                row.getBoolean("printed"),
                row.getInt("attempt"),
                Runner.read(row));
    }
}
