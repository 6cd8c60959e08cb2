package dev.gavel.site.contest.jury;

import dev.gavel.site.account.PersonalData;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.Contests;
import dev.gavel.site.platform.database.SqlTimes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What a person asked, and what the jury wrote to them alone. An answer that went to everyone stays. */
@Component
@Order(PersonalData.CONTESTS + 1)
class ClarificationData implements PersonalData {

    private record Texts(
            long id, @Nullable String question, @Nullable String answer) {}

    private static final String THEIRS = """
            (account_id = :account or account_id is null and entrant_id in (
                select e.id from entrant_member m join entrant e on e.id = m.entrant_id
                where m.account_id = :account and not team))""";

    private final JdbcClient jdbc;
    private final Contests contests;
    private final ContestAccess access;
    private final Clarifications clarifications;

    ClarificationData(JdbcClient jdbc, Contests contests, ContestAccess access, Clarifications clarifications) {
        this.jdbc = jdbc;
        this.contests = contests;
        this.access = access;
        this.clarifications = clarifications;
    }

    /** The jury's words only as far as the person may read them now. */
    @Override
    public void export(Archive archive) {
        record Own(long id, long contestId, @Nullable String question, Instant createdAt) {}
        record Exported(
                String contest,
                Instant createdAt,
                @Nullable String question,
                @Nullable String answer) {}
        List<Exported> all = new ArrayList<>();
        for (Own own : jdbc.sql("select * from clarification where " + THEIRS + " order by id")
                .param("account", archive.owner().id())
                .query((row, _) -> new Own(
                        row.getLong("id"),
                        row.getLong("contest_id"),
                        row.getString("question"),
                        SqlTimes.instant(row, "created_at")))
                .list()) {
            Contest contest = contests.get(own.contestId());
            String answer = clarifications
                    .find(access.contestViewer(contest, archive.owner()), own.id())
                    .map(Clarification::answer)
                    .orElse(null);
            if (own.question() != null || answer != null) {
                all.add(new Exported(contest.slug(), own.createdAt(), own.question(), answer));
            }
        }
        if (!all.isEmpty()) archive.json("contests/clarifications.json", all);
    }

    @Override
    public void erase(Erasure erasure) {
        jdbc.sql("delete from clarification where not for_everyone and " + THEIRS)
                .param("account", erasure.accountId())
                .update();
        jdbc.sql("update clarification set question = :erased where question is not null and " + THEIRS)
                .param("account", erasure.accountId())
                .param("erased", ERASED)
                .update();
        List<Texts> others = jdbc.sql(
                        "select id, question, answer from clarification where contest_id = any(?) for update")
                .param(erasure.contestIds().toArray(Long[]::new))
                .query((row, _) -> new Texts(row.getLong("id"), row.getString("question"), row.getString("answer")))
                .list();
        for (Texts before : others) {
            var after = new Texts(before.id(), without(erasure, before.question()), without(erasure, before.answer()));
            if (after.equals(before)) continue;
            jdbc.sql("update clarification set question = ?, answer = ? where id = ?")
                    .param(after.question())
                    .param(after.answer())
                    .param(after.id())
                    .update();
        }
    }

    private static @Nullable String without(Erasure erasure, @Nullable String text) {
        return text == null ? null : erasure.withoutNames(text);
    }
}
