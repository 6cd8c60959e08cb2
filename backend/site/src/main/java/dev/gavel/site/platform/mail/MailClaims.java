package dev.gavel.site.platform.mail;

import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The outbox as senders see it. All times are the database's, since the nodes' clocks may differ. */
@Component
class MailClaims {
    /** @param lease a result counts only while the row still has it */
    record Claim(long id, UUID lease, String kind, OutgoingMail mail, int attempts, int serverFailures) {}

    private final JdbcClient db;

    MailClaims(JdbcClient db) {
        this.db = db;
    }

    /** The most urgent mail that is due, if it is the site's turn to send. The next turn comes after {@code gap}. */
    Optional<Claim> claim(Duration gap, Duration lease) {
        return db.sql("""
                        with turn as (
                            select server_failures from mail_pace
                            where next_turn_at <= now() and paused_until <= now() for update),
                        chosen as (
                            select id from mail_outbox
                            where given_up_at is null and due_at <= now() and expires_at > now() and exists (select from turn)
                            order by priority, id limit 1 for update skip locked),
                        taken as (
                            update mail_pace set next_turn_at = now() + make_interval(secs => ?)
                            where exists (select from chosen))
                        update mail_outbox m
                        set lease = gen_random_uuid(), due_at = now() + make_interval(secs => ?), attempts = attempts + 1
                        from chosen, turn where m.id = chosen.id returning m.*, server_failures""")
                .params(seconds(gap), seconds(lease))
                .query((row, _) -> new Claim(
                        row.getLong("id"),
                        row.getObject("lease", UUID.class),
                        row.getString("kind"),
                        new OutgoingMail(
                                row.getLong("account_id"), row.getString("recipient"), row.getString("language")),
                        row.getInt("attempts"),
                        row.getInt("server_failures")))
                .optional();
    }

    void giveUpOnExpired() {
        db.sql("""
                        update mail_outbox set given_up_at = now(), lease = null, failure = concat_ws(' ',
                            'It could not be sent in time.', coalesce(failure, (select server_failure from mail_pace)))
                        where id in (
                            select id from mail_outbox
                            where given_up_at is null and expires_at <= now() and (lease is null or due_at <= now())
                            for update skip locked)""").update();
    }

    /** Empty if no mail waits. */
    Optional<Duration> untilNext() {
        return db.sql("""
                        select ceil(1000 * extract(epoch from greatest(due_at, next_turn_at, paused_until) - now()))
                        from mail_pace, (select due_at from mail_outbox where given_up_at is null order by due_at limit 1) m""").query(Long.class).optional().map(Duration::ofMillis);
    }

    void delete(Claim claim) {
        db.sql("delete from mail_outbox where id = ? and lease = ?")
                .params(claim.id(), claim.lease())
                .update();
    }

    void postpone(Claim claim, String reason, Duration wait) {
        db.sql("""
                        update mail_outbox set lease = null, failure = ?, due_at = least(now() + make_interval(secs => ?), expires_at)
                        where id = ? and lease = ?""").params(reason, seconds(wait), claim.id(), claim.lease()).update();
    }

    void giveUp(Claim claim, String reason) {
        db.sql("update mail_outbox set lease = null, failure = ?, given_up_at = now() where id = ? and lease = ?")
                .params(reason, claim.id(), claim.lease())
                .update();
    }

    void serverAnswered(boolean tookMail) {
        db.sql("""
                        update mail_pace set server_failures = 0, server_failure = null,
                            last_sent_at = case when ? then now() else last_sent_at end""").param(tookMail).update();
    }

    /** Stops all senders for a while: a thousand mails must not mean a thousand wrong logins. */
    void serverFailed(String reason, Duration pause) {
        db.sql("""
                        update mail_pace set server_failures = server_failures + 1, server_failure = ?,
                            paused_until = now() + make_interval(secs => ?)""").params(reason, seconds(pause)).update();
    }

    private static double seconds(Duration duration) {
        return duration.toNanos() / 1e9;
    }
}
