package dev.gavel.site.account;

import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What staff have done, and every change to an account. Record an action in the transaction that makes it. */
@Component
public class AuditLog {
    /** Someone who acts in a contest. */
    public interface ContestActor {
        long contestId();

        Viewer account();
    }

    public record Entry(long id, String username, Instant at, String action, String detail) {}

    /** What an entry is to say from now on. */
    public record Rewording(long id, String action, String detail) {}

    private final JdbcClient jdbc;
    private final Clock clock;

    AuditLog(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /**
     * Adds an entry to the log of the actor's contest.
     *
     * @param action a few words that start a sentence, such as "Withdrew a problem"
     * @param detail what it was done to, and why; may be empty
     */
    public void record(ContestActor actor, String action, String detail) {
        record(actor.contestId(), actor.account(), action, detail);
    }

    /** Likewise. The contest is null for what concerns no one contest. */
    public void record(@Nullable Long contestId, Viewer actor, String action, String detail) {
        insert(contestId, actor.id(), false, action, detail);
    }

    /** For what concerns only the account itself. Its owner can download the detail, and erasure removes it. */
    public void recordOwn(long accountId, String action, String detail) {
        insert(null, accountId, true, action, detail);
    }

    private void insert(@Nullable Long contestId, long accountId, boolean own, String action, String detail) {
        jdbc.sql("insert into audit_entry (contest_id, account_id, own, at, action, detail) values (?, ?, ?, ?, ?, ?)")
                .param(contestId)
                .params(accountId, own, OffsetDateTime.now(clock), action, detail.replace('\0', ' '))
                .update();
    }

    /** Only an erasure changes the log. */
    public void reword(List<Rewording> entries) {
        jdbc.sql("""
                        update audit_entry e set action = new.action, detail = new.detail
                        from unnest(?::bigint[], ?::text[], ?::text[]) new (id, action, detail) where e.id = new.id""")
                .param(entries.stream().mapToLong(Rewording::id).toArray())
                .param(entries.stream().map(Rewording::action).toArray(String[]::new))
                .param(entries.stream().map(Rewording::detail).toArray(String[]::new))
                .update();
    }

    /** Newest first. */
    public Paged<Entry> page(@Nullable Long contestId, Paging paging) {
        return search(contestId, "", paging);
    }

    /** Those that hold the text, in any letter case; newest first. */
    public Paged<Entry> search(@Nullable Long contestId, String text, Paging paging) {
        return paging.ofUncounted(jdbc.sql("select e.*, username from audit_entry e join account a on a.id = account_id"
                        + (contestId == null ? " where contest_id is null" : " where contest_id = " + contestId)
                        + " and strpos(lower(concat_ws(' ', username, action, detail)), lower(?)) > 0"
                        + " order by e.id desc offset ? limit ?")
                .params(text.strip(), paging.offset(), paging.size() + 1)
                .query((row, _) -> new Entry(
                        row.getLong("id"),
                        row.getString("username"),
                        row.getObject("at", OffsetDateTime.class).toInstant(),
                        row.getString("action"),
                        row.getString("detail")))
                .list());
    }
}
