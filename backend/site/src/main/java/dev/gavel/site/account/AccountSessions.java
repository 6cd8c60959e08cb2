package dev.gavel.site.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.site.platform.live.Notifications;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.core.serializer.support.DeserializingConverter;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.util.SerializationUtils;

/**
 * Lists and ends an account's browser sessions. It finds them in Spring Session's tables by the stored bytes of the
 * account's id, which the sessions of every release have.
 */
@Component
public class AccountSessions {
    /** The names of a session's attributes. They are a stored format. */
    public static final String ACCOUNT = "account";

    public static final String EPOCH = "epoch";
    public static final String USER_AGENT = "user-agent";
    public static final String ADDRESS = "address";

    public static final int MOST_LISTED = 100;

    private static final String OF_ACCOUNT = """
            primary_id in (select session_primary_id from spring_session_attributes
                           where attribute_name = 'account' and attribute_bytes = :account)
            """;
    private static final String HANDLE = "encode(sha256(convert_to(session_id, 'UTF8')), 'hex')";

    /**
     * A session. Its browser and address are null if it has not been used since a release that did not note them.
     *
     * @param handle names it in a form, and opens nothing
     * @param lastSeen to the minute
     */
    public record OpenSession(
            String handle,
            @Nullable String userAgent,
            @Nullable String address,
            Instant begun,
            Instant lastSeen) {}

    private final JdbcClient db;
    private final RequestAccounts accounts;
    private final Notifications notifications;
    private final AuditLog audit;
    private final Clock clock;

    AccountSessions(JdbcClient db, RequestAccounts accounts, Notifications notifications, AuditLog audit, Clock clock) {
        this.db = db;
        this.accounts = accounts;
        this.notifications = notifications;
        this.audit = audit;
        this.clock = clock;
    }

    public static String handleOf(String sessionId) {
        return DigestUtils.sha256Hex(sessionId.getBytes(UTF_8));
    }

    /** Published when a session of the account has ended. A trigger does so for a new epoch. */
    public static String topic(long accountId) {
        return "sessions " + accountId;
    }

    /** The {@link #MOST_LISTED} that were used last, the latest first. */
    public List<OpenSession> of(long accountId) {
        return accounts.enabled(accountId).map(this::of).orElse(List.of());
    }

    private List<OpenSession> of(AccountCredentials account) {
        return db.sql("select " + HANDLE + """
                         as handle, creation_time, last_access_time,
                            agent.attribute_bytes as agent, address.attribute_bytes as address
                        from spring_session
                        join spring_session_attributes epoch
                            on (epoch.session_primary_id, epoch.attribute_name) = (primary_id, 'epoch')
                        left join spring_session_attributes agent
                            on (agent.session_primary_id, agent.attribute_name) = (primary_id, 'user-agent')
                        left join spring_session_attributes address
                            on (address.session_primary_id, address.attribute_name) = (primary_id, 'address')
                        where epoch.attribute_bytes = :epoch and expiry_time > :now and
                        """ + OF_ACCOUNT + "order by last_access_time desc limit :most")
                .param("account", stored(account.account().id()))
                .param("epoch", stored(account.epoch()))
                .param("now", clock.millis())
                .param("most", MOST_LISTED)
                .query((row, _) -> new OpenSession(
                        row.getString("handle"),
                        text(row.getBytes("agent")),
                        text(row.getBytes("address")),
                        Instant.ofEpochMilli(row.getLong("creation_time")),
                        Instant.ofEpochMilli(row.getLong("last_access_time"))))
                .list();
    }

    /** Whether a session that began in this epoch still signs the account in. */
    public boolean isOpen(String sessionId, long accountId, int epoch) {
        return db.sql("""
                        select exists (select from spring_session where session_id = ?)
                           and exists (select from account where id = ? and session_epoch = ?)""")
                .params(sessionId, accountId, epoch)
                .query(Boolean.class)
                .single();
    }

    /** For the account's owner. A handle that is not of one of its sessions ends nothing. */
    @Transactional
    public void end(long accountId, String handle) {
        if (delete(accountId, "=", handle) > 0) audit.recordOwn(accountId, "Ended a session", "");
    }

    /** For the account's owner. */
    @Transactional
    public void endAllBut(long accountId, String handle) {
        if (delete(accountId, "<>", handle) > 0) audit.recordOwn(accountId, "Ended their other sessions", "");
    }

    /** Ends the account's other sessions, and logs nothing. */
    @Transactional
    public void keepOnly(long accountId, String handle) {
        delete(accountId, "<>", handle);
    }

    /** Leaves nothing of the account's sessions, ended ones included, and logs nothing. */
    @Transactional
    public void deleteAll(long accountId) {
        delete(accountId, "<>", "");
    }

    private int delete(long accountId, String comparison, String handle) {
        int deleted = db.sql(
                        "delete from spring_session where " + OF_ACCOUNT + "and " + HANDLE + comparison + " :handle")
                .param("account", stored(accountId))
                .param("handle", handle)
                .update();
        if (deleted > 0) notifications.publish(topic(accountId));
        return deleted;
    }

    private static byte[] stored(Object attribute) {
        return Objects.requireNonNull(SerializationUtils.serialize(attribute));
    }

    private static @Nullable String text(byte @Nullable [] stored) {
        return stored == null ? null : (String) new DeserializingConverter().convert(stored);
    }
}
