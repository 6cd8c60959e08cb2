package dev.gavel.site.platform.mail;

import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.site.platform.live.Notifications;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Mail that waits to be sent or was given up on, as features and admins see it. Changes join the caller's transaction. */
@Component
public class MailOutbox {
    static final String TOPIC = "mail";

    public enum State {
        WAITING,
        SENDING,
        FAILED
    }

    public record Entry(
            long id,
            String kind,
            long accountId,
            String recipient,
            State state,
            Instant queuedAt,
            int attempts,
            @Nullable String failure) {}

    /**
     * How the outbox stands.
     *
     * @param serverFailure why the server could not be used, until it next can
     */
    public record Status(
            long waiting,
            long failed,
            @Nullable Instant lastSentAt,
            @Nullable String serverFailure) {}

    private final JdbcClient db;
    private final Notifications notifications;
    private final MailSetup setup;

    MailOutbox(JdbcClient db, Notifications notifications, MailSetup setup) {
        this.db = db;
        this.notifications = notifications;
        this.setup = setup;
    }

    /**
     * Each mail replaces its account's earlier one of the kind, unless that is being sent. An empty list runs the same
     * statements, so that the time taken does not tell whether there was anyone to write to.
     */
    public void add(MailKind kind, List<OutgoingMail> mails) {
        db.sql("""
                        insert into mail_outbox (kind, priority, expires_at, account_id, recipient, language)
                        select distinct on (account_id) ?, ?, now() + make_interval(secs => ?), given.*
                        from unnest(?, ?, ?) as given (account_id, recipient, language) order by account_id
                        on conflict (account_id, kind) do update
                        set recipient = excluded.recipient, language = excluded.language, queued_at = now(), due_at = now(),
                            expires_at = excluded.expires_at, lease = null, attempts = 0, failure = null, given_up_at = null
                        where mail_outbox.lease is null or mail_outbox.due_at <= now()
                            or mail_outbox.recipient <> excluded.recipient""")
                .params(kind.name(), kind.priority(), kind.lifetime().toSeconds())
                .param(mails.stream().mapToLong(OutgoingMail::accountId).toArray())
                .param(mails.stream().map(OutgoingMail::recipient).toArray(String[]::new))
                .param(mails.stream().map(OutgoingMail::language).toArray(String[]::new))
                .update();
        notifications.publish(TOPIC);
    }

    public void discardAllOf(long accountId) {
        db.sql("delete from mail_outbox where account_id = ?").param(accountId).update();
    }

    /** Deletes one mail, or with null every failed one. Returns how many. */
    public int discard(@Nullable Long id) {
        return db.sql("delete from mail_outbox where coalesce(id = ?::bigint, given_up_at is not null)")
                .param(id)
                .update();
    }

    /** Makes one mail due now, or with null all, with its whole lifetime before it. Returns how many. */
    public int retry(@Nullable Long id) {
        int count = db.sql("""
                        update mail_outbox set due_at = now(), queued_at = now(), expires_at = now() + (expires_at - queued_at),
                            given_up_at = null, attempts = 0, failure = null
                        where lease is null and coalesce(id = ?::bigint, true)""").param(id).update();
        resume();
        return count;
    }

    /** Ends the pause that follows a failure of the server. */
    public void resume() {
        db.sql("update mail_pace set paused_until = now()").update();
        notifications.publish(TOPIC);
    }

    public Status status() {
        return db.sql("""
                        select * from mail_pace, (
                            select count(*) - count(given_up_at) as waiting, count(given_up_at) as failed
                            from mail_outbox) counts""")
                .query((row, _) -> new Status(
                        row.getLong("waiting"),
                        row.getLong("failed"),
                        SqlTimes.optionalInstant(row, "last_sent_at"),
                        row.getString("server_failure")))
                .single();
    }

    /** Failed mail, and then the rest in the order in which it goes. */
    public Paged<Entry> page(Paging paging) {
        return paging.ofUncounted(db.sql("""
                        select *, case when given_up_at is not null then 'FAILED'
                            when lease is not null and due_at > now() then 'SENDING' else 'WAITING' end as state
                        from mail_outbox order by given_up_at desc nulls last, priority, id offset ? limit ?""")
                .params(paging.offset(), paging.size() + 1)
                .query((row, _) -> new Entry(
                        row.getLong("id"),
                        row.getString("kind"),
                        row.getLong("account_id"),
                        row.getString("recipient"),
                        State.valueOf(row.getString("state")),
                        SqlTimes.instant(row, "queued_at"),
                        row.getInt("attempts"),
                        row.getString("failure")))
                .list());
    }

    @Scheduled(initialDelay = 5, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void forgetOldFailures() {
        if (!setup.isOn()) return;
        db.sql("delete from mail_outbox where given_up_at < now() - interval '14 days'")
                .update();
    }
}
