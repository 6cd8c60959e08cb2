package dev.gavel.site.account.mail;

import dev.gavel.site.account.RandomSecrets;
import dev.gavel.site.platform.mail.MailKind;
import dev.gavel.site.platform.mail.MailSetup;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Counts the mails of a kind that are asked for in an hour. Unlike a {@code Throttle}, it is the same on all nodes. */
@Component
class MailQuota {
    static final int PER_HOUR = 5;

    private final JdbcClient db;
    private final MailSetup mail;

    MailQuota(JdbcClient db, MailSetup mail) {
        this.db = db;
        this.mail = mail;
    }

    /** Counts one more, and says whether that is within the limit. */
    boolean allowsAddress(MailKind kind, String address) {
        return count(kind, "to " + address.toLowerCase(Locale.ROOT)).isEmpty();
    }

    /** Counts one more. If that is over the limit, gives the time until the hour ends. */
    Optional<Duration> waitOfAccount(MailKind kind, long accountId) {
        return count(kind, "by " + accountId);
    }

    private Optional<Duration> count(MailKind kind, String whose) {
        return db.sql("""
                        insert into mail_quota as q values (?, 1, now() + interval '1 hour') on conflict (key_hash) do update
                        set used = case when q.resets_at > now() then q.used + 1 else 1 end,
                            resets_at = case when q.resets_at > now() then q.resets_at else excluded.resets_at end
                        returning case when used > ? then ceil(extract(epoch from resets_at - now())) end""")
                .params(RandomSecrets.hash(kind.name() + " " + whose), PER_HOUR)
                .query(Long.class)
                .optional()
                .map(Duration::ofSeconds);
    }

    @Scheduled(initialDelay = 5, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void forgetPastHours() {
        if (mail.isOn())
            db.sql("delete from mail_quota where resets_at < now()").update();
    }
}
